package dev.quartic.submatrix;

import java.util.Arrays;

/**
 * A block of standardised cells.
 *
 * @param rows in increasing order
 * @param columns in increasing order; the rows again for a principal block
 * @param merit the score, lowered if the block is hardly above the mean
 */
@SuppressWarnings("ArrayRecordComponent") // Index sets are int arrays throughout the library.
public record Block(int[] rows, int[] columns, double sum, double score, double merit) {
  boolean beats(Block other) {
    return merit > other.merit;
  }

  boolean hasSameCells(Block other) {
    return Arrays.equals(rows, other.rows) && Arrays.equals(columns, other.columns);
  }
}
