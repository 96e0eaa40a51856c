package dev.quartic.proof;

/**
 * One block of a certificate: the matrix LLᵀ, which is positive semidefinite whatever L is.
 *
 * @param rows the set of at most two vertices that each row stands for
 * @param factor the rows of L, with trailing zeros left out
 */
@SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
public record Square(int[][] rows, long[][] factor) {
  /**
   * Every integer of a certificate has at most this many bits, so that any JSON reader keeps it.
   */
  public static final int BITS = 50;
}
