package dev.quartic.sweep;

import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Names;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.stream.Collectors;

/** How a sweep writes numbers and reads constants. Internal. */
public final class Spelling {
  private Spelling() {}

  /** The shortest decimal that reads back as this number; empty for NaN. */
  public static String of(double number) {
    return Double.isFinite(number)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : "";
  }

  /** The constant with this name, in any letter case. */
  public static <E extends Enum<E>> E parse(E[] constants, String what, String name) {
    for (E constant : constants) {
      if (Names.of(constant).equalsIgnoreCase(name.strip())) {
        return constant;
      }
    }
    throw new InvalidInputException(
        "no %s is called '%s'; choose from %s"
            .formatted(
                what,
                name,
                Arrays.stream(constants).map(Names::of).collect(Collectors.joining(", "))));
  }
}
