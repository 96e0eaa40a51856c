package dev.quartic.model;

import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Standard Gaussian noise with a hidden block of mean μ. The arguments alone decide the table, and
 * the noise depends only on the shape and the seed. A block of size 0 gives pure noise.
 */
public final class RandomTables {
  private RandomTables() {}

  /** A symmetric n × n table with a zero diagonal, and a principal block of k rows. */
  public static HiddenSubmatrix symmetric(int n, int k, double mu, long seed) {
    requireModel(n, n, k, k, mu);
    int[] planted = Draws.PLANTED_ROWS.subset(seed, n, k);
    ZigguratSampler.NormalizedGaussian noise = noise(seed);
    double[][] cells = new double[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < i; j++) {
        cells[i][j] = noise.sample();
        cells[j][i] = cells[i][j];
      }
    }
    raise(cells, planted, planted, mu);
    for (int i : planted) {
      cells[i][i] = 0;
    }
    return new HiddenSubmatrix(Table.adopt(cells), planted, planted.clone());
  }

  /** A table of independent cells, with a block of k rows and l columns. */
  public static HiddenSubmatrix rectangular(
      int rowCount, int columnCount, int k, int l, double mu, long seed) {
    requireModel(rowCount, columnCount, k, l, mu);
    int[] rows = Draws.PLANTED_ROWS.subset(seed, rowCount, k);
    int[] columns = Draws.PLANTED_COLUMNS.subset(seed, columnCount, l);
    ZigguratSampler.NormalizedGaussian noise = noise(seed);
    double[][] cells = new double[rowCount][columnCount];
    for (double[] row : cells) {
      for (int j = 0; j < columnCount; j++) {
        row[j] = noise.sample();
      }
    }
    raise(cells, rows, columns, mu);
    return new HiddenSubmatrix(Table.adopt(cells), rows, columns);
  }

  private static ZigguratSampler.NormalizedGaussian noise(long seed) {
    return ZigguratSampler.NormalizedGaussian.of(Draws.BACKGROUND.stream(seed));
  }

  private static void raise(double[][] cells, int[] rows, int[] columns, double mu) {
    for (int i : rows) {
      for (int j : columns) {
        cells[i][j] += mu;
      }
    }
  }

  private static void requireModel(int rows, int columns, int k, int l, double mu) {
    if (rows < 1 || columns < 1) {
      throw new InvalidInputException("a table needs at least one row and one column");
    }
    if (k < 0 || l < 0 || k > rows || l > columns) {
      throw new InvalidInputException(
          "a " + k + " x " + l + " block does not fit a " + rows + " x " + columns + " table");
    }
    if (!Double.isFinite(mu)) {
      throw new InvalidInputException("mu must be a finite number, not " + mu);
    }
    // A label and an array header cost about 120 bytes a line.
    Memory.onHeap(8.0 * rows * columns + 120.0 * rows + 120.0 * columns)
        .require("a " + rows + " x " + columns + " table");
  }
}
