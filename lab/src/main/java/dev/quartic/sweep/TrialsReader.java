package dev.quartic.sweep;

import static dev.quartic.sweep.TrialsCsv.COLUMNS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifiers;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Reads trials.csv, also after a spreadsheet has saved it. A torn last row is dropped. Any other
 * damage is refused, since the file is about to be rewritten from what was read.
 */
final class TrialsReader {
  /** A spreadsheet may keep only six digits of a seed. */
  private static final double SEED_ROUNDING = 2e-5;

  private final long sweepSeed;
  private final Map<List<String>, Series> seen = new HashMap<>();
  private final Map<String, Integer> positions = new HashMap<>();
  private List<String> row = List.of();
  private long line;
  private boolean torn;

  private TrialsReader(long sweepSeed) {
    this.sweepSeed = sweepSeed;
  }

  static void read(Path file, long sweepSeed, Consumer<Trial> sink) throws IOException {
    TrialsReader reader = new TrialsReader(sweepSeed);
    try (CsvReader<CsvRecord> csv =
        CsvReader.builder()
            .detectBomHeader(true)
            .fieldSeparator(separator(file))
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .build(
                CsvRecordHandler.of(handler -> handler.fieldModifier(FieldModifiers.STRIP)),
                file)) {
      for (CsvRecord record : csv) {
        if (!record.getFields().stream().allMatch(String::isEmpty)) {
          reader.accept(record, sink);
        }
      }
    } catch (InvalidInputException | CsvParseException e) {
      throw new InvalidInputException(
          "%s, line %d: %s; repair that line, or choose another folder"
              .formatted(file, reader.line, e.getMessage()),
          e);
    }
  }

  private static char separator(Path file) throws IOException {
    try (Stream<String> lines = Files.lines(file, ISO_8859_1)) {
      String header = lines.filter(text -> !text.isBlank()).findFirst().orElse("");
      return header.contains(",") ? ',' : header.contains(";") ? ';' : '\t';
    }
  }

  private void accept(CsvRecord record, Consumer<Trial> sink) {
    require(!torn, "the row is incomplete");
    boolean header = line == 0;
    line = record.getStartingLineNumber();
    row = record.getFields();
    require(
        row.stream().noneMatch(field -> field.contains("\n")), "a quotation mark is not closed");
    int cells = row.size();
    while (row.get(cells - 1).isEmpty()) {
      cells--;
    }
    if (header) {
      readHeader(
          row.subList(0, cells).stream().map(name -> name.toLowerCase(Locale.ROOT)).toList());
      return;
    }
    require(cells <= COLUMNS.size(), "the row has more cells than the header");
    // A crash of the machine can leave zero bytes in place of a row's end.
    torn = cell("version").isEmpty() || cell("version").startsWith("\0");
    if (!torn) {
      sink.accept(trial());
    }
  }

  private void readHeader(List<String> names) {
    String expected = String.join(",", COLUMNS);
    boolean whole = names.size() == COLUMNS.size() && names.containsAll(COLUMNS);
    require(
        whole || expected.startsWith(String.join(",", names)),
        "the header must have these columns and no others: " + expected);
    torn = !whole;
    names.forEach(name -> positions.put(name, positions.size()));
  }

  private Trial trial() {
    require(
        Spelling.of(number("version")).equals(TrialsCsv.VERSION),
        "the row's format is not version " + TrialsCsv.VERSION);
    Series series =
        seen.computeIfAbsent(
            TrialsCsv.SERIES_COLUMNS.stream().map(this::cell).toList(), _ -> series());
    int trial = (int) number("trial");
    long seed = series.point().seed(sweepSeed, trial);
    require(
        Math.abs(number("seed") / (double) seed - 1) < SEED_ROUNDING,
        "the seed is not the one that this sweep gives to that point and trial");
    Verdict verdict = Spelling.parse(Verdict.values(), "status", cell("status"));
    boolean success = number("success") == 1;
    require(
        success || verdict == Verdict.FAILED || number("success") == 0, "success must be 0 or 1");
    Outcome outcome =
        verdict == Verdict.FAILED
            ? Outcome.failed(cell("error"))
            : new Outcome(
                verdict, success, number("value"), number("upper"), number("overlap"), "");
    return new Trial(series, trial, seed, outcome, number("seconds"));
  }

  private Series series() {
    Map<Parameter, Double> values = new EnumMap<>(Parameter.class);
    for (Parameter parameter : TrialsCsv.PARAMETERS) {
      double value = number(parameter.toString());
      if (!Double.isNaN(value)) {
        values.put(parameter, parameter.require(value));
      }
    }
    Model model = Spelling.parse(Model.values(), "model", cell("model"));
    return new Series(new Point(model, values), Procedure.named(cell("method")));
  }

  /** NaN for an empty cell. */
  private double number(String column) {
    String text = cell(column);
    try {
      return text.isEmpty() ? Double.NaN : Double.parseDouble(text.replace(',', '.'));
    } catch (NumberFormatException e) {
      throw new InvalidInputException(column + " is '" + text + "', which is not a number", e);
    }
  }

  private String cell(String column) {
    int position = positions.getOrDefault(column, row.size());
    return position < row.size() ? row.get(position) : "";
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new InvalidInputException(otherwise);
    }
  }
}
