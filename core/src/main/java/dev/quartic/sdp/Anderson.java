package dev.quartic.sdp;

import static dev.quartic.linalg.Blas.Op.PLAIN;
import static dev.quartic.linalg.Blas.Op.TRANSPOSED;
import static dev.quartic.linalg.Precision.DOUBLE;
import static dev.quartic.linalg.Precision.SINGLE;

import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Cholesky;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;

/**
 * Anderson acceleration (type II) of the iteration v ← v + r(v). An extrapolation that raises the
 * residual is taken back. The history holds only differences, so single precision serves it at any
 * accuracy.
 */
final class Anderson {
  private interface Pass {
    void run(int worker, int from, int count);
  }

  private static final int MEMORY = 8;

  /**
   * Weighs the length of an extrapolation against what it cancels. While the point drifts the
   * residual is constant, and without this the fit would undo the drift.
   */
  private static final double REGULARISATION = 1e-4;

  private static final double TOLERATED_GROWTH = 2;

  /** Values are converted in pieces that stay in the first-level cache. */
  private static final int PIECE = 1024;

  /** A thread is woken only for this many values. */
  private static final int SHARE = 32 * PIECE;

  static final int NATIVE_BYTES_PER_ENTRY = (2 * MEMORY + 1) * Float.BYTES;

  private final NativeMatrix residualChanges;
  private final NativeMatrix imageChanges;
  private final NativeMatrix scratch;
  private final NativeMatrix coefficients;
  private final NativeMatrix system;
  private final double[][] gram = new double[MEMORY][MEMORY];
  private final double[] lengths = new double[MEMORY];
  private final double[] overlaps = new double[MEMORY];
  private final double[] lastResidual;
  private final double[] lastImage;
  private final double[][] pieces;
  private final Run run;
  private double lastNorm;
  private int steps;

  Anderson(Arena arena, int length, Run run) {
    this.run = run;
    pieces = new double[run.threads()][PIECE];
    residualChanges = NativeMatrix.allocate(arena, SINGLE, length, MEMORY);
    imageChanges = NativeMatrix.allocate(arena, SINGLE, length, MEMORY);
    scratch = NativeMatrix.allocate(arena, SINGLE, length, 1);
    coefficients = NativeMatrix.allocate(arena, SINGLE, MEMORY, 1);
    system = NativeMatrix.allocate(arena, DOUBLE, MEMORY, MEMORY + 1);
    lastResidual = new double[length];
    lastImage = new double[length];
  }

  /** Forgets the history, as when the map changes. */
  void reset() {
    steps = 0;
  }

  /** Overwrites the point with the next one, given its residual and that residual's norm. */
  void advance(double[] point, double[] residual, double norm) {
    if (steps > 1 && !(norm <= TOLERATED_GROWTH * lastNorm)) {
      System.arraycopy(lastImage, 0, point, 0, point.length);
      reset();
      return;
    }
    int slot = Math.floorMod(steps - 1, MEMORY);
    int used = Math.min(steps++, MEMORY);
    lastNorm = norm;
    inPieces(point.length, (worker, from, count) -> record(point, residual, from, count, slot));

    if (used > 0 && fitCoefficients(slot, used)) {
      Blas.multiply(
          -1,
          PLAIN,
          imageChanges.columns(0, used),
          PLAIN,
          coefficients.view(0, 0, used, 1),
          0,
          scratch);
      inPieces(
          point.length, (worker, from, count) -> extrapolate(point, from, count, pieces[worker]));
    }
  }

  private void inPieces(int length, Pass pass) {
    run.parallel(
        Math.ceilDiv(length, SHARE),
        (worker, share) -> {
          for (int from = share * SHARE;
              from < Math.min(length, (share + 1L) * SHARE);
              from += PIECE) {
            pass.run(worker, from, Math.min(PIECE, length - from));
          }
        });
  }

  private void record(double[] point, double[] residual, int from, int count, int slot) {
    for (int i = from; i < from + count; i++) {
      point[i] += residual[i];
    }
    storeChange(point, lastImage, from, count, imageChanges, slot);
    storeChange(residual, lastResidual, from, count, residualChanges, slot);
    scratch.write(from, 0, residual, from, count);
  }

  private static void storeChange(
      double[] now, double[] last, int from, int count, NativeMatrix history, int slot) {
    for (int i = from; i < from + count; i++) {
      last[i] = now[i] - last[i];
    }
    history.write(from, slot, last, from, count);
    System.arraycopy(now, from, last, from, count);
  }

  private void extrapolate(double[] point, int from, int count, double[] piece) {
    scratch.read(from, 0, piece, 0, count);
    for (int i = 0; i < count; i++) {
      point[from + i] += piece[i];
    }
  }

  /** Least squares for the combination of past changes that best cancels the residual. */
  private boolean fitCoefficients(int slot, int used) {
    NativeMatrix products = coefficients.view(0, 0, used, 1);
    gram[slot][slot] = squaredNorm(residualChanges.columns(slot, 1));
    lengths[slot] = gram[slot][slot] + squaredNorm(imageChanges.columns(slot, 1));
    Blas.multiply(1, TRANSPOSED, residualChanges.columns(0, used), PLAIN, scratch, 0, products);
    NativeMatrix normal = system.view(0, 0, used, used);
    NativeMatrix solution = system.view(0, MEMORY, used, 1);
    for (int i = 0; i < used; i++) {
      // The newest change is the difference of two residuals, so its products come for free.
      if (i != slot) {
        gram[i][slot] = gram[slot][i] = products.get(i, 0) - overlaps[i];
      }
      overlaps[i] = products.get(i, 0);
      solution.set(i, 0, overlaps[i]);
    }
    for (int i = 0; i < used; i++) {
      for (int j = 0; j <= i; j++) {
        normal.set(i, j, gram[i][j] + (i == j ? REGULARISATION * lengths[i] : 0));
      }
    }
    if (!Cholesky.factor(normal)) {
      reset();
      return false;
    }
    Cholesky.solve(normal, solution);
    for (int i = 0; i < used; i++) {
      products.set(i, 0, solution.get(i, 0));
    }
    return true;
  }

  private double squaredNorm(NativeMatrix column) {
    Blas.multiply(1, TRANSPOSED, column, PLAIN, column, 0, coefficients.view(0, 0, 1, 1));
    return coefficients.get(0, 0);
  }
}
