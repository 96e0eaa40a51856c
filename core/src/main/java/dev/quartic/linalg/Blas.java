package dev.quartic.linalg;

/** Matrix products. A symmetric matrix is its lower triangle; the rest is never read. */
public final class Blas {
  /** Whether an operand is used as it stands or transposed. */
  public enum Op {
    PLAIN('N'),
    TRANSPOSED('T');

    private final char code;

    Op(char code) {
      this.code = code;
    }

    private int rows(NativeMatrix matrix) {
      return this == PLAIN ? matrix.rows() : matrix.columns();
    }

    private int columns(NativeMatrix matrix) {
      return this == PLAIN ? matrix.columns() : matrix.rows();
    }
  }

  private Blas() {}

  /**
   * Sets how many cores each later call from this Java thread may use. Other threads, such as the
   * workers of a parallel loop or another solve, keep their own count, which starts at one.
   */
  public static void useThreads(int count) {
    OpenBlas.setThreads(count);
  }

  /** Overwrites c with alpha·op(a)·op(b) + beta·c. */
  public static void multiply(
      double alpha, Op opA, NativeMatrix a, Op opB, NativeMatrix b, double beta, NativeMatrix c) {
    int inner = opA.columns(a);
    requireEqual(inner, opB.rows(b));
    requireEqual(c.rows(), opA.rows(a));
    requireEqual(c.columns(), opB.columns(b));
    if (c.columns() == 1 && opB == Op.PLAIN && inner > 0) {
      OpenBlas.blas(
          c.precision(),
          "gemv",
          opA.code,
          a.rows(),
          a.columns(),
          alpha,
          a,
          a.stride(),
          b,
          1,
          beta,
          c,
          1);
    } else {
      OpenBlas.blas(
          c.precision(),
          "gemm",
          opA.code,
          opB.code,
          c.rows(),
          c.columns(),
          inner,
          alpha,
          a,
          a.stride(),
          b,
          b.stride(),
          beta,
          c,
          c.stride());
    }
  }

  /** Overwrites c with s·b, for a symmetric s. */
  public static void multiplySymmetric(NativeMatrix s, NativeMatrix b, NativeMatrix c) {
    requireEqual(s.rows(), b.rows());
    requireEqual(s.rows(), c.rows());
    requireEqual(b.columns(), c.columns());
    OpenBlas.blas(
        c.precision(),
        "symm",
        'L',
        'L',
        c.rows(),
        c.columns(),
        1.0,
        s,
        s.stride(),
        b,
        b.stride(),
        0.0,
        c,
        c.stride());
  }

  /** Overwrites the symmetric c with alpha·op(a)·op(a)ᵀ + beta·c. */
  public static void gram(double alpha, Op op, NativeMatrix a, double beta, NativeMatrix c) {
    requireEqual(c.rows(), op.rows(a));
    requireEqual(c.rows(), c.columns());
    OpenBlas.blas(
        c.precision(),
        "syrk",
        'L',
        op.code,
        c.rows(),
        op.columns(a),
        alpha,
        a,
        a.stride(),
        beta,
        c,
        c.stride());
  }

  /** Overwrites the symmetric c with op(a)·op(b)ᵀ + op(b)·op(a)ᵀ. */
  public static void symmetricProduct(Op op, NativeMatrix a, NativeMatrix b, NativeMatrix c) {
    requireEqual(a.rows(), b.rows());
    requireEqual(a.columns(), b.columns());
    requireEqual(c.rows(), op.rows(a));
    requireEqual(c.rows(), c.columns());
    OpenBlas.blas(
        c.precision(),
        "syr2k",
        'L',
        op.code,
        c.rows(),
        op.columns(a),
        1.0,
        a,
        a.stride(),
        b,
        b.stride(),
        0.0,
        c,
        c.stride());
  }

  /** Multiplies one column by a factor. */
  public static void scaleColumn(NativeMatrix a, int column, double factor) {
    OpenBlas.blas(a.precision(), "scal", a.rows(), factor, a.columns(column, 1), 1);
  }

  /** Multiplies column j by √|values[from + j]|, and returns the matrix. */
  public static NativeMatrix scaleByRoots(NativeMatrix a, double[] values, int from) {
    for (int j = 0; j < a.columns(); j++) {
      scaleColumn(a, j, Math.sqrt(Math.abs(values[from + j])));
    }
    return a;
  }

  /** Native code would read out of bounds, so shapes are checked here. */
  static void requireEqual(int expected, int actual) {
    if (expected != actual) {
      throw new IllegalArgumentException("dimensions differ: " + expected + " and " + actual);
    }
  }
}
