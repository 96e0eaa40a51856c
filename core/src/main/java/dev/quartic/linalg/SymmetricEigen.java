package dev.quartic.linalg;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Dense symmetric eigenproblems, for callers that solve one now and then. */
public final class SymmetricEigen {
  private SymmetricEigen() {}

  /** The eigenvalues in increasing order. Leaves rubbish in a. */
  public static double[] values(NativeMatrix a) {
    return divideAndConquer(a, 'N', 64L * a.rows() + 1);
  }

  /** The eigenvalues in increasing order. Overwrites a with the eigenvectors, as columns. */
  public static double[] decompose(NativeMatrix a) {
    long n = a.rows();
    return divideAndConquer(a, 'V', 2 * n * n + 70 * n + 4200);
  }

  private static double[] divideAndConquer(NativeMatrix a, char job, long workSize) {
    int n = a.rows();
    Blas.requireEqual(n, a.columns());
    try (Arena arena = Arena.ofConfined()) {
      NativeMatrix values = NativeMatrix.allocate(arena, a.precision(), n, 1);
      NativeMatrix work = NativeMatrix.allocate(arena, a.precision(), Math.toIntExact(workSize), 1);
      MemorySegment indices = arena.allocate(JAVA_INT, 5L * n + 3);
      if (OpenBlas.lapack(
              a.precision(),
              "syevd",
              job,
              'L',
              n,
              a,
              a.stride(),
              values,
              work,
              work.rows(),
              indices,
              5 * n + 3)
          != 0) {
        throw new ArithmeticException("the eigenvalues did not converge");
      }
      double[] result = new double[n];
      values.read(0, 0, result, 0, n);
      return result;
    }
  }
}
