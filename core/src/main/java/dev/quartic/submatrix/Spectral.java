package dev.quartic.submatrix;

import dev.quartic.linalg.Lanczos;
import dev.quartic.run.Run;

/** The leading eigenvector of a symmetric table, or right singular vector of any other. */
final class Spectral {
  /** Only the order of the entries matters, and in noise no vector stands out to converge to. */
  private static final double TOLERANCE = 1e-3;

  private static final int MOST_PRODUCTS = 100;

  private Spectral() {}

  /** The vector's sign is arbitrary, so both of its ends are tried. */
  static Block search(Cells cells, Size size, Run run) {
    double[] vector =
        Lanczos.of(cells.columnCount(), (x, y) -> apply(cells, x, y))
            .tolerance(TOLERANCE)
            .maxProducts(MOST_PRODUCTS)
            .seed(run.seed())
            .stopWhen(run::shouldStop)
            .largest()
            .vector();
    Block one = Finder.round(cells, size, vector);
    for (int j = 0; j < vector.length; j++) {
      vector[j] = -vector[j];
    }
    Block other = Finder.round(cells, size, vector);
    return other.beats(one) ? other : one;
  }

  private static void apply(Cells cells, double[] x, double[] y) {
    if (cells.isPrincipal()) {
      multiply(cells.rows, x, y);
    } else {
      double[] between = new double[cells.rowCount()];
      multiply(cells.columns, x, between);
      multiply(cells.rows, between, y);
    }
  }

  private static void multiply(float[][] lines, double[] weights, double[] image) {
    float[] sum = new float[image.length];
    Sums.combine(lines, weights, 0, sum);
    for (int i = 0; i < sum.length; i++) {
      image[i] = sum[i];
    }
  }
}
