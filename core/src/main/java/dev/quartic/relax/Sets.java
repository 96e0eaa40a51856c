package dev.quartic.relax;

/** Sets of at most four vertices in one word: 16 bits each, the largest lowest, and 0 for none. */
final class Sets {
  static final long EMPTY = 0;
  static final int VERTEX_LIMIT = 0xFFFF;

  private static final int BITS = 16;

  private Sets() {}

  static long of(int vertex) {
    return vertex + 1L;
  }

  static long of(int u, int v) {
    return union(of(u), of(v));
  }

  static int size(long set) {
    return Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(set), BITS);
  }

  /** The member with this many larger ones. */
  static int member(long set, int rank) {
    return (int) (set >>> (BITS * rank) & VERTEX_LIMIT) - 1;
  }

  /** The members in increasing order. */
  static int[] members(long set) {
    int[] members = new int[size(set)];
    for (int rank = 0; rank < members.length; rank++) {
      members[members.length - 1 - rank] = member(set, rank);
    }
    return members;
  }

  static long union(long first, long second) {
    long union = EMPTY;
    long a = first;
    long b = second;
    for (int shift = 0; (a | b) != EMPTY; shift += BITS) {
      long fromA = a & VERTEX_LIMIT;
      long fromB = b & VERTEX_LIMIT;
      union |= Math.max(fromA, fromB) << shift;
      a >>>= fromA >= fromB ? BITS : 0;
      b >>>= fromB >= fromA ? BITS : 0;
    }
    return union;
  }
}
