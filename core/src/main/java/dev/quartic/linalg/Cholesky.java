package dev.quartic.linalg;

/** Cholesky factorisation, and the proof of positive definiteness that it gives. */
public final class Cholesky {
  private static final double UNIT_ROUNDOFF = 0x1p-53;

  private Cholesky() {}

  /**
   * Overwrites the lower triangle with L, where a = LLᵀ. Returns false, leaving rubbish, if a is
   * not numerically positive definite.
   */
  public static boolean factor(NativeMatrix a) {
    Blas.requireEqual(a.rows(), a.columns());
    if (OpenBlas.lapack(a.precision(), "potrf", 'L', a.rows(), a, a.stride()) != 0) {
      return false;
    }
    // OpenBLAS lets a NaN pass as a pivot.
    for (int i = 0; i < a.rows(); i++) {
      if (!Double.isFinite(a.get(i, i))) {
        return false;
      }
    }
    return true;
  }

  /** Makes nearly orthonormal columns orthonormal, or returns false. Overwrites the square work. */
  static boolean orthonormalise(NativeMatrix a, NativeMatrix work) {
    Blas.gram(1, Blas.Op.TRANSPOSED, a, 0, work);
    if (!factor(work)) {
      return false;
    }
    OpenBlas.blas(
        a.precision(),
        "trsm",
        'R',
        'L',
        'T',
        'N',
        a.rows(),
        a.columns(),
        1.0,
        work,
        work.stride(),
        a,
        a.stride());
    return true;
  }

  /** Overwrites b with a⁻¹b, given the factor of a. */
  public static void solve(NativeMatrix factor, NativeMatrix b) {
    Blas.requireEqual(factor.rows(), b.rows());
    OpenBlas.lapack(
        b.precision(), "potrs", 'L', b.rows(), b.columns(), factor, factor.stride(), b, b.stride());
  }

  /**
   * Returns true only if every symmetric matrix whose entries lie within the given relative error
   * of a's is positive definite, rounding included. False proves nothing. Overwrites a, which must
   * be in double precision.
   *
   * <p>A factorisation that runs to its end is exact for a + E with |E| ≤ γ|L||Lᵀ| and γ about (n +
   * 1)u, in any order of summation (Demmel's bound, as used in Rump's "Verification of positive
   * definiteness", 2006). So ‖E‖ ≤ γ·trace, and it is enough to factor a − cI for a larger c.
   * Scaling the diagonal into [1, 4) by powers of two is exact, keeps the trace small, and makes
   * underflow negligible beside c.
   */
  public static boolean provePositiveDefinite(NativeMatrix a, double relativeError) {
    if (a.precision() != Precision.DOUBLE) {
      throw new IllegalArgumentException("a proof needs double precision");
    }
    int n = a.rows();
    double[] scales = new double[n];
    for (int i = 0; i < n; i++) {
      if (!(a.get(i, i) >= Double.MIN_NORMAL)) {
        return false;
      }
      scales[i] = Math.scalb(1.0, -(Math.getExponent(a.get(i, i)) >> 1));
    }
    double[] column = new double[n];
    double trace = 0;
    for (int j = 0; j < n; j++) {
      a.read(j, j, column, j, n - j);
      for (int i = j; i < n; i++) {
        column[i] *= scales[i] * scales[j];
      }
      a.write(j, j, column, j, n - j);
      trace += column[j];
    }
    // The factor 2 covers second-order terms and this line's own rounding; the 8 covers
    // reciprocals in blocked code and the subtraction below.
    double margin = 2 * trace * ((n + 8) * UNIT_ROUNDOFF + relativeError);
    for (int i = 0; i < n; i++) {
      a.set(i, i, a.get(i, i) - margin);
    }
    return factor(a);
  }
}
