package dev.quartic.sdp;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.quartic.linalg.Packed;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A symmetric matrix Σ y_j A_j that must be positive semidefinite. Unlike those of a {@link Block},
 * its entries are any linear forms in y.
 *
 * <p>Neighbouring rows may form classes: the orbits of a group that commutes with every A_j and
 * permutes the rows up to a phase. One row then stands for its class in the solver's dearest step.
 */
public final class LinearBlock {
  /** Collects the coefficients of the lower triangle in any order, each at most once. */
  public static final class Builder {
    private final IntArrayList variables = new IntArrayList();
    private final IntArrayList places = new IntArrayList();
    private final DoubleArrayList coefficients = new DoubleArrayList();

    public void add(int variable, int row, int column, double coefficient) {
      variables.add(variable);
      places.add(row << Short.SIZE | column);
      coefficients.add(coefficient);
    }

    /** The second argument holds the first row of each class, and then the block's order. */
    public LinearBlock build(int variableCount, int[] classStarts) {
      return new LinearBlock(this, variableCount, classStarts);
    }
  }

  final int[] classStarts;

  /** The coefficients of variable j are those from starts[j] up to starts[j + 1]. */
  final int[] starts;

  final char[] rows;
  final char[] columns;
  final double[] coefficients;

  private LinearBlock(Builder entries, int variableCount, int[] classStarts) {
    this.classStarts = classStarts;
    int count = entries.variables.size();
    starts = new int[variableCount + 1];
    for (int e = 0; e < count; e++) {
      starts[entries.variables.get(e) + 1]++;
    }
    for (int j = 0; j < variableCount; j++) {
      starts[j + 1] += starts[j];
    }
    rows = new char[count];
    columns = new char[count];
    coefficients = new double[count];
    int[] next = Arrays.copyOf(starts, variableCount);
    for (int e = 0; e < count; e++) {
      int at = next[entries.variables.get(e)]++;
      rows[at] = (char) (entries.places.get(e) >>> Short.SIZE);
      columns[at] = (char) entries.places.get(e);
      coefficients[at] = entries.coefficients.get(e);
    }
  }

  public int order() {
    return classStarts[classCount()];
  }

  public int classCount() {
    return classStarts.length - 1;
  }

  /** The number of coefficients in the lower triangle. */
  public int size() {
    return coefficients.length;
  }

  /** The block at y, {@link Packed}. */
  public double[] at(double[] y) {
    int order = order();
    double[] matrix = new double[Packed.length(order)];
    for (int j = 0; j < y.length; j++) {
      for (int e = starts[j]; e < starts[j + 1]; e++) {
        matrix[Packed.index(order, rows[e], columns[e])] += coefficients[e] * y[j];
      }
    }
    return matrix;
  }

  /** The inner product of each A_j with a packed matrix. */
  double[] products(double[] matrix) {
    int order = order();
    double[] products = new double[starts.length - 1];
    for (int j = 0; j < products.length; j++) {
      double sum = 0;
      for (int e = starts[j]; e < starts[j + 1]; e++) {
        sum +=
            (rows[e] == columns[e] ? 1 : 2)
                * coefficients[e]
                * matrix[Packed.index(order, rows[e], columns[e])];
      }
      products[j] = sum;
    }
    return products;
  }

  /** The trace of the block at y. */
  double trace(double[] y) {
    double[] matrix = at(y);
    return IntStream.range(0, order()).mapToDouble(i -> matrix[Packed.index(order(), i, i)]).sum();
  }
}
