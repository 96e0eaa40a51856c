package dev.quartic.relax;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** How a rung's solve has been going, and what that predicts. */
final class Trend {
  /**
   * One look at the solver.
   *
   * @param upper the estimate that the dual gives
   * @param primal the objective at the moments, which are not quite feasible
   */
  record Sample(int iteration, double upper, double primal, double residual, double mass) {}

  private static final int SHORTEST_WINDOW = 20;

  /** The looks that one swing of the primal spans. */
  private static final int SWING = 3;

  /** A residual that keeps this share of its size over a window has levelled off. */
  private static final double PLATEAU = 0.8;

  /** Within this logarithm of enough, a rung is never given up for being slow. */
  private static final double NEARLY_DONE = 0.7;

  /** An estimate that keeps this share of its excess for {@link #STRIDE} iterations has stalled. */
  private static final double STALLED = 0.85;

  private static final int STRIDE = 10;
  private static final int FIRST_RESTART = 30;

  /** After a restart the mass rises for about this many iterations, whatever the target. */
  private static final int RECOVERY = 50;

  private final List<Sample> samples = new ArrayList<>();
  private int restartedAt;

  void add(Sample sample) {
    samples.add(sample);
  }

  /** Notes that the primal was restarted after the last look. */
  void markRestart() {
    restartedAt = last().iteration;
  }

  Sample last() {
    return samples.getLast();
  }

  /** How far apart the primal and the dual have lately been. The primal may swing past the dual. */
  double uncertainty() {
    if (samples.size() < SWING) {
      return Double.POSITIVE_INFINITY;
    }
    DoubleSummaryStatistics primals = recentPrimals();
    return Math.max(
        (primals.getMax() - primals.getMin()) / 2, Math.abs(last().upper - last().primal));
  }

  /** Whether the primal has stayed above a value for a whole swing. */
  boolean staysAbove(double value) {
    return recentPrimals().getMin() >= value;
  }

  private DoubleSummaryStatistics recentPrimals() {
    return samples.stream()
        .skip(Math.max(0, samples.size() - SWING))
        .mapToDouble(Sample::primal)
        .summaryStatistics();
  }

  /** The least that the rung's value may still turn out to be. */
  double floor() {
    return Math.min(last().primal, last().upper) - uncertainty();
  }

  /** Whether a solver that aims at a target shows the signs of one that cannot be reached. */
  boolean diverges() {
    Sample before = windowStart();
    return gainsMass() && last().residual > PLATEAU * before.residual;
  }

  /**
   * Whether the estimate stalls while the primal holds solutions worse than the best. Restarts lose
   * what the primal has learnt, so each waits at least as long as all before it.
   */
  boolean isHeldBack(double best, double target) {
    return last().iteration >= restartedAt + Math.max(FIRST_RESTART, restartedAt)
        && last().primal < best
        && last().upper - target > STALLED * (earlier(STRIDE).upper - target);
  }

  /** While the target is in easy reach, the mass falls. */
  boolean gainsMass() {
    return last().iteration >= (restartedAt == 0 ? 2 * SHORTEST_WINDOW : restartedAt + RECOVERY)
        && windowStart().iteration > restartedAt
        && last().mass > samples.get(samples.size() - 2).mass
        && last().mass > windowStart().mass;
  }

  /**
   * The iterations until the upper estimate is sufficient, if it nears the target as a power law.
   */
  double iterationsLeft(double target, double sufficient) {
    Sample before = windowStart();
    if (before.iteration == last().iteration) {
      return 0;
    }
    // The estimate wavers from one look to the next, so the best so far stands for it.
    double now = bestUpper(last()) - target;
    double gained = Math.log((bestUpper(before) - target) / now);
    double needed = Math.log(now / (sufficient - target));
    if (needed < NEARLY_DONE) {
      return 0;
    }

    double exponent = gained / Math.log((double) last().iteration / before.iteration);
    return last().iteration * Math.expm1(needed / exponent);
  }

  private double bestUpper(Sample until) {
    return samples.stream()
        .filter(sample -> sample.iteration <= until.iteration)
        .mapToDouble(Sample::upper)
        .min()
        .orElseThrow();
  }

  /** A sample from about a quarter of the run ago, or the last one if the run is young. */
  private Sample windowStart() {
    return earlier(Math.max(SHORTEST_WINDOW, last().iteration / 4));
  }

  private Sample earlier(int iterations) {
    int latest = last().iteration - iterations;
    return samples.reversed().stream()
        .filter(sample -> sample.iteration <= latest)
        .findFirst()
        .orElse(last());
  }
}
