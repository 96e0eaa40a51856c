package dev.quartic.relax;

import dev.quartic.proof.RejectedException;
import dev.quartic.run.Run;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The best interval so far. A better dual waits as an estimate, and becomes the upper bound only by
 * passing the checker, which happens when it would end the work or the work ends anyway.
 */
final class Enclosure<P> {
  private record Candidate<P>(Instance.Repair<P> repair, String rung, double seconds) {}

  private final Instance<P> instance;
  private final Goal goal;
  private final Run run;
  private double relaxedLower = Double.NEGATIVE_INFINITY;
  private BigDecimal upper;
  private P proof;
  private String rung;
  private @Nullable Candidate<P> candidate;

  Enclosure(Instance<P> instance, Goal goal, P first, String rung, Run run) {
    this.instance = instance;
    this.goal = goal;
    this.run = run;
    this.rung = rung;
    proof = first;
    upper = check(first);
  }

  BigDecimal lower() {
    return new BigDecimal(Math.max(instance.best(), relaxedLower))
        .setScale(goal.decimals(), RoundingMode.FLOOR);
  }

  BigDecimal upper() {
    return upper;
  }

  P proof() {
    return proof;
  }

  /** The name of the rung that gave the upper bound. */
  String rung() {
    return rung;
  }

  double estimate() {
    return candidate == null ? upper.doubleValue() : candidate.repair.estimate();
  }

  double sufficient() {
    return goal.sufficient(instance.best(), lower().doubleValue());
  }

  double target() {
    return goal.target(instance.best(), lower().doubleValue());
  }

  /** Whether these unchecked figures would meet the goal. */
  boolean wouldSettle(double lower, double upperEstimate) {
    return goal.verdict(instance.best(), lower, upperEstimate).isPresent();
  }

  boolean isNarrow(double lower, double upperEstimate) {
    return upperEstimate <= goal.narrow(lower);
  }

  /** The time that {@link #certify} would now take. */
  double certificateSeconds() {
    return candidate == null ? 0 : candidate.seconds;
  }

  void raiseLower(double bound) {
    if (bound > relaxedLower) {
      relaxedLower = bound;
    }
  }

  void offer(Instance.Repair<P> repair, String rungName, double certificateSeconds) {
    if (repair.estimate() < estimate()) {
      candidate = new Candidate<>(repair, rungName, certificateSeconds);
    }
  }

  /** How the goal is met, if the checked interval meets it. */
  Optional<Status> verdict() {
    if (wouldSettle(lower().doubleValue(), estimate())) {
      certify();
    }
    return goal.verdict(instance.best(), lower().doubleValue(), upper.doubleValue());
  }

  void certify() {
    if (candidate != null) {
      P rounded = candidate.repair.round(run);
      BigDecimal bound = check(rounded);
      if (bound.compareTo(upper) < 0) {
        upper = bound;
        proof = rounded;
        rung = candidate.rung;
      }
      candidate = null;
    }
  }

  private BigDecimal check(P rounded) {
    // A check is never cut short: the time for it was set aside.
    try (Run unlimited = Run.unlimited(run.threads(), run.seed())) {
      return instance.check(rounded, unlimited).setScale(goal.decimals(), RoundingMode.CEILING);
    } catch (RejectedException e) {
      throw new IllegalStateException("the solver wrote a malformed proof", e);
    }
  }
}
