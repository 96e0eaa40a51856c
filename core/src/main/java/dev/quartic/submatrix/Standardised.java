package dev.quartic.submatrix;

import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.util.Arrays;

/**
 * A table made ready for searching.
 *
 * @param how never {@code AUTO}
 * @param rows the table's row behind each row of the cells
 * @param centre with the spread, the one map from cells to the table's units, where there is one
 */
@SuppressWarnings("ArrayRecordComponent") // Index sets are int arrays throughout the library.
public record Standardised(
    Cells cells, Standardisation how, int[] rows, double centre, double spread) {
  /** Fewer rows than this say too little about a column's mean and spread. */
  private static final int ENOUGH_ROWS = 30;

  /** Leaves room in single precision for sums and fourth powers. */
  private static final double LARGEST_CELL = 1e7;

  /** The cells of the table, or for low blocks their negatives. A missing cell counts as 0. */
  public static Standardised of(
      Table table, Size size, Standardisation asked, boolean low, Run run) {
    Standardisation how = resolve(table, size, asked);
    requireMemory(table, how == Standardisation.BOTH ? 16 : 8);
    double sign = low ? -1 : 1;
    if (how == Standardisation.GLOBAL || how == Standardisation.NONE) {
      return uniformly(table, size.principal(), how, sign, Cells.ABSENT, run);
    }
    int[] rows = Placeholders.otherRows(table, size.rows());
    Cells cells =
        switch (how) {
          case ROWS -> Scaling.byRow(table, rows, sign, run);
          case BOTH -> Scaling.byColumn(Scaling.rowScores(table), rows, false, sign, run);
          default -> Scaling.byColumn(table, rows, how == Standardisation.RANKS, sign, run);
        };
    return new Standardised(cells, how, rows, 0, 1);
  }

  /** Cells that order equal-sized blocks as their sums in the table do, a missing cell adding 0. */
  public static Standardised keepingOrder(Table table, boolean principal, Run run) {
    requireMemory(table, 8);
    return uniformly(table, principal, Standardisation.GLOBAL, 1, Float.NaN, run);
  }

  /** The table's rows behind these rows of the cells. */
  public int[] tableRows(int[] chosen) {
    return Arrays.stream(chosen).map(row -> rows[row]).toArray();
  }

  private static Standardisation resolve(Table table, Size size, Standardisation asked) {
    if (asked == Standardisation.AUTO) {
      return size.principal() || table.rowCount() < ENOUGH_ROWS || table.isSymmetric()
          ? Standardisation.GLOBAL
          : Standardisation.COLUMNS;
    }
    if (size.principal() && asked != Standardisation.GLOBAL && asked != Standardisation.NONE) {
      throw new InvalidInputException(
          "standardising by "
              + asked
              + " would break the table's symmetry; use global or none, or ask for rectangular"
              + " blocks");
    }
    return asked;
  }

  private static void requireMemory(Table table, int bytesPerCell) {
    Memory.onHeap((8.0 + bytesPerCell) * table.rowCount() * table.columnCount())
        .require("searching a " + table.rowCount() + " x " + table.columnCount() + " table");
  }

  /** A missing cell becomes the given one; NaN stands for the image of the table's 0. */
  private static Standardised uniformly(
      Table table, boolean principal, Standardisation how, double sign, float missing, Run run) {
    Moments moments = new Moments();
    double[] line = new double[table.columnCount()];
    for (int i = 0; how == Standardisation.GLOBAL && i < table.rowCount(); i++) {
      moments.add(Scaling.readRow(table, i, line), principal ? i + 1 : 0);
    }
    double centre = moments.mean();
    double factor = sign / moments.spread();
    float blank = Float.isNaN(missing) ? (float) (-centre * factor) : missing;
    float[][] rows = new float[table.rowCount()][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = Scaling.scaled(Scaling.readRow(table, i, line), centre, factor, blank);
    }
    if (principal) {
      Cells.mirrorUpperHalf(rows);
      for (int i = 0; i < rows.length; i++) {
        rows[i][i] = Cells.ABSENT;
      }
    }
    if (how == Standardisation.NONE) {
      requireModest(rows);
    }
    Cells cells = principal ? Cells.principal(rows) : Cells.byRow(rows, run);
    return new Standardised(cells, how, Placeholders.allRows(table), centre, moments.spread());
  }

  private static void requireModest(float[][] rows) {
    for (float[] row : rows) {
      for (float cell : row) {
        if (Math.abs(cell) > LARGEST_CELL) {
          throw new InvalidInputException(
              "a cell beyond ±1e7 cannot be N(0,1) noise; let the table be standardised");
        }
      }
    }
  }
}
