package dev.quartic.submatrix;

import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.util.Arrays;
import org.apache.commons.numbers.gamma.InverseErfc;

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
          case ROWS -> byRow(table, rows, sign, run);
          case BOTH -> byColumn(rowScores(table), rows, false, sign, run);
          default -> byColumn(table, rows, how == Standardisation.RANKS, sign, run);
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
    int[] original = new int[chosen.length];
    for (int i = 0; i < chosen.length; i++) {
      original[i] = rows[chosen[i]];
    }
    return original;
  }

  private static Standardisation resolve(Table table, Size size, Standardisation asked) {
    if (asked == Standardisation.AUTO) {
      return size.principal() || table.rowCount() < ENOUGH_ROWS || Mirror.isSymmetric(table)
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
      moments.add(readRow(table, i, line), principal ? i + 1 : 0);
    }
    double centre = moments.mean();
    double factor = sign / moments.spread();
    float blank = Float.isNaN(missing) ? (float) (-centre * factor) : missing;
    float[][] rows = new float[table.rowCount()][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = scaled(readRow(table, i, line), centre, factor, blank);
    }
    if (principal) {
      for (int i = 0; i < rows.length; i++) {
        rows[i][i] = Cells.ABSENT;
        for (int j = 0; j < i; j++) {
          rows[i][j] = rows[j][i];
        }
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

  private static Cells byRow(Table table, int[] rows, double sign, Run run) {
    float[][] lines = new float[rows.length][];
    double[] line = new double[table.columnCount()];
    for (int i = 0; i < rows.length; i++) {
      lines[i] = scores(readRow(table, rows[i], line), sign);
    }
    return Cells.byRow(lines, run);
  }

  /** Gathers a cache line's worth of columns at a time, since the table is stored by row. */
  private static Cells byColumn(Table table, int[] rows, boolean ranks, double sign, Run run) {
    int n = table.columnCount();
    int width = Math.min(Cells.TILE / 2, n);
    float[][] columns = new float[n][];
    double[][][] buffers = new double[run.threads()][][];
    Cells.forEach(
        Math.ceilDiv(n, width),
        (long) rows.length * n,
        run,
        (worker, tile) -> {
          if (buffers[worker] == null) {
            buffers[worker] = new double[width][rows.length];
          }
          int first = tile * width;
          int count = Math.min(width, n - first);
          for (int from = 0; from < rows.length; from += 4 * Cells.TILE) {
            for (int j = 0; j < count; j++) {
              readColumn(table, rows, first + j, from, buffers[worker][j]);
            }
          }
          for (int j = 0; j < count; j++) {
            double[] line = buffers[worker][j];
            columns[first + j] = scores(ranks ? normalScores(line) : line, sign);
          }
        });
    return Cells.byColumn(columns, run);
  }

  private static void readColumn(Table table, int[] rows, int column, int from, double[] line) {
    int to = Math.min(from + 4 * Cells.TILE, rows.length);
    for (int i = from; i < to; i++) {
      line[i] = table.get(rows[i], column);
    }
  }

  private static double[] readRow(Table table, int row, double[] line) {
    for (int j = 0; j < line.length; j++) {
      line[j] = table.get(row, j);
    }
    return line;
  }

  private static Table rowScores(Table table) {
    double[][] rows = new double[table.rowCount()][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = table.row(i);
      Moments moments = Moments.of(rows[i]);
      double mean = moments.mean();
      double spread = moments.spread();
      for (int j = 0; j < rows[i].length; j++) {
        rows[i][j] = (rows[i][j] - mean) / spread;
      }
    }
    return Table.adopt(rows, table.rowLabels(), table.columnLabels());
  }

  private static float[] scores(double[] line, double sign) {
    Moments moments = Moments.of(line);
    return scaled(line, moments.mean(), sign / moments.spread(), Cells.ABSENT);
  }

  private static float[] scaled(double[] line, double centre, double factor, float missing) {
    float[] cells = new float[line.length];
    for (int i = 0; i < line.length; i++) {
      // Adding 0 turns a computed −0, which would read as absent, into +0.
      cells[i] = Double.isNaN(line[i]) ? missing : (float) ((line[i] - centre) * factor) + 0f;
    }
    return cells;
  }

  /** Overwrites each value with the normal quantile of its rank; ties share their middle rank. */
  private static double[] normalScores(double[] line) {
    double[] sorted = Arrays.stream(line).filter(x -> !Double.isNaN(x)).map(x -> x + 0).toArray();
    Arrays.sort(sorted);
    double[] quantiles = new double[sorted.length];
    for (int from = 0, to = 0; from < sorted.length; from = to) {
      while (to < sorted.length && sorted[to] == sorted[from]) {
        to++;
      }
      double share = (from + to) / (2.0 * sorted.length);
      Arrays.fill(quantiles, from, to, -Math.sqrt(2) * InverseErfc.value(2 * share));
    }
    for (int i = 0; i < line.length; i++) {
      if (!Double.isNaN(line[i])) {
        line[i] = quantiles[Arrays.binarySearch(sorted, line[i] + 0)];
      }
    }
    return line;
  }
}
