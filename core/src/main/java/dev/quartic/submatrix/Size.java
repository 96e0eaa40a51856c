package dev.quartic.submatrix;

import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;

/**
 * The blocks that a search ranges over.
 *
 * @param rows 0, like the columns, if the score is to choose
 * @param principal the rows are also the columns, and each unordered pair counts once
 */
public record Size(int rows, int columns, boolean principal) {
  /** Blocks of any size. */
  public static Size free(boolean principal) {
    return new Size(0, 0, principal);
  }

  /** Principal blocks of k rows if the table is symmetric, and k × k blocks if it is not. */
  public static Size of(Table table, int k) {
    return new Size(k, k, table.isSymmetric()).requireFits(table);
  }

  /** Rectangular blocks of k rows and l columns. */
  public static Size of(Table table, int k, int l) {
    return new Size(k, l, false).requireFits(table);
  }

  public boolean isFree() {
    return rows == 0;
  }

  /** The number of terms in a block's sum. */
  public double cellCount() {
    return principal ? rows * (rows - 1.0) / 2 : (double) rows * columns;
  }

  private Size requireFits(Table table) {
    if (principal && rows == 1) {
      throw new InvalidInputException(
          "the diagonal of a symmetric table is ignored, so the size must be at least 2");
    }
    if (rows < 1 || columns < 1) {
      throw new InvalidInputException(
          "the size must be at least 1, not " + Math.min(rows, columns));
    }
    if (rows > table.rowCount() || columns > table.columnCount()) {
      throw new InvalidInputException(
          "a %d x %d block does not fit a table of %d rows and %d columns"
              .formatted(rows, columns, table.rowCount(), table.columnCount()));
    }
    return this;
  }
}
