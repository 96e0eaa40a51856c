package dev.quartic.relax;

import dev.quartic.run.Memory;
import dev.quartic.sdp.Splitting;
import java.util.Arrays;

/**
 * What a rung is predicted to take. The ladder compares rungs by this model and not by the clock,
 * so that a busy machine changes no result that finishes in time.
 */
record Cost(double iterationSeconds, double certificateSeconds, Memory memory) {
  /** For each entry: its indices, its share of a variable, its factor and the checker's sum. */
  private static final int BYTES_PER_ENTRY = 48;

  static Cost of(double[] orders, int threads) {
    double squares = Arrays.stream(orders).map(order -> order * order).sum();
    double cubes = Arrays.stream(orders).map(order -> order * order * order).sum();
    // Fitted on one AVX2 core; threads help a little less than in proportion.
    double speed = Math.pow(threads, 0.75);
    return new Cost(
        (4e-11 * cubes + 5e-8 * squares) / speed,
        1.5e-10 * cubes / speed + 1e-7 * squares,
        Splitting.memory(orders, threads).plus(Memory.onHeap(BYTES_PER_ENTRY * squares / 2)));
  }

  /** The time for this many iterations and a checked certificate. */
  double seconds(int iterations) {
    return iterations * iterationSeconds + certificateSeconds;
  }
}
