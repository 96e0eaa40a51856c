package dev.quartic.cli;

import dev.quartic.witness.Alpha;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.stream.Collectors;
import tools.jackson.core.JsonGenerator;

/** What the witness commands print alike. */
final class WitnessOutput {
  static final String STOPPED = "stopped early; raise --time-limit, or set it to 0";

  private WitnessOutput() {}

  /** Six digits, for a figure that is no bound. */
  static String number(double value) {
    return rounded(value, 6, RoundingMode.HALF_EVEN);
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
  static String numbers(double... values) {
    return Arrays.stream(values)
        .mapToObj(value -> Text.format("%-14s", number(value)))
        .collect(Collectors.joining())
        .stripTrailing();
  }

  /** In full and as --alpha takes it, because rounding could cross the boundary of the PSD cone. */
  static String alpha(Alpha alpha) {
    return alpha.a1() + "," + alpha.a2() + "," + alpha.a3() + "," + alpha.a4();
  }

  static void alpha(JsonGenerator json, Alpha alpha) {
    numbers(json, "alpha", alpha.a1(), alpha.a2(), alpha.a3(), alpha.a4());
    json.writeNumberProperty("kappa", alpha.a1());
  }

  /** Writes null for no values. */
  static void numbers(JsonGenerator json, String name, double... values) {
    if (values.length == 0) {
      json.writeNullProperty(name);
    } else {
      json.writeName(name).writeArray(values, 0, values.length);
    }
  }

  /** Writes null for no rows. */
  static void matrix(JsonGenerator json, String name, double[][] rows) {
    if (rows.length == 0) {
      json.writeNullProperty(name);
      return;
    }
    json.writeArrayPropertyStart(name);
    for (double[] row : rows) {
      json.writeArray(row, 0, row.length);
    }
    json.writeEndArray();
  }
}
