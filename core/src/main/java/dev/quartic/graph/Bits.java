package dev.quartic.graph;

import java.util.Arrays;

/** Vertex sets as bare words, for hot loops: v is bit {@code v % 64} of word {@code v / 64}. */
public final class Bits {
  private Bits() {}

  /** The length of a set of vertices below n. */
  public static int words(int n) {
    return Math.ceilDiv(n, Long.SIZE);
  }

  /** All vertices below n. */
  public static long[] full(int n) {
    long[] set = new long[words(n)];
    Arrays.fill(set, -1L);
    if (n % Long.SIZE != 0) {
      set[set.length - 1] = (1L << n) - 1;
    }
    return set;
  }

  public static boolean get(long[] set, int vertex) {
    return (set[vertex >>> 6] & (1L << vertex)) != 0;
  }

  public static void set(long[] set, int vertex) {
    set[vertex >>> 6] |= 1L << vertex;
  }

  public static void clear(long[] set, int vertex) {
    set[vertex >>> 6] &= ~(1L << vertex);
  }

  public static int count(long[] set) {
    int count = 0;
    for (long word : set) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** The number of members that two sets of the same length share. */
  public static int countCommon(long[] set, long[] other) {
    int count = 0;
    for (int word = 0; word < set.length; word++) {
      count += Long.bitCount(set[word] & other[word]);
    }
    return count;
  }

  /** The members in increasing order. */
  public static int[] members(long[] set) {
    int[] members = new int[count(set)];
    int size = 0;
    for (int index = 0; index < set.length; index++) {
      for (long word = set[index]; word != 0; word &= word - 1) {
        members[size++] = index * Long.SIZE + Long.numberOfTrailingZeros(word);
      }
    }
    return members;
  }
}
