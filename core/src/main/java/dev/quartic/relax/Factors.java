package dev.quartic.relax;

import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Cholesky;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Packed;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.Vectors;
import dev.quartic.proof.Square;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.List;

/** Rounds positive definite duals to integer factors. */
final class Factors {
  private Factors() {}

  /** The largest scale at which numbers up to this size still fit a certificate. */
  static int scaleFor(double largest) {
    return Square.BITS - 2 - Math.getExponent(largest);
  }

  /** No entry of a dual's factor is larger than this. */
  static double largestEntry(double[][] duals) {
    return Math.sqrt(Arrays.stream(duals).flatMapToDouble(Arrays::stream).max().orElse(0));
  }

  /** For each dual, an integer L with LLᵀ near the dual times the square of the multiplier. */
  static List<Square> round(Rung rung, double[][] duals, double multiplier, Run run) {
    Square[] squares = new Square[duals.length];
    Blas.useThreads(duals.length == 1 ? run.threads() : 1);
    run.parallel(
        duals.length,
        (worker, b) -> {
          int[][] rows =
              Arrays.stream(rung.blocks().get(b)).mapToObj(Sets::members).toArray(int[][]::new);
          squares[b] = new Square(rows, factor(duals[b], rows.length, multiplier));
        });
    return List.of(squares);
  }

  private static long[][] factor(double[] dual, int order, double multiplier) {
    try (Arena arena = Arena.ofConfined()) {
      NativeMatrix lower = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
      double shift = 0;
      do {
        if (!Double.isFinite(shift)) {
          throw new ArithmeticException("a dual has no Cholesky factor");
        }
        Packed.unpack(dual, 0, lower);
        for (int i = 0; i < order; i++) {
          lower.set(i, i, lower.get(i, i) + shift);
        }
        shift = shift == 0 ? 1e-14 * (1 + Vectors.norm(dual)) : 10 * shift;
      } while (!Cholesky.factor(lower));
      long[][] factor = new long[order][];
      for (int i = 0; i < order; i++) {
        factor[i] = new long[i + 1];
        for (int j = 0; j <= i; j++) {
          factor[i][j] = Math.round(multiplier * lower.get(i, j));
        }
      }
      return factor;
    }
  }
}
