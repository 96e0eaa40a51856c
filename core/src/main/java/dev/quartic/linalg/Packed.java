package dev.quartic.linalg;

/** Symmetric matrices on the heap: the lower triangle, column after column, in a bare array. */
public final class Packed {
  private Packed() {}

  public static int length(int order) {
    return Math.toIntExact((long) order * (order + 1) / 2);
  }

  /** Where an entry lies, for {@code row >= column}. */
  public static int index(int order, int row, int column) {
    return (int) ((long) column * (2L * order - column - 1) / 2) + row;
  }

  public static void addToDiagonal(double[] packed, int order, double shift) {
    for (int i = 0; i < order; i++) {
      packed[index(order, i, i)] += shift;
    }
  }

  /** Multiplies entry (i, j) of a packed matrix, which starts at an offset, by factors i and j. */
  public static void congruence(double[] matrix, int offset, double[] factors) {
    int order = factors.length;
    for (int j = 0, start = offset; j < order; start += order - ++j) {
      for (int i = j; i < order; i++) {
        matrix[start + i] *= factors[i] * factors[j];
      }
    }
  }

  /** Copies the matrix that starts at an offset into the lower triangle of a square one. */
  public static void unpack(double[] packed, int offset, NativeMatrix square) {
    int order = square.rows();
    for (int column = 0, at = offset; column < order; at += order - column++) {
      square.write(column, column, packed, at, order - column);
    }
  }

  /** Adds the lower triangle of a square matrix to the matrix that starts at an offset. */
  public static void add(NativeMatrix square, double[] packed, int offset) {
    int order = square.rows();
    double[] values = new double[order];
    for (int column = 0, at = offset; column < order; at += order - column++) {
      square.read(column, column, values, 0, order - column);
      for (int i = 0; i < order - column; i++) {
        packed[at + i] += values[i];
      }
    }
  }
}
