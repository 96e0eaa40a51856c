package dev.quartic.sweep;

import dev.quartic.run.Computation;
import dev.quartic.run.InvalidInputException;
import java.io.Serializable;
import java.time.Duration;

/**
 * What all trials in a folder share.
 *
 * @param timeLimit of each trial; zero for none
 * @param tolerance the relative width to which bounds and tests enclose a value
 */
public record Settings(long seed, Duration timeLimit, double tolerance) implements Serializable {
  static final Settings DEFAULTS = new Settings(1, Computation.DEFAULT_TIME_LIMIT, 1e-4);

  /** Refuses values out of range. */
  public Settings {
    if (timeLimit.isNegative()) {
      throw new InvalidInputException("the time limit must not be negative");
    }
    if (!(tolerance >= 1e-7 && tolerance <= 0.5)) {
      throw new InvalidInputException("the tolerance must be from 1e-7 to 0.5, not " + tolerance);
    }
  }

  /** The time limit in seconds; zero for none. */
  public double limitSeconds() {
    return timeLimit.toSeconds() + timeLimit.toNanosPart() / 1e9;
  }
}
