package dev.quartic.submatrix;

import dev.quartic.matrix.Table;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Finds the rows that hold no measurements: empty ones, and constant ones at a level that no other
 * row has, such as a row of zeros among values near 100. Left in, they would pass for a block.
 */
final class Placeholders {
  /** Constant rows are placeholders while they are rare; any more are the table's background. */
  private static final double RARE = 0.2;

  /** Fewer equal cells than this can be chance. */
  private static final int LEAST_EQUAL_CELLS = 4;

  /** How far outside the other rows' levels, as a share of their range, a level is out of place. */
  private static final double MARGIN = 0.1;

  private Placeholders() {}

  /** The other rows; or all rows, if that would leave fewer than are needed. */
  static int[] otherRows(Table table, int needed) {
    int m = table.rowCount();
    boolean[] constant = new boolean[m];
    int constants = 0;
    for (int i = 0; i < m; i++) {
      constant[i] = isConstant(table, i);
      constants += constant[i] ? 1 : 0;
    }
    if (constants == 0 || constants > RARE * m) {
      return allRows(table);
    }
    double[] levels = new double[m];
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < m; i++) {
      levels[i] = level(table, i);
      low = constant[i] ? low : Math.min(low, levels[i]);
      high = constant[i] ? high : Math.max(high, levels[i]);
    }
    double margin = MARGIN * (high - low);
    int[] rows = new int[m];
    int kept = 0;
    for (int i = 0; i < m; i++) {
      if (levels[i] >= low - margin && levels[i] <= high + margin) {
        rows[kept++] = i;
      }
    }
    return kept >= Math.max(1, needed) ? Arrays.copyOf(rows, kept) : allRows(table);
  }

  static int[] allRows(Table table) {
    return IntStream.range(0, table.rowCount()).toArray();
  }

  /** The row's mean; NaN if it is empty. */
  private static double level(Table table, int row) {
    double sum = 0;
    int present = 0;
    for (int j = 0; j < table.columnCount(); j++) {
      if (!table.isMissing(row, j)) {
        sum += table.get(row, j);
        present++;
      }
    }
    return sum / present;
  }

  private static boolean isConstant(Table table, int row) {
    double seen = Double.NaN;
    int present = 0;
    for (int j = 0; j < table.columnCount(); j++) {
      if (!table.isMissing(row, j)) {
        if (present++ > 0 && table.get(row, j) != seen) {
          return false;
        }
        seen = table.get(row, j);
      }
    }
    return present == 0 || present >= LEAST_EQUAL_CELLS;
  }
}
