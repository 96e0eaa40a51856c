package dev.quartic.sweep;

import dev.quartic.run.InvalidInputException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** Reads lists such as "10,20", "10:50:5", "10..20" and "100:1600:x2". */
final class Ranges {
  private static final int MAX_VALUES = 100_000;

  /** A product within this share of the last value has reached it. */
  private static final double ROUNDING = 1e-9;

  private Ranges() {}

  static List<Double> parse(Parameter parameter, String text) {
    List<Double> values = new ArrayList<>();
    for (String item : text.strip().split("\\s*[,;]\\s*|\\s+", -1)) {
      if (!item.isEmpty()) {
        addItem(parameter, item, values);
      }
    }
    return values;
  }

  private static void addItem(Parameter parameter, String item, List<Double> values) {
    String[] parts = item.split(":|\\.\\.|(?<=\\d)-", -1);
    if (parts.length > 3) {
      throw unreadable(parameter, item);
    }
    double first = parameter.require(number(parameter, item, parts[0]));
    double last = parts.length == 1 ? first : parameter.require(number(parameter, item, parts[1]));
    boolean geometric = parts.length == 3 && parts[2].matches("[xX*].*");
    double step =
        parts.length < 3 ? 1 : number(parameter, item, parts[2].substring(geometric ? 1 : 0));
    double second = geometric ? first * step : first + step;
    if (last != first && !(second > first && second <= last * (1 + ROUNDING))) {
      throw new InvalidInputException(
          "the range %s of %s does not step from its first value to its last; write FIRST:LAST:STEP"
              .formatted(item, parameter));
    }
    for (int i = 0; i == 0 || last != first; i++) {
      double value = geometric ? first * StrictMath.pow(step, i) : first + i * step;
      value = geometric && parameter.isWhole() ? Math.rint(value) : value;
      if (value > last * (1 + ROUNDING)) {
        break;
      }
      if (values.size() == MAX_VALUES) {
        throw new InvalidInputException(parameter + " may take at most " + MAX_VALUES + " values");
      }
      // 0.1 + 2·0.1 must be the same grid point as a typed 0.3.
      values.add(BigDecimal.valueOf(value).round(new MathContext(12)).doubleValue());
    }
  }

  /** Leading zeros are refused, as they come from a thousands separator. */
  private static double number(Parameter parameter, String item, String text) {
    if (!text.matches("[+-]?((0|[1-9]\\d*)(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?")) {
      throw unreadable(parameter, item);
    }
    return Double.parseDouble(text);
  }

  private static InvalidInputException unreadable(Parameter parameter, String item) {
    String advice =
        item.matches("\\d+[xX]\\d+")
            ? "give a table's columns with --columns, and its block's with --l"
            : "write values and ranges such as 10,20 or 10:50:5 or 100:1600:x2";
    return new InvalidInputException(
        "cannot read '%s' as %s; %s".formatted(item, parameter, advice));
  }
}
