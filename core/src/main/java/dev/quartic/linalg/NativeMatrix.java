package dev.quartic.linalg;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/**
 * A column-major matrix outside the heap, or a view of part of one. It lives as long as its arena.
 * A vector is a matrix with one column.
 */
public final class NativeMatrix {
  private static final int ALIGNMENT = 64;
  private static final int STAGED = 4096;
  private static final ThreadLocal<float[]> STAGING =
      ThreadLocal.withInitial(() -> new float[STAGED]);

  private final MemorySegment data;
  private final Precision precision;
  private final int rows;
  private final int columns;
  private final int stride;

  private NativeMatrix(MemorySegment data, Precision precision, int rows, int columns, int stride) {
    this.data = data;
    this.precision = precision;
    this.rows = rows;
    this.columns = columns;
    this.stride = Math.max(1, stride);
  }

  /** A matrix of zeros. */
  public static NativeMatrix allocate(Arena arena, Precision precision, int rows, int columns) {
    MemorySegment data = arena.allocate((long) rows * columns * precision.bytes(), ALIGNMENT);
    return new NativeMatrix(data, precision, rows, columns, rows);
  }

  public Precision precision() {
    return precision;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  /** A view of a rectangle of this matrix. */
  public NativeMatrix view(int firstRow, int firstColumn, int rowCount, int columnCount) {
    Objects.checkFromIndexSize(firstRow, rowCount, rows);
    Objects.checkFromIndexSize(firstColumn, columnCount, columns);
    long offset = Math.min(offset(firstRow, firstColumn), data.byteSize());
    return new NativeMatrix(data.asSlice(offset), precision, rowCount, columnCount, stride);
  }

  /** A view of some neighbouring columns. */
  public NativeMatrix columns(int first, int count) {
    return view(0, first, rows, count);
  }

  /** The start of this matrix's storage as a matrix of another shape and precision. */
  public NativeMatrix reshape(Precision newPrecision, int rowCount, int columnCount) {
    MemorySegment start = data.asSlice(0, (long) rowCount * columnCount * newPrecision.bytes());
    return new NativeMatrix(start, newPrecision, rowCount, columnCount, rowCount);
  }

  public double get(int row, int column) {
    return precision == Precision.SINGLE
        ? data.get(JAVA_FLOAT, offset(row, column))
        : data.get(JAVA_DOUBLE, offset(row, column));
  }

  public void set(int row, int column, double value) {
    if (precision == Precision.SINGLE) {
      data.set(JAVA_FLOAT, offset(row, column), (float) value);
    } else {
      data.set(JAVA_DOUBLE, offset(row, column), value);
    }
  }

  /** Copies {@code count} values into a column, from the given row down. */
  public void write(int row, int column, double[] source, int from, int count) {
    if (precision == Precision.DOUBLE) {
      MemorySegment.copy(source, from, data, JAVA_DOUBLE, offset(row, column), count);
      return;
    }
    // Converting between arrays vectorises; converting into a segment does not.
    float[] narrowed = staging(count);
    for (int i = 0; i < count; i++) {
      narrowed[i] = (float) source[from + i];
    }
    MemorySegment.copy(narrowed, 0, data, JAVA_FLOAT, offset(row, column), count);
  }

  /** Copies {@code count} values out of a column, from the given row down. */
  public void read(int row, int column, double[] target, int from, int count) {
    if (precision == Precision.DOUBLE) {
      MemorySegment.copy(data, JAVA_DOUBLE, offset(row, column), target, from, count);
      return;
    }
    float[] narrow = staging(count);
    MemorySegment.copy(data, JAVA_FLOAT, offset(row, column), narrow, 0, count);
    for (int i = 0; i < count; i++) {
      target[from + i] = narrow[i];
    }
  }

  /** Sets every entry to zero. */
  public void clear() {
    OpenBlas.blas(precision, "laset", 'A', rows, columns, 0.0, 0.0, this, stride);
  }

  /** Overwrites this matrix with one of the same shape and precision. */
  public void copyFrom(NativeMatrix source) {
    Blas.requireEqual(rows, source.rows);
    Blas.requireEqual(columns, source.columns);
    OpenBlas.blas(precision, "lacpy", 'A', rows, columns, source, source.stride, this, stride);
  }

  int stride() {
    return stride;
  }

  long address(Precision expected) {
    if (precision != expected || !data.scope().isAlive()) {
      throw new IllegalArgumentException("the matrix is freed, or is not in " + expected);
    }
    return data.address();
  }

  private static float[] staging(int count) {
    return count <= STAGED ? STAGING.get() : new float[count];
  }

  private long offset(int row, int column) {
    return ((long) column * stride + row) * precision.bytes();
  }
}
