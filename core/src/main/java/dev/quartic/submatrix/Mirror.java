package dev.quartic.submatrix;

import dev.quartic.matrix.Table;

/** Recognises symmetric tables as programs write them, with rounding between the two halves. */
public final class Mirror {
  /** The share of the cells' range by which the halves may differ; single precision passes. */
  private static final double ROUNDING = 1e-6;

  private Mirror() {}

  /** Whether the table has pairs, and each agrees with its mirror image or is missing twice. */
  public static boolean isSymmetric(Table table) {
    int n = table.rowCount();
    if (n < 2 || n != table.columnCount()) {
      return false;
    }
    double tolerance = ROUNDING * upperRange(table);
    for (int i = 0; i < n; i++) {
      for (int j = i + 1; j < n; j++) {
        if (!(Math.abs(table.get(i, j) - table.get(j, i)) <= tolerance)
            && !(table.isMissing(i, j) && table.isMissing(j, i))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether a symmetric table could hold correlations: none beyond ±1, and 1 on the diagonal. */
  public static boolean holdsCorrelations(Table table) {
    for (int i = 0; i < table.rowCount(); i++) {
      if (Math.abs(table.get(i, i) - 1) > ROUNDING) {
        return false;
      }
      for (int j = 0; j < i; j++) {
        if (Math.abs(table.get(i, j)) > 1 + ROUNDING) {
          return false;
        }
      }
    }
    return true;
  }

  private static double upperRange(Table table) {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < table.rowCount(); i++) {
      for (int j = i + 1; j < table.rowCount(); j++) {
        double value = table.get(i, j);
        low = value < low ? value : low;
        high = value > high ? value : high;
      }
    }
    return Math.max(0, high - low);
  }
}
