package dev.quartic.proof;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** An exact 128-bit sum for each set of at most four vertices. Overflow throws. */
final class Sums {
  /** Receives a set, in increasing order, and its sum. */
  @FunctionalInterface
  interface Visitor {
    void visit(int[] set, BigInteger sum);
  }

  /** Each slot holds two words of key, then the high and the low word of the sum. */
  private static final int SLOT = 4;

  private long[] table = new long[64 * SLOT];
  private int used;

  /** Adds high·2⁶⁴ + low, with low unsigned, to the sum of the union of two sets. */
  void add(int[] a, int[] b, long high, long low) {
    int[] union = new int[4];
    int size = 0;
    for (int i = 0; i < a.length + b.length; i++) {
      int entry = 1 + (i < a.length ? a[i] : b[i - a.length]);
      if (entry != union[0] && entry != union[1] && entry != union[2] && entry != union[3]) {
        union[size++] = entry;
      }
    }
    Arrays.sort(union);
    // The sign bit marks a slot as taken, even for the empty set.
    int slot =
        find(Long.MIN_VALUE | (long) union[0] << 32 | union[1], (long) union[2] << 32 | union[3]);
    table[slot + 3] += low;
    int carry = Long.compareUnsigned(table[slot + 3], low) < 0 ? 1 : 0;
    table[slot + 2] = Math.addExact(Math.addExact(table[slot + 2], high), carry);
  }

  void add(int[] a, int[] b, BigInteger value) {
    add(a, b, value.shiftRight(Long.SIZE).longValueExact(), value.longValue());
  }

  /** The number high·2⁶⁴ + low, with low unsigned. */
  static BigInteger value(long high, long low) {
    return new BigInteger(ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array());
  }

  void forEach(Visitor visitor) {
    for (int slot = 0; slot < table.length; slot += SLOT) {
      if (table[slot] != 0) {
        visitor.visit(
            members(table[slot] & Long.MAX_VALUE, table[slot + 1]),
            value(table[slot + 2], table[slot + 3]));
      }
    }
  }

  private static int[] members(long first, long second) {
    int[] all = {
      (int) (first >>> 32) - 1, (int) first - 1, (int) (second >>> 32) - 1, (int) second - 1
    };
    int from = 0;
    while (from < all.length && all[from] < 0) {
      from++;
    }
    return Arrays.copyOfRange(all, from, all.length);
  }

  private int find(long first, long second) {
    if (used > table.length / SLOT / 3 * 2) {
      grow();
    }
    long hash = (first * 0x9E3779B97F4A7C15L + second) * 0xBF58476D1CE4E5B9L;
    int slot = (int) (hash >>> 32) * SLOT & (table.length - 1);
    while (table[slot] != 0 && (table[slot] != first || table[slot + 1] != second)) {
      slot = (slot + SLOT) & (table.length - 1);
    }
    if (table[slot] == 0) {
      table[slot] = first;
      table[slot + 1] = second;
      used++;
    }
    return slot;
  }

  private void grow() {
    long[] old = table;
    table = new long[Math.multiplyExact(old.length, 2)];
    used = 0;
    for (int slot = 0; slot < old.length; slot += SLOT) {
      if (old[slot] != 0) {
        System.arraycopy(old, slot, table, find(old[slot], old[slot + 1]), SLOT);
      }
    }
  }
}
