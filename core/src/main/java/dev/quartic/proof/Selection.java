package dev.quartic.proof;

import dev.quartic.matrix.Table;

/**
 * Which blocks of a table are meant. Its rows are the vertices from 0, and form side 0. Where
 * columns are chosen separately they are the vertices after those, and form side 1.
 *
 * @param rows how many rows a block has
 * @param columns how many columns a block has
 */
public record Selection(Kind kind, int rowCount, int columnCount, int rows, int columns) {
  /** How a block is chosen and summed. */
  public enum Kind {
    /** The same k rows and columns; each unordered pair counts once. */
    PRINCIPAL,
    /** Any k rows and l columns; every cell counts. */
    RECTANGULAR,
    /** The paper's relaxation (14): a principal block whose size is at most k on average. */
    BUDGETED
  }

  /** Whether the sizes make sense for the table. */
  public boolean fits(Table table) {
    return rowCount == table.rowCount()
        && columnCount == table.columnCount()
        && rows >= 1
        && rows <= rowCount
        && columns >= 1
        && columns <= columnCount
        && (sides() == 2 || (rowCount == columnCount && rows == columns));
  }

  public int sides() {
    return kind == Kind.RECTANGULAR ? 2 : 1;
  }

  public int vertexCount() {
    return end(sides() - 1);
  }

  public int side(int vertex) {
    return vertex < rowCount ? 0 : 1;
  }

  /** A side's first vertex. */
  public int start(int side) {
    return side == 0 ? 0 : rowCount;
  }

  /** The vertex after a side's last. */
  public int end(int side) {
    return side == 0 ? rowCount : rowCount + columnCount;
  }

  /** How many vertices a block takes from a side. */
  public int size(int side) {
    return side == 0 ? rows : columns;
  }

  /** What a pair u &lt; v adds to a block's sum. A missing cell adds nothing. */
  public double weight(Table table, int u, int v) {
    if (sides() == 1) {
      return Math.max(cell(table, u, v), cell(table, v, u));
    }
    return side(u) == side(v) ? 0 : cell(table, u, v - rowCount);
  }

  private static double cell(Table table, int row, int column) {
    return table.isMissing(row, column) ? 0 : table.get(row, column);
  }
}
