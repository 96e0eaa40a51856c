package dev.quartic.sdp;

import java.util.List;

/**
 * Maximise objective·y such that every block is positive semidefinite and y[0] = 1.
 *
 * @param nonNegative whether y ≥ 0 is required too
 * @param budget a, for a further constraint a·y ≤ 0 on the first variables, with only a[0]
 *     negative; or empty
 */
@SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
public record MomentProgram(
    double[] objective, boolean nonNegative, double[] budget, List<Block> blocks) {
  public int variableCount() {
    return objective.length;
  }

  /** For each variable, the sum of the dual entries that lie where it does. */
  public double[] dualSums(double[][] duals) {
    double[] sums = new double[variableCount()];
    for (int b = 0; b < duals.length; b++) {
      blocks.get(b).addEntries(duals[b], sums);
    }
    return sums;
  }
}
