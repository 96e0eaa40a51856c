package dev.quartic.linalg;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * Part of the spectrum of a symmetric matrix, for callers that ask again and again. It owns its
 * workspace, so each thread needs its own. Reduction to tridiagonal form comes first; counting
 * eigenvalues is then almost free, and only the eigenvectors asked for are computed.
 */
public final class Spectrum {
  /** Bisection and inverse iteration beat divide and conquer for up to this share of vectors. */
  private static final double FEW = 0.2;

  private final NativeMatrix matrixStore;
  private final NativeMatrix vectorStore;
  private final NativeMatrix workStore;
  private final NativeMatrix columnStore;
  private final MemorySegment integers;

  private NativeMatrix matrix;
  private NativeMatrix diagonal;
  private NativeMatrix offDiagonal;
  private NativeMatrix reflectorScales;
  private NativeMatrix values;
  private NativeMatrix work;

  /** Workspace for matrices up to this order, in this precision or a lower one. */
  public Spectrum(Arena arena, Precision precision, int maxOrder) {
    matrixStore = NativeMatrix.allocate(arena, precision, maxOrder, maxOrder);
    vectorStore = NativeMatrix.allocate(arena, precision, maxOrder, maxOrder);
    workStore = NativeMatrix.allocate(arena, precision, workLength(maxOrder), 1);
    columnStore = NativeMatrix.allocate(arena, precision, maxOrder, 4);
    integers = arena.allocate(JAVA_INT, 8L * maxOrder + 8);
    matrix = matrixStore;
    diagonal = offDiagonal = reflectorScales = values = work = workStore;
  }

  public static double bytes(Precision precision, double order) {
    return 3 * order * order * precision.bytes();
  }

  /** The matrix to fill before {@link #reduce}. Earlier eigenvectors stay intact. */
  public NativeMatrix input(Precision precision, int order) {
    matrix = matrixStore.reshape(precision, order, order);
    return matrix;
  }

  /** Reduces the input to tridiagonal form, overwriting it. */
  public void reduce() {
    Precision precision = matrix.precision();
    int n = matrix.rows();
    NativeMatrix columns = columnStore.reshape(precision, n, 4);
    diagonal = columns.columns(0, 1);
    offDiagonal = columns.columns(1, 1);
    reflectorScales = columns.columns(2, 1);
    values = columns.columns(3, 1);
    work = workStore.reshape(precision, workLength(n), 1);
    OpenBlas.lapack(
        precision,
        "sytrd",
        'L',
        n,
        matrix,
        n,
        diagonal,
        offDiagonal,
        reflectorScales,
        work,
        work.rows());
  }

  /** How many eigenvalues lie below the bound, by Sturm's sequence. */
  public int countBelow(double bound) {
    int count = 0;
    double pivot = 1;
    for (int i = 0; i < matrix.rows(); i++) {
      double coupling = i == 0 ? 0 : offDiagonal.get(i - 1, 0);
      pivot = diagonal.get(i, 0) - bound - coupling * coupling / pivot;
      pivot = pivot == 0 ? -Double.MIN_NORMAL : pivot;
      count += pivot < 0 ? 1 : 0;
    }
    return count;
  }

  /** The smallest eigenvalue of a {@link Packed} matrix; NaN on failure. */
  public double smallest(Precision precision, double[] packed, int order) {
    Packed.unpack(packed, 0, input(precision, order));
    reduce();
    return bisect(0, 1) ? values.get(0, 0) : Double.NaN;
  }

  /**
   * The eigenvectors of {@code count} eigenvalues, from the {@code first} smallest on, as columns
   * in any order. Their eigenvalues go to the given array. Ends the use of this reduction.
   */
  public NativeMatrix vectors(int first, int count, double[] eigenvalues) {
    Precision precision = matrix.precision();
    int n = matrix.rows();
    NativeMatrix all = vectorStore.reshape(precision, n, n);
    NativeMatrix wanted;
    if (count <= FEW * n && bisect(first, count) && iterateInversely(count, all)) {
      wanted = all.columns(0, count);
      values.read(0, 0, eigenvalues, 0, count);
    } else {
      if (OpenBlas.lapack(
              precision,
              "stedc",
              'I',
              n,
              diagonal,
              offDiagonal,
              all,
              n,
              work,
              work.rows(),
              integers,
              5 * n + 3)
          != 0) {
        throw new ArithmeticException("the eigenvalues did not converge");
      }
      wanted = all.columns(first, count);
      diagonal.read(first, 0, eigenvalues, 0, count);
    }
    OpenBlas.lapack(
        precision,
        "ormtr",
        'L',
        'L',
        'N',
        n,
        count,
        matrix,
        n,
        reflectorScales,
        wanted,
        n,
        work,
        work.rows());
    return wanted;
  }

  private boolean bisect(int first, int count) {
    return OpenBlas.lapack(
            matrix.precision(),
            "stebz",
            'I',
            'B',
            matrix.rows(),
            0.0,
            0.0,
            first + 1,
            first + count,
            0.0,
            diagonal,
            offDiagonal,
            0,
            0,
            values,
            integers(0),
            integers(1),
            work,
            integers(3))
        == 0;
  }

  private boolean iterateInversely(int count, NativeMatrix vectors) {
    int n = matrix.rows();
    return OpenBlas.lapack(
            matrix.precision(),
            "stein",
            n,
            diagonal,
            offDiagonal,
            count,
            values,
            integers(0),
            integers(1),
            vectors,
            n,
            work,
            integers(3),
            integers(2))
        == 0;
  }

  private MemorySegment integers(int slot) {
    return integers.asSlice((long) slot * matrix.rows() * Integer.BYTES);
  }

  private static int workLength(int order) {
    return Math.toIntExact((long) order * order + 70L * order + 4200);
  }
}
