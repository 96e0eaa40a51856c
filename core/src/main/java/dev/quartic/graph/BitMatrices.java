package dev.quartic.graph;

/** Whole-matrix operations on square arrays of {@link Bits}, in tiles of 64 by 64. */
final class BitMatrices {
  private BitMatrices() {}

  /** Replaces the matrix by its union with its transpose, or by the intersection. */
  static void symmetrise(long[][] rows, boolean intersect) {
    long[] tile = new long[Long.SIZE];
    for (int i = 0; i < Bits.words(rows.length); i++) {
      for (int j = 0; j <= i; j++) {
        mirror(rows, i, j, intersect, tile);
        if (j != i) {
          mirror(rows, j, i, intersect, tile);
        }
      }
    }
  }

  /** Combines the transpose of tile (i, j) into tile (j, i). */
  private static void mirror(long[][] rows, int i, int j, boolean intersect, long[] tile) {
    for (int k = 0; k < Long.SIZE; k++) {
      tile[k] = i * Long.SIZE + k < rows.length ? rows[i * Long.SIZE + k][j] : 0;
    }
    BitBlocks.transpose(tile);
    for (int k = 0; k < Long.SIZE && j * Long.SIZE + k < rows.length; k++) {
      long[] row = rows[j * Long.SIZE + k];
      row[i] = intersect ? row[i] & tile[k] : row[i] | tile[k];
    }
  }
}
