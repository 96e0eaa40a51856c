package dev.quartic.submatrix;

import dev.quartic.matrix.Table;
import dev.quartic.run.Run;
import java.util.Arrays;
import org.apache.commons.numbers.gamma.InverseErfc;

/** Brings single rows or columns to mean 0 and variance 1. A sign of −1 turns them over. */
final class Scaling {
  private Scaling() {}

  static Cells byRow(Table table, int[] rows, double sign, Run run) {
    float[][] lines = new float[rows.length][];
    double[] line = new double[table.columnCount()];
    for (int i = 0; i < rows.length; i++) {
      lines[i] = scores(readRow(table, rows[i], line), sign);
    }
    return Cells.byRow(lines, run);
  }

  /** Gathers a cache line's worth of columns at a time, since the table is stored by row. */
  static Cells byColumn(Table table, int[] rows, boolean ranks, double sign, Run run) {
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

  static double[] readRow(Table table, int row, double[] line) {
    for (int j = 0; j < line.length; j++) {
      line[j] = table.get(row, j);
    }
    return line;
  }

  static Table rowScores(Table table) {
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

  static float[] scaled(double[] line, double centre, double factor, float missing) {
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
