package dev.quartic.io;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import dev.quartic.io.Grid.Row;
import dev.quartic.run.InvalidInputException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns one file's cells into numbers, with NaN for a missing cell. */
final class Numbers {
  private static final Set<String> MISSING =
      Set.of("", "na", "n/a", "#n/a", "<na>", "nan", "-nan", "null", "none", "?", "-", ".");

  private static final Pattern WITH_POINT = number("\\.", ",");
  private static final Pattern WITH_COMMA = number(",", "\\.");
  private static final Pattern GROUPED = Pattern.compile(grouped(",."));
  private static final Pattern NOT_IN_NUMBER = Pattern.compile("[^-+.0-9eE]");

  private final Choices choices;
  private final boolean comma;

  /** Whether the mark is known, so that the other one can only group thousands. */
  private final boolean settled;

  private byte[] scratch = new byte[64];

  private Numbers(Choices choices, @Nullable DecimalMark mark) {
    this.choices = choices;
    comma = mark == DecimalMark.COMMA;
    settled = mark != null;
  }

  /** For a format whose numbers have a decimal point unless the user says otherwise. */
  static Numbers of(Choices choices) {
    return new Numbers(choices, choices.decimalMark);
  }

  /** Finds the decimal mark from these columns of the rows. */
  static Numbers of(Choices choices, char separator, List<Row> rows, int[] columns) {
    if (choices.decimalMark != null) {
      return of(choices);
    }
    String doubtful = null;
    for (Row row : rows) {
      for (int column : columns) {
        String cell = row.cell(column);
        boolean point = WITH_POINT.matcher(cell).matches();
        if (point != WITH_COMMA.matcher(cell).matches()) {
          return new Numbers(choices, point ? DecimalMark.POINT : DecimalMark.COMMA);
        }
        doubtful = point && cell.contains(",") ? cell : doubtful;
      }
    }
    // Spreadsheets separate with semicolons exactly where the comma is the decimal mark.
    return new Numbers(choices, doubtful != null && separator == ';' ? DecimalMark.COMMA : null);
  }

  /** The value under either decimal mark, or NaN; good enough to work out a layout. */
  static double value(String cell) {
    if (Words.isNatural(cell)) {
      return Long.parseLong(cell);
    }
    if (isTruthValue(cell)) {
      return cell.equalsIgnoreCase("true") ? 1 : 0;
    }
    if (WITH_POINT.matcher(cell).matches()) {
      return spelledOut(cell, false);
    }
    return WITH_COMMA.matcher(cell).matches() ? spelledOut(cell, true) : Double.NaN;
  }

  static boolean isNumber(String cell) {
    return !Double.isNaN(value(cell));
  }

  private static boolean isTruthValue(String cell) {
    return cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false");
  }

  /** Whether the cell can be a whole number with thousands separators. */
  static boolean isGrouped(String cell) {
    return GROUPED.matcher(cell).matches();
  }

  static boolean isFraction(String cell) {
    return Math.abs(value(cell) % 1) > 0;
  }

  static boolean isMissing(String cell) {
    return MISSING.contains(cell.toLowerCase(Locale.ROOT));
  }

  /** The field's value. Refuses text and infinities, naming the line. */
  double parse(Fields fields, int field, Lines lines) {
    double value = fields.isEmpty(field) ? Double.NaN : quickly(fields, field);
    return Double.isFinite(value) ? value : carefully(fields.text(field), field, lines);
  }

  /** The value of a plain number, or else NaN. */
  private double quickly(Fields fields, int field) {
    byte[] bytes = fields.bytes();
    int start = fields.start(field);
    int length = fields.end(field) - start;
    // Java's syntax would take "1d" and "1f" for numbers.
    if (bytes[start + length - 1] > '9' || bytes[start + length - 1] < '0') {
      return Double.NaN;
    }
    if (comma) {
      scratch = length > scratch.length ? new byte[length] : scratch;
      for (int at = 0; at < length; at++) {
        byte b = bytes[start + at];
        scratch[at] = b == ',' ? (byte) '.' : b == '.' ? (byte) ',' : b;
      }
    }
    try {
      return JavaDoubleParser.parseDouble(comma ? scratch : bytes, comma ? 0 : start, length);
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  private double carefully(String cell, int field, Lines lines) {
    if (isMissing(cell) || choices.missing.contains(cell)) {
      return Double.NaN;
    }
    if (isTruthValue(cell)) {
      return value(cell);
    }
    boolean fits = (comma ? WITH_COMMA : WITH_POINT).matcher(cell).matches();
    if (fits && (settled || !cell.contains(","))) {
      double value = spelledOut(cell, comma);
      if (Double.isFinite(value)) {
        return value;
      }
    }
    throw refusal(cell, field, lines);
  }

  private static InvalidInputException refusal(String cell, int field, Lines lines) {
    String cause =
        Double.isFinite(value(cell))
            ? " leaves the decimal mark in doubt; give --decimal point or --decimal comma"
            : " is not a finite number; if it marks a missing cell, name it with --na";
    return lines.error(Lines.quote(cell) + " in column " + (field + 1) + cause);
  }

  private static double spelledOut(String number, boolean comma) {
    String pointed = comma ? number.replace(".", "").replace(',', '.') : number;
    return Double.parseDouble(NOT_IN_NUMBER.matcher(pointed.replace('−', '-')).replaceAll(""));
  }

  /** A signed number whose thousands may be grouped. */
  private static Pattern number(String mark, String group) {
    String whole = "(?:\\d++|" + grouped(group) + ")";
    return Pattern.compile(
        "[-+−]?(?:" + whole + "(?:" + mark + "\\d*+)?|" + mark + "\\d++)(?:[eE][-+]?\\d++)?");
  }

  private static String grouped(String group) {
    return "[1-9]\\d{0,2}(?:[" + group + " '\\u00a0\\u202f]\\d{3}){1,6}";
  }
}
