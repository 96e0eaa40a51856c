package dev.quartic.witness;

import dev.quartic.run.InvalidInputException;

/**
 * The orthogonal projectors onto the eigenspaces of the Johnson scheme on pairs: V₀ holds the
 * constants, V₁ the sums u_i + u_j with Σu = 0, and V₂ the rest. Pairs are in lexicographic order.
 */
public final class Projectors {
  /** The number of spaces. */
  public static final int COUNT = 3;

  private Projectors() {}

  /** The dimension of V₀, V₁ or V₂ on n vertices. */
  public static double rank(int space, double n) {
    return space == 0 ? 1 : space == 1 ? n - 1 : n * (n - 3) / 2;
  }

  /**
   * The part of v, a vector on the pairs of n ≥ 4 vertices, that lies in one space. Costs O(n²).
   */
  public static double[] project(int space, int n, double[] v) {
    if (space < 0 || space >= COUNT || n < 4 || v.length != n * (n - 1L) / 2) {
      throw new InvalidInputException(
          "expected a space from 0 to 2, n ≥ 4 and a value for each pair");
    }
    double[] sums = new double[n];
    for (int i = 0, pair = 0; i < n; i++) {
      for (int j = i + 1; j < n; j++, pair++) {
        sums[i] += v[pair];
        sums[j] += v[pair];
      }
    }
    double total = Patterns.sum(v);
    double constant = total / v.length;
    double[] part = new double[v.length];
    for (int i = 0, pair = 0; i < n; i++) {
      for (int j = i + 1; j < n; j++, pair++) {
        double linear = (sums[i] + sums[j] - 4 * total / n) / (n - 2);
        part[pair] = space == 0 ? constant : space == 1 ? linear : v[pair] - constant - linear;
      }
    }
    return part;
  }
}
