package dev.quartic.io;

import dev.quartic.run.InvalidInputException;
import java.util.Arrays;

/** Numbers byte strings in order of arrival, with no object made for a name already seen. */
final class NameTable {
  private static final int MAX_BYTES = 1 << 30;
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  /** Open addressing: a name's hash in the high half, and its index plus 1 in the low half. */
  private long[] slots = new long[64];

  private byte[] text = new byte[256];
  private int[] starts = new int[32];
  private int size;

  int size() {
    return size;
  }

  int index(byte[] bytes, int from, int to) {
    int hash = hash(bytes, from, to);
    int slot = hash & (slots.length - 1);
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int index = (int) slots[slot] - 1;
      if ((int) (slots[slot] >> 32) == hash
          && Arrays.equals(text, starts[index], starts[index + 1], bytes, from, to)) {
        return index;
      }
    }
    append(bytes, from, to);
    slots[slot] = (long) hash << 32 | size;
    if (2 * size > slots.length) {
      grow();
    }
    return size - 1;
  }

  String[] decode() {
    String[] names = new String[size];
    for (int index = 0; index < size; index++) {
      names[index] = Words.name(text, starts[index], starts[index + 1]);
    }
    return names;
  }

  private static int hash(byte[] bytes, int from, int to) {
    long hash = 0;
    for (int at = from; at < to; at++) {
      hash = (hash + bytes[at] + 1) * GOLDEN;
    }
    return (int) (hash >>> 32);
  }

  private void append(byte[] bytes, int from, int to) {
    int end = starts[size] + (to - from);
    if (end >= MAX_BYTES) {
      throw new InvalidInputException("the vertices' names take more than the limit of 1 GB");
    }
    if (end > text.length) {
      text = Arrays.copyOf(text, Integer.highestOneBit(end) * 2);
    }
    if (size + 1 == starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
    }
    System.arraycopy(bytes, from, text, starts[size], to - from);
    starts[++size] = end;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (long entry : old) {
      if (entry != 0) {
        int slot = (int) (entry >> 32) & (slots.length - 1);
        while (slots[slot] != 0) {
          slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = entry;
      }
    }
  }
}
