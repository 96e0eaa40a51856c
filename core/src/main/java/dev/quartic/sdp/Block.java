package dev.quartic.sdp;

import dev.quartic.linalg.Packed;

/**
 * A symmetric matrix of variables that must be positive semidefinite. Entry k of its lower triangle
 * lies at {@code rows[k] >= columns[k]} and holds {@code variables[k]}; all others are zero.
 *
 * @param rowKinds a number below {@link #KINDS} for each row; rows of a kind behave alike
 * @param rowScales the scaling that the solver starts from
 * @param nullVectors vectors that the matrix must map to zero
 */
@SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
public record Block(
    int[] rowKinds,
    double[] rowScales,
    int[] rows,
    int[] columns,
    int[] variables,
    double[][] nullVectors) {
  public static final int KINDS = 16;

  public int order() {
    return rowKinds.length;
  }

  /** The block at y, {@link Packed}. */
  public double[] at(double[] y) {
    double[] matrix = new double[Packed.length(order())];
    for (int k = 0; k < variables.length; k++) {
      matrix[position(k)] = y[variables[k]];
    }
    return matrix;
  }

  /** Adds to each variable's sum the entries of a packed matrix that lie where it does. */
  public void addEntries(double[] matrix, double[] sums) {
    for (int k = 0; k < variables.length; k++) {
      sums[variables[k]] += copies(k) * matrix[position(k)];
    }
  }

  Block withScales(double[] scales) {
    return new Block(rowKinds, scales.clone(), rows, columns, variables, nullVectors);
  }

  int position(int entry) {
    return Packed.index(order(), rows[entry], columns[entry]);
  }

  int copies(int entry) {
    return rows[entry] == columns[entry] ? 1 : 2;
  }
}
