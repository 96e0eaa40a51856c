package dev.quartic.linalg;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** One thread's workspace for the lower triangle of a product, in single precision, on the heap. */
public final class LowerProduct {
  private static final int PANEL = 48;

  private final MemorySegment right;
  private final MemorySegment product;

  public LowerProduct(int largestOrder, Arena arena) {
    right = arena.allocate(JAVA_FLOAT, (long) largestOrder * largestOrder);
    product = arena.allocate(JAVA_FLOAT, (long) largestOrder * largestOrder);
  }

  /** Fills the lower triangle of a column-major result with a square matrix times these rows. */
  public void multiply(NativeMatrix left, float[][] rows, float[] result) {
    int n = left.rows();
    Blas.requireEqual(n, left.columns());
    for (int k = 0; k < n; k++) {
      MemorySegment.copy(rows[k], 0, right, JAVA_FLOAT, offset(n, 0, k), n);
    }
    for (int first = 0; first < n; first += PANEL) {
      OpenBlas.blas(
          Precision.SINGLE,
          "gemm",
          'N',
          'T',
          n - first,
          Math.min(PANEL, n - first),
          n,
          1.0,
          left.view(first, 0, n - first, n),
          left.stride(),
          right.asSlice(offset(n, first, 0)),
          n,
          0.0,
          product.asSlice(offset(n, first, first)),
          n);
    }
    for (int j = 0; j < n; j++) {
      MemorySegment.copy(product, JAVA_FLOAT, offset(n, j, j), result, j * n + j, n - j);
    }
  }

  private static long offset(int order, int row, int column) {
    return ((long) column * order + row) * Float.BYTES;
  }
}
