package dev.quartic.run;

import java.util.Locale;

/** How options, results and files spell a constant. Internal. */
public final class Names {
  private Names() {}

  /** TIME_LIMIT is "time-limit". */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
