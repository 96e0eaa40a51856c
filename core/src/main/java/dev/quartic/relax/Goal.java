package dev.quartic.relax;

import dev.quartic.run.InvalidInputException;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/**
 * When an interval is good enough: once it is narrow, or lies on one side of a threshold.
 *
 * @param threshold a function of the best solution's value, giving NaN for no threshold
 */
public record Goal(double tolerance, DoubleUnaryOperator threshold) {
  public static final double DEFAULT_TOLERANCE = 1e-4;

  /** How far from the lower bound towards a sufficient upper bound the solver aims. */
  private static final double AIM_AT_VALUE = 0.2;

  private static final double AIM_AT_THRESHOLD = 0.7;

  /** Finer than this, rounding errors decide the result. */
  private static final double FINEST = 1e-10;

  public Goal {
    if (!(tolerance >= FINEST && tolerance <= 1)) {
      throw new InvalidInputException(
          "the tolerance must lie between 1e-10 and 1, not " + tolerance);
    }
  }

  /** Until upper − lower ≤ tolerance · max(1, |lower|). */
  public static Goal value(double tolerance) {
    return new Goal(tolerance, best -> Double.NaN);
  }

  /** Until the best solution, whose value is an integer, is proved optimal. */
  public static Goal proof(double tolerance) {
    return new Goal(tolerance, best -> best + 1);
  }

  /** Until the value is known to be below the threshold, or not below it. */
  public static Goal decision(double tolerance, double threshold) {
    return new Goal(tolerance, best -> threshold);
  }

  /** The decimal places that results keep: enough that rounding costs little of the tolerance. */
  int decimals() {
    return Math.max(6, (int) Math.ceil(-Math.log10(tolerance)) + 2);
  }

  Optional<Status> verdict(double best, double lower, double upper) {
    if (upper < threshold.applyAsDouble(best)) {
      return Optional.of(Status.PROVED);
    }
    if (lower >= threshold.applyAsDouble(best)) {
      return Optional.of(Status.UNPROVABLE);
    }
    return upper <= narrow(lower) ? Optional.of(Status.CONVERGED) : Optional.empty();
  }

  /** An upper bound that would end the work. */
  double sufficient(double best, double lower) {
    double limit = threshold.applyAsDouble(best);
    return limit > narrow(lower) ? limit : narrow(lower);
  }

  /** The dual value to aim at, leaving the rest of the way for the dual's repair. */
  double target(double best, double lower) {
    double sufficient = sufficient(best, lower);
    return lower
        + (sufficient > narrow(lower) ? AIM_AT_THRESHOLD : AIM_AT_VALUE) * (sufficient - lower);
  }

  /** The largest upper bound that is within the tolerance. */
  double narrow(double lower) {
    return lower + tolerance * Math.max(1, Math.abs(lower));
  }
}
