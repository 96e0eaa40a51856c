package dev.quartic.graph;

/** Word-parallel rearrangements of bit matrices. Internal. */
public final class BitBlocks {
  private BitBlocks() {}

  /** Transposes a 64 × 64 matrix: swaps its off-diagonal quarters, then those of each quarter. */
  public static void transpose(long[] block) {
    // Constant arguments let the compiler unroll each stage.
    swapQuarters(block, 32, 0x00000000FFFFFFFFL);
    swapQuarters(block, 16, 0x0000FFFF0000FFFFL);
    swapQuarters(block, 8, 0x00FF00FF00FF00FFL);
    swapQuarters(block, 4, 0x0F0F0F0F0F0F0F0FL);
    swapQuarters(block, 2, 0x3333333333333333L);
    swapQuarters(block, 1, 0x5555555555555555L);
  }

  private static void swapQuarters(long[] block, int width, long mask) {
    for (int pair = 0; pair < Long.SIZE / 2; pair++) {
      int i = pair + (pair & -width);
      long swap = ((block[i] >>> width) ^ block[i + width]) & mask;
      block[i] ^= swap << width;
      block[i + width] ^= swap;
    }
  }

  /** Copies the bits of a row that the mask selects, closing the gaps between them. */
  public static void compress(long[] source, int from, long[] mask, long[] target, int to) {
    long pending = 0;
    int filled = 0;
    for (int word = 0; word < mask.length; word++) {
      long bits = Long.compress(source[from + word], mask[word]);
      int count = Long.bitCount(mask[word]);
      pending |= bits << filled;
      if (filled + count >= Long.SIZE) {
        target[to++] = pending;
        pending = bits >>> 1 >>> (Long.SIZE - 1 - filled);
      }
      filled = (filled + count) & (Long.SIZE - 1);
    }
    if (filled > 0) {
      target[to] = pending;
    }
  }

  /** Replaces a square matrix by its union with its transpose, or by the intersection. */
  public static void symmetrise(long[][] rows, boolean intersect) {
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
