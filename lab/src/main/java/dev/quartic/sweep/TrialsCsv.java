package dev.quartic.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifiers;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Names;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The format of trials.csv. The version ends each row, so a row that has it is whole. Internal. */
public final class TrialsCsv {
  private static final String VERSION = "1";
  private static final List<Parameter> PARAMETERS =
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

  private final long sweepSeed;
  private final Map<List<String>, Series> seen = new HashMap<>();

  private TrialsCsv(long sweepSeed) {
    this.sweepSeed = sweepSeed;
  }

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

  /** Reads every row but a torn last one. Any other damage is refused, so that nothing is lost. */
  static void read(Path file, long sweepSeed, Consumer<Trial> sink) throws IOException {
    TrialsCsv parser = new TrialsCsv(sweepSeed);
    long line = 0;
    try (CsvReader<CsvRecord> csv =
        CsvReader.builder()
            .detectBomHeader(true)
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .build(
                CsvRecordHandler.of(handler -> handler.fieldModifier(FieldModifiers.STRIP)),
                file)) {
      boolean torn = false;
      for (CsvRecord record : csv) {
        List<String> fields = record.getFields();
        if (fields.stream().allMatch(String::isEmpty)) {
          continue;
        }
        require(!torn, "the row is incomplete");
        boolean header = line == 0;
        line = record.getStartingLineNumber();
        require(
            fields.stream().noneMatch(field -> field.strip().contains("\n")),
            "a quotation mark is not closed");
        if (header) {
          requireHeader(String.join(",", fields));
        }
        torn =
            fields.size() < COLUMNS.size()
                || (fields.size() == COLUMNS.size() && !fields.getLast().matches("\\w+"));
        if (!header && !torn) {
          sink.accept(parser.trial(fields));
        }
      }
    } catch (IllegalArgumentException | CsvParseException e) {
      String cause =
          e instanceof NumberFormatException
              ? "a number is unreadable. " + e.getMessage()
              : e.getMessage();
      throw new InvalidInputException(
          "%s, line %d: %s; repair or delete that line, or choose another folder"
              .formatted(file, line, cause),
          e);
    }
  }

  /** The header itself may be torn. */
  private static void requireHeader(String header) {
    String expected = String.join(",", COLUMNS);
    require(
        expected.regionMatches(true, 0, header, 0, header.length()),
        "the header must be, with commas between, " + expected);
  }

  private Trial trial(List<String> fields) {
    require(
        fields.size() == COLUMNS.size(),
        "the row has " + fields.size() + " cells, not " + COLUMNS.size());
    require(cell(fields, "version").equals(VERSION), "the row's format is not version " + VERSION);
    Series series =
        seen.computeIfAbsent(
            List.copyOf(fields.subList(0, SERIES_COLUMNS.size())), TrialsCsv::series);
    int number = Integer.parseInt(cell(fields, "trial"));
    long seed = Long.parseLong(cell(fields, "seed"));
    require(
        number >= 1 && number <= Grid.MAX_TRIALS && seed == series.point().seed(sweepSeed, number),
        "the row's seed is not the one that this sweep gives it");
    Verdict verdict = Spelling.parse(Verdict.values(), "status", cell(fields, "status"));
    boolean success = number(fields, "success") == 1;
    require(
        success || verdict == Verdict.FAILED || number(fields, "success") == 0,
        "success must be 0 or 1");
    Outcome outcome =
        new Outcome(
            verdict,
            success,
            number(fields, "value"),
            number(fields, "upper"),
            number(fields, "overlap"),
            cell(fields, "error"));
    return new Trial(series, number, seed, outcome, number(fields, "seconds"));
  }

  private static Series series(List<String> fields) {
    Map<Parameter, Double> values = new EnumMap<>(Parameter.class);
    for (Parameter parameter : PARAMETERS) {
      double value = number(fields, parameter.toString());
      if (!Double.isNaN(value)) {
        values.put(parameter, parameter.require(value));
      }
    }
    Model model = Spelling.parse(Model.values(), "model", cell(fields, "model"));
    return new Series(new Point(model, values), Procedure.named(cell(fields, "method")));
  }

  private static double number(List<String> fields, String column) {
    String text = cell(fields, column);
    return text.isEmpty() ? Double.NaN : Double.parseDouble(text);
  }

  private static String cell(List<String> fields, String column) {
    return fields.get(COLUMNS.indexOf(column));
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new InvalidInputException(otherwise);
    }
  }
}
