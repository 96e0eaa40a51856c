package dev.quartic.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.quartic.run.Names;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** The format of trials.csv. The version ends each row, so a row that has it is whole. Internal. */
public final class TrialsCsv {
  static final String VERSION = "1";
  static final List<Parameter> PARAMETERS =
      List.copyOf(EnumSet.complementOf(EnumSet.of(Parameter.K_OVER_SQRT_N)));

  /** The leading columns, which name a series. */
  public static final List<String> SERIES_COLUMNS =
      Stream.of(Stream.of("model"), PARAMETERS.stream().map(String::valueOf), Stream.of("method"))
          .flatMap(names -> names)
          .toList();

  static final List<String> COLUMNS =
      Stream.concat(
              SERIES_COLUMNS.stream(),
              Stream.of(
                  "trial", "seed", "status", "success", "value", "upper", "overlap", "error",
                  "seconds", "version"))
          .toList();

  private TrialsCsv() {}

  /** Writes UTF-8, with Unix line ends. */
  public static CsvWriter writer(OutputStream out) {
    return CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out, UTF_8);
  }

  /** The cells under {@link #SERIES_COLUMNS}, in a list that can grow. */
  public static List<String> fields(Series series) {
    List<String> fields = new ArrayList<>();
    fields.add(series.point().model().toString());
    for (Parameter parameter : PARAMETERS) {
      fields.add(Spelling.of(series.point().values().getOrDefault(parameter, Double.NaN)));
    }
    fields.add(series.procedure().toString());
    return fields;
  }

  /** A whole row, from the cells of its series. */
  static List<String> fields(List<String> series, Trial trial) {
    Outcome outcome = trial.outcome();
    List<String> fields = new ArrayList<>(series);
    fields.addAll(
        List.of(
            Integer.toString(trial.number()),
            Long.toString(trial.seed()),
            Names.of(outcome.verdict()),
            outcome.verdict() == Verdict.FAILED ? "" : outcome.success() ? "1" : "0",
            Spelling.of(outcome.value()),
            Spelling.of(outcome.upper()),
            Spelling.of(outcome.overlap()),
            outcome.error(),
            Spelling.of(trial.seconds()),
            VERSION));
    return fields;
  }
}
