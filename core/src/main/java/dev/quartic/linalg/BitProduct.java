package dev.quartic.linalg;

import dev.quartic.graph.BitBlocks;
import dev.quartic.graph.Bits;
import java.util.Arrays;

/**
 * Multiplies a symmetric matrix of bits by a vector of integers, exactly, without unpacking it.
 *
 * <p>Each integer is written with the fewest signed binary digits, and each digit adds one row to
 * counters that are held bit-sliced: a plane for each binary place. Carry-save addition (Harley and
 * Seal) then costs about five logical operations for each word of a row, whatever its 64 entries.
 * An object serves one thread.
 */
public final class BitProduct {
  /** The planes below this count positive digits, and the others negative ones. */
  private static final int NEGATIVE = 32;

  private static final int BATCH = 4;

  private final long[][] rows;
  private final long[] zeros;
  private final long[][] planes = new long[Long.SIZE][];
  private final long[][] waiting = new long[Long.SIZE * BATCH][];
  private final long[][] carries = new long[Long.SIZE * BATCH][];
  private final int[] waitingCount = new int[Long.SIZE];

  /** The rows are {@link Bits}, and are not copied. */
  public BitProduct(long[][] rows) {
    this.rows = rows;
    zeros = new long[Bits.words(rows.length)];
    Arrays.setAll(planes, place -> zeros.clone());
  }

  /** Overwrites y with the product. The sizes of x's entries must add up to less than 2²⁸. */
  public void multiply(int[] x, int[] y) {
    long total = 0;
    for (int entry : x) {
      total += Math.abs((long) entry);
    }
    if (total >= 1 << 28) {
      throw new ArithmeticException("the counters would overflow");
    }
    for (int i = 0; i < rows.length; i++) {
      long triple = 3L * x[i];
      long digits = (triple & ~x[i]) >> 1 | (x[i] & ~triple) >> 1 << NEGATIVE;
      for (; digits != 0; digits &= digits - 1) {
        add(Long.numberOfTrailingZeros(digits), rows[i]);
      }
    }
    // The digits of one sign add up to less than twice the total.
    int places = Long.SIZE - Long.numberOfLeadingZeros(2 * total);
    flush(0, places);
    flush(NEGATIVE, NEGATIVE + places);
    unpack(y);
  }

  private void add(int place, long[] row) {
    waiting[place * BATCH + waitingCount[place]++] = row;
    for (; waitingCount[place] == BATCH; place += 2) {
      waitingCount[place] = 0;
      int slot = (place + 2) * BATCH + waitingCount[place + 2]++;
      if (carries[slot] == null) {
        carries[slot] = zeros.clone();
      }
      waiting[slot] = carries[slot];
      int at = place * BATCH;
      addFour(
          waiting[at],
          waiting[at + 1],
          waiting[at + 2],
          waiting[at + 3],
          planes[place],
          planes[place + 1],
          carries[slot]);
    }
  }

  /** Three full adders: adds four rows to the ones and twos, and writes out the fours. */
  private static void addFour(
      long[] a, long[] b, long[] c, long[] d, long[] ones, long[] twos, long[] fours) {
    for (int i = 0; i < ones.length; i++) {
      long one = ones[i];
      long ab = a[i] ^ b[i];
      long first = (a[i] & b[i]) | (ab & one);
      one ^= ab;
      long cd = c[i] ^ d[i];
      long second = (c[i] & d[i]) | (cd & one);
      long two = twos[i];
      long both = first ^ second;
      ones[i] = one ^ cd;
      twos[i] = two ^ both;
      fours[i] = (first & second) | (both & two);
    }
  }

  /** Completes the batches. What is carried beyond the last place is zero. */
  private void flush(int first, int end) {
    for (int place = first; place < end; place++) {
      while (waitingCount[place] != 0) {
        add(place, zeros);
      }
    }
    Arrays.fill(waitingCount, end, first + NEGATIVE, 0);
  }

  /** Reads the counters off, and leaves them at zero. */
  private void unpack(int[] y) {
    long[] block = new long[Long.SIZE];
    for (int word = 0; word < zeros.length; word++) {
      for (int place = 0; place < Long.SIZE; place++) {
        block[place] = planes[place][word];
        planes[place][word] = 0;
      }
      BitBlocks.transpose(block);
      for (int i = 0; i < Math.min(Long.SIZE, rows.length - word * Long.SIZE); i++) {
        y[word * Long.SIZE + i] = (int) block[i] - (int) (block[i] >>> NEGATIVE);
      }
    }
  }
}
