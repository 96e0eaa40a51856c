package dev.quartic;

import dev.quartic.matrix.Table;
import java.util.function.DoubleSupplier;

/** Tables for tests, and the best block by trying every one. */
final class SmallTables {
  private SmallTables() {}

  static double[][] cells(int rows, int columns, DoubleSupplier draw) {
    double[][] cells = new double[rows][columns];
    for (double[] row : cells) {
      for (int j = 0; j < columns; j++) {
        row[j] = draw.getAsDouble();
      }
    }
    return cells;
  }

  static Table symmetric(int n, DoubleSupplier draw) {
    double[][] cells = cells(n, n, draw);
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < i; j++) {
        cells[i][j] = cells[j][i];
      }
    }
    return Table.adopt(cells);
  }

  static double bestPrincipal(Table table, int k) {
    double best = Double.NEGATIVE_INFINITY;
    for (int set = 0; set < 1 << table.rowCount(); set++) {
      if (Integer.bitCount(set) == k) {
        best = Math.max(best, sum(table, set, set, true));
      }
    }
    return best;
  }

  static double bestRectangle(Table table, int k, int l) {
    double best = Double.NEGATIVE_INFINITY;
    for (int rows = 0; rows < 1 << table.rowCount(); rows++) {
      for (int set = 0; Integer.bitCount(rows) == k && set < 1 << table.columnCount(); set++) {
        if (Integer.bitCount(set) == l) {
          best = Math.max(best, sum(table, rows, set, false));
        }
      }
    }
    return best;
  }

  private static double sum(Table table, int rows, int columns, boolean pairs) {
    double sum = 0;
    for (int i = 0; i < table.rowCount(); i++) {
      for (int j = pairs ? i + 1 : 0; j < table.columnCount(); j++) {
        if (((rows >> i) & (columns >> j) & 1) != 0 && !table.isMissing(i, j)) {
          sum += table.get(i, j);
        }
      }
    }
    return sum;
  }
}
