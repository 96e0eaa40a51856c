package dev.quartic.linalg;

import static dev.quartic.linalg.Blas.Op.PLAIN;
import static dev.quartic.linalg.Blas.Op.TRANSPOSED;

import java.lang.foreign.Arena;
import org.jspecify.annotations.Nullable;

/**
 * Follows the positive eigenvectors of a symmetric matrix that changes slowly and has few of them.
 * A step is a Rayleigh–Ritz projection and a first-order correction, for which the other
 * eigenvectors of the last full decomposition serve as an almost exact preconditioner. It takes
 * matrix products alone, and costs a fraction of a tridiagonal reduction.
 */
public final class Eigenspace {
  /** Past this share of the order, following costs too much. */
  private static final double WIDEST = 0.3;

  /** Some negative eigenvectors are followed too, since they may turn positive. */
  private static final int GUARD = 32;

  /** So are all that lie within this many steps of zero. */
  private static final double REACH = 2;

  /** A correction this large is no longer of first order. */
  private static final double LARGEST_CORRECTION = 0.3;

  private static final int LONGEST_LIFE = 25;

  private final int order;
  private final NativeMatrix basisStore;
  private final NativeMatrix workStore;
  private final double[] values;
  private NativeMatrix basis;
  private int width;
  private int life;

  public Eigenspace(Arena arena, int order) {
    this.order = order;
    basisStore = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
    workStore = NativeMatrix.allocate(arena, Precision.DOUBLE, order, 5 * (int) (WIDEST * order));
    basis = basisStore;
    values = new double[order];
  }

  public static double bytes(double order) {
    return (1 + 5 * WIDEST) * order * order * Double.BYTES;
  }

  /**
   * Starts from a reduced matrix, and returns F with FFᵀ its positive part; or returns null,
   * leaving the reduction unused, if too many eigenvalues could soon be positive.
   *
   * @param pace about how far the matrix moves in a step
   */
  public @Nullable NativeMatrix start(Spectrum spectrum, int rank, double pace) {
    width = Math.max(rank + GUARD, order - spectrum.countBelow(-Math.min(REACH * pace, 1e30)));
    if (width > (int) (WIDEST * order)) {
      return lose();
    }
    NativeMatrix vectors = spectrum.vectors(0, order, values);
    basis = basisStore.reshape(vectors.precision(), order, order);
    basis.copyFrom(vectors);
    life = LONGEST_LIFE;
    return Blas.scaleByRoots(vectors.columns(order - rank, rank), values, order - rank);
  }

  /** F with FFᵀ near the matrix's positive part, or null if that needs a fresh start. */
  public @Nullable NativeMatrix follow(NativeMatrix matrix) {
    if (life-- <= 0 || matrix.precision() != basis.precision()) {
      return lose();
    }
    NativeMatrix work = workStore.reshape(basis.precision(), order, 5 * width);
    NativeMatrix residual = work.columns(0, width);
    NativeMatrix ritz = work.columns(width, width);
    NativeMatrix correction = work.columns(2 * width, width);
    NativeMatrix coordinates = work.view(0, 3 * width, order - width, width);
    NativeMatrix small = work.view(0, 4 * width, width, width);
    NativeMatrix followed = basis.columns(order - width, width);
    NativeMatrix others = basis.columns(0, order - width);

    Blas.multiplySymmetric(matrix, followed, residual);
    Blas.multiply(1, TRANSPOSED, followed, PLAIN, residual, 0, small);
    Blas.multiply(-1, PLAIN, followed, PLAIN, small, 1, residual);
    double[] ritzValues = SymmetricEigen.decompose(small);
    int negative = 0;
    while (negative < width && ritzValues[negative] <= 0) {
      negative++;
    }
    Blas.multiply(1, PLAIN, followed, PLAIN, small, 0, ritz);
    Blas.multiply(1, PLAIN, residual, PLAIN, small, 0, correction);
    Blas.multiply(1, TRANSPOSED, others, PLAIN, correction, 0, coordinates);
    if (negative < GUARD / 2 || precondition(coordinates, ritzValues) > LARGEST_CORRECTION) {
      return lose();
    }
    Blas.multiply(1, PLAIN, others, PLAIN, coordinates, 0, correction);
    addOrthogonalPart(correction, ritz, small);
    followed.copyFrom(correction);
    if (!Cholesky.orthonormalise(followed, small)) {
      return lose();
    }
    return Blas.scaleByRoots(correction.columns(negative, width - negative), ritzValues, negative);
  }

  /** Divides by the eigenvalue gaps, and returns the largest correction of a positive vector. */
  private double precondition(NativeMatrix coordinates, double[] ritzValues) {
    double[] column = new double[coordinates.rows()];
    double largest = 0;
    for (int j = 0; j < width; j++) {
      coordinates.read(0, j, column, 0, column.length);
      // A guard vector is treated as if at zero, since its own gap may vanish.
      double value = Math.max(0, ritzValues[j]);
      for (int i = 0; i < column.length; i++) {
        column[i] /= value - values[i];
      }
      coordinates.write(0, j, column, 0, column.length);
      double size = Vectors.norm(column);
      largest =
          Math.max(largest, Double.isFinite(size) ? (value > 0 ? size : 0) : Double.MAX_VALUE);
    }
    return largest;
  }

  /** Overwrites W with U + (I − UUᵀ)W, which is W − U(UᵀW − I). */
  private void addOrthogonalPart(NativeMatrix w, NativeMatrix u, NativeMatrix small) {
    Blas.multiply(1, TRANSPOSED, u, PLAIN, w, 0, small);
    for (int j = 0; j < width; j++) {
      small.set(j, j, small.get(j, j) - 1);
    }
    Blas.multiply(-1, PLAIN, u, PLAIN, small, 1, w);
  }

  private @Nullable NativeMatrix lose() {
    life = 0;
    return null;
  }
}
