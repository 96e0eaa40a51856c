package dev.quartic.linalg;

import java.lang.foreign.Arena;

/** Lower triangular factors. */
public final class Triangular {
  private static final int PANEL = 64;

  private Triangular() {}

  /**
   * Overwrites the lower triangle of a square a with an L for which LLᵀ = aaᵀ, and leaves rubbish
   * above it. Unlike a Cholesky factorisation of the product, this cannot fail.
   */
  public static void reduce(NativeMatrix a) {
    int n = a.rows();
    Blas.requireEqual(n, a.columns());
    try (Arena arena = Arena.ofConfined()) {
      NativeMatrix reflectors = NativeMatrix.allocate(arena, a.precision(), n, 1);
      NativeMatrix work = NativeMatrix.allocate(arena, a.precision(), PANEL * n, 1);
      OpenBlas.lapack(a.precision(), "gelqf", n, n, a, a.stride(), reflectors, work, work.rows());
    }
  }

  /** Overwrites b with b·L, for the lower triangle L of a square matrix. */
  public static void multiplyRight(NativeMatrix b, NativeMatrix lower) {
    multiply('R', b.columns(), lower, b);
  }

  /** Overwrites b with L·b. */
  public static void multiplyLeft(NativeMatrix lower, NativeMatrix b) {
    multiply('L', b.rows(), lower, b);
  }

  private static void multiply(char side, int inner, NativeMatrix lower, NativeMatrix b) {
    Blas.requireEqual(inner, lower.rows());
    Blas.requireEqual(inner, lower.columns());
    OpenBlas.blas(
        b.precision(),
        "trmm",
        side,
        'L',
        'N',
        'N',
        b.rows(),
        b.columns(),
        1.0,
        lower,
        lower.stride(),
        b,
        b.stride());
  }

  /** Overwrites a vector x with op(L)⁻¹x, for the lower triangle L of a square matrix. */
  static void divide(Blas.Op op, NativeMatrix lower, NativeMatrix x) {
    Blas.requireEqual(x.rows(), lower.rows());
    Blas.requireEqual(x.rows(), lower.columns());
    char transposed = op == Blas.Op.PLAIN ? 'N' : 'T';
    OpenBlas.blas(
        x.precision(), "trsv", 'L', transposed, 'N', x.rows(), lower, lower.stride(), x, 1);
  }
}
