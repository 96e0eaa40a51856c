package dev.quartic.linalg;

import java.util.Arrays;

/** The lowest eigenpair of a growing symmetric tridiagonal matrix, without loading LAPACK. */
final class Tridiagonal {
  private static final double RESOLUTION = 0x1p-51;

  private final double[] diagonal;
  private final double[] below;
  private final double[] pivots;
  private int order;
  private double normBound = Double.MIN_NORMAL / RESOLUTION;
  private double lowest;

  Tridiagonal(int capacity) {
    diagonal = new double[capacity];
    below = new double[capacity];
    pivots = new double[capacity];
  }

  /** Adds a row, and the entry that will join it to the next. */
  void append(double diagonalEntry, double nextBelow) {
    double before = order == 0 ? 0 : below[order - 1];
    normBound = Math.max(normBound, Math.abs(diagonalEntry) + before + nextBelow);
    diagonal[order] = diagonalEntry;
    below[order++] = nextBelow;
  }

  double normBound() {
    return normBound;
  }

  /** The eigenvalue that belongs to the last {@link #lowestVector}. */
  double lowestValue() {
    return lowest;
  }

  /** Bisects for the largest shift that leaves the matrix definite, and iterates inversely. */
  double[] lowestVector() {
    double definite = -2;
    double indefinite = 2;
    while (indefinite - definite > RESOLUTION) {
      double middle = (definite + indefinite) / 2;
      if (factor(middle)) {
        definite = middle;
      } else {
        indefinite = middle;
      }
    }
    lowest = indefinite * normBound;
    factor(definite - 4 * RESOLUTION);
    double[] vector = new double[order];
    // The entries below the diagonal are positive, so the lowest eigenvector alternates in sign.
    Arrays.setAll(vector, i -> i % 2 == 0 ? 1 : -1);
    for (int pass = 0; pass < 3; pass++) {
      solve(vector);
      Vectors.normalise(vector);
    }
    return vector;
  }

  /**
   * LDLᵀ of the matrix over its norm bound, less the shift. False at a pivot that is not positive.
   */
  private boolean factor(double shift) {
    double unit = 1 / normBound;
    double fill = 0;
    for (int i = 0; i < order; i++) {
      pivots[i] = diagonal[i] * unit - shift - fill;
      if (!(pivots[i] > 0)) {
        return false;
      }
      fill = below[i] * unit * (below[i] * unit) / pivots[i];
    }
    return true;
  }

  private void solve(double[] x) {
    for (int i = 1; i < order; i++) {
      x[i] -= below[i - 1] / normBound / pivots[i - 1] * x[i - 1];
    }
    x[order - 1] /= pivots[order - 1];
    for (int i = order - 2; i >= 0; i--) {
      x[i] = (x[i] - below[i] / normBound * x[i + 1]) / pivots[i];
    }
  }
}
