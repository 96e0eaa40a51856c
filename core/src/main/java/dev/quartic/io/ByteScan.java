package dev.quartic.io;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Scans text eight bytes at a time, which spares the mispredicted branch at each token's end. */
final class ByteScan {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** Times a byte, this repeats it eight times. */
  private static final long EACH = 0x0101010101010101L;

  private static final long HIGH_BITS = EACH << 7;

  private ByteScan() {}

  /**
   * The first place in the range that holds either byte, given unsigned, or else the range's end.
   */
  static int indexOfEither(byte[] text, int from, int to, char one, char other) {
    int at = from;
    for (; at < to && at <= text.length - Long.BYTES; at += Long.BYTES) {
      long word = word(text, at);
      long found = zeroBytes(word ^ (one * EACH)) | zeroBytes(word ^ (other * EACH));
      if (found != 0) {
        return Math.min(to, at + (Long.numberOfTrailingZeros(found) >>> 3));
      }
    }
    while (at < to && text[at] != (byte) one && text[at] != (byte) other) {
      at++;
    }
    return Math.min(to, at);
  }

  /** The eight bytes from here, with the first in the lowest bits. */
  static long word(byte[] text, int at) {
    return (long) WORDS.get(text, at);
  }

  /** How many digits the word starts with. */
  static int digitCount(long word) {
    long values = word ^ ('0' * EACH);
    // Adding 0x76 takes exactly the values above 9 to 0x80 or more.
    return Long.numberOfTrailingZeros(((values + 0x76 * EACH) | values) & HIGH_BITS) >>> 3;
  }

  /** The value of the word's first digits; -1 if there are none, or they have a leading zero. */
  static int value(long word, int digitCount) {
    if (digitCount == 0 || ((byte) word == '0' && digitCount > 1)) {
      return -1;
    }
    // Each step joins neighbouring groups: digits into pairs, into fours, into eight.
    long groups = (word & 0x0F * EACH) << (Long.SIZE - 8 * digitCount);
    groups = (groups * 10 + (groups >>> 8)) & 0x00FF00FF00FF00FFL;
    groups = (groups * 100 + (groups >>> 16)) & 0x0000FFFF0000FFFFL;
    return (int) (groups * 10_000 + (groups >>> 32));
  }

  /** The lowest set bit marks the first zero byte; higher ones may be spurious. */
  private static long zeroBytes(long word) {
    return (word - EACH) & ~word & HIGH_BITS;
  }
}
