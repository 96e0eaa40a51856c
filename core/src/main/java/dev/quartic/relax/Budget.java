package dev.quartic.relax;

import dev.quartic.run.Run;

/**
 * The time that a ladder may still use: what the run has left, and at most an allowance. The
 * allowance is spent by the {@link Cost} model, so that where it ends is the same on every machine.
 */
final class Budget {
  private final Run run;
  private double allowance;

  Budget(Run run, double allowance) {
    this.run = run;
    this.allowance = allowance;
  }

  /** All the time that a run has. */
  static Budget of(Run run) {
    return new Budget(run, Double.POSITIVE_INFINITY);
  }

  Run run() {
    return run;
  }

  double seconds() {
    return Math.min(allowance, run.remainingSeconds());
  }

  /** Pays for one iteration, and returns whether any allowance is left. */
  boolean spend(Cost cost) {
    allowance -= cost.iterationSeconds();
    return allowance > 0;
  }
}
