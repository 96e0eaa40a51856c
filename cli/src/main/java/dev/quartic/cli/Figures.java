package dev.quartic.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Numbers for people. */
final class Figures {
  private Figures() {}

  /** Six digits, for a figure that is no bound. */
  static String number(double value) {
    return number(value, 6);
  }

  static String number(double value, int digits) {
    return rounded(value, digits, RoundingMode.HALF_EVEN);
  }

  static String rounded(double value, int digits, RoundingMode mode) {
    return Double.isFinite(value) ? rounded(BigDecimal.valueOf(value), digits, mode) : value + "";
  }

  static String rounded(BigDecimal value, int digits, RoundingMode mode) {
    BigDecimal shortened = value.round(new MathContext(digits, mode)).stripTrailingZeros();
    int exponent = shortened.precision() - shortened.scale() - 1;
    return exponent >= -4 && exponent < digits
        ? shortened.toPlainString()
        : shortened.movePointLeft(exponent).toPlainString() + "e" + exponent;
  }

  /** The numbers in aligned columns. */
  static String columns(double... values) {
    return Arrays.stream(values)
        .mapToObj(value -> Text.format("%-14s", number(value)))
        .collect(Collectors.joining())
        .stripTrailing();
  }

  /** Bounds that are already rounded outwards. */
  static String interval(BigDecimal lower, BigDecimal upper) {
    return "in [" + lower.toPlainString() + ", " + upper.toPlainString() + "]";
  }

  /** Rounded up, as it is a bound, and from the logarithm, as it may lie far below any double. */
  static String pValue(double log10) {
    if (log10 >= -2) {
      return Text.format("at most %.3f", Math.ceil(Math.pow(10, log10 + 3)) / 1000)
          + (log10 > Math.log10(0.05) ? " (could be chance)" : "");
    }
    long exponent = (long) Math.floor(log10);
    double mantissa = Math.ceil(Math.pow(10, log10 - (double) exponent + 1)) / 10;
    return mantissa < 10
        ? Text.format("at most %.1fe%d", mantissa, exponent)
        : "at most 1.0e" + (exponent + 1);
  }
}
