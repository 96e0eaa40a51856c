package dev.quartic.matrix;

/** Compares the two halves of a square table. */
final class Mirror {
  /** The share of the cells' range by which the halves may differ; single precision passes. */
  private static final double ROUNDING = 1e-6;

  /** This many rows are compared together, so that each cache line of a column is read once. */
  private static final int BAND = 16;

  private Mirror() {}

  static boolean halvesAgree(double[][] rows) {
    double tolerance = ROUNDING * upperRange(rows);
    for (int top = 0; top < rows.length; top += BAND) {
      for (int j = top + 1; j < rows.length; j++) {
        if (!agree(rows, top, Math.min(top + BAND, j), j, tolerance)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean agree(double[][] rows, int from, int to, int j, double tolerance) {
    for (int i = from; i < to; i++) {
      double upper = rows[i][j];
      double lower = rows[j][i];
      if (!(Math.abs(upper - lower) <= tolerance)
          && !(Double.isNaN(upper) && Double.isNaN(lower))) {
        return false;
      }
    }
    return true;
  }

  private static double upperRange(double[][] rows) {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < rows.length; i++) {
      double[] row = rows[i];
      for (int j = i + 1; j < row.length; j++) {
        low = row[j] < low ? row[j] : low;
        high = row[j] > high ? row[j] : high;
      }
    }
    return Math.max(0, high - low);
  }
}
