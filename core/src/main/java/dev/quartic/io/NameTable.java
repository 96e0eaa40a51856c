package dev.quartic.io;

import dev.quartic.run.InvalidInputException;
import java.util.Arrays;

/**
 * Numbers byte strings in order of arrival, with no object made for a name already seen. A look-up
 * in a large table waits on three cache misses, so names can queue up and wait together.
 */
final class NameTable {
  /** Byte strings laid end to end. */
  private static final class Texts {
    private static final int MAX_BYTES = 1 << 30;

    byte[] bytes = new byte[256];
    int[] starts = new int[32];
    int size;

    void add(byte[] source, int from, int to) {
      int end = starts[size] + (to - from);
      if (end >= MAX_BYTES) {
        throw new InvalidInputException("the vertices' names take more than the limit of 1 GB");
      }
      if (end >= bytes.length) {
        bytes = Arrays.copyOf(bytes, Integer.highestOneBit(end) * 2);
      }
      if (size + 1 == starts.length) {
        starts = Arrays.copyOf(starts, 2 * starts.length);
      }
      System.arraycopy(source, from, bytes, starts[size], to - from);
      starts[++size] = end;
    }
  }

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private final Texts names = new Texts();
  private final Texts queue = new Texts();

  /** Open addressing: a name's hash in the high half, and its index plus 1 in the low half. */
  private long[] slots = new long[64];

  int size() {
    return names.size;
  }

  /** Returns the name's place in the queue. */
  int enqueue(byte[] bytes, int from, int to) {
    queue.add(bytes, from, to);
    return queue.size - 1;
  }

  /** Empties the queue, and returns the index of each name that was in it. */
  int[] resolve() {
    int count = queue.size;
    int[] hashes = new int[count];
    int[] indices = new int[count];
    for (int at = 0; at < count; at++) {
      hashes[at] = hash(queue.bytes, queue.starts[at], queue.starts[at + 1]);
    }
    // These three passes only fetch what the look-ups will need. No load in a pass needs another.
    for (int at = 0; at < count; at++) {
      indices[at] = Math.max(0, (int) slots[hashes[at] & (slots.length - 1)] - 1);
    }
    for (int at = 0; at < count; at++) {
      indices[at] = names.starts[indices[at]];
    }
    for (int at = 0; at < count; at++) {
      indices[at] = names.bytes[indices[at]];
    }
    for (int at = 0; at < count; at++) {
      indices[at] = index(hashes[at], queue.starts[at], queue.starts[at + 1]);
    }
    queue.size = 0;
    return indices;
  }

  String[] decode() {
    String[] decoded = new String[names.size];
    for (int index = 0; index < names.size; index++) {
      decoded[index] = Words.name(names.bytes, names.starts[index], names.starts[index + 1]);
    }
    return decoded;
  }

  private int index(int hash, int from, int to) {
    int slot = hash & (slots.length - 1);
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int index = (int) slots[slot] - 1;
      if ((int) (slots[slot] >> 32) == hash
          && Arrays.equals(
              names.bytes, names.starts[index], names.starts[index + 1], queue.bytes, from, to)) {
        return index;
      }
    }
    names.add(queue.bytes, from, to);
    slots[slot] = (long) hash << 32 | names.size;
    // A sparse table keeps most names in the slot that was fetched for them.
    if (3L * names.size > slots.length) {
      grow();
    }
    return names.size - 1;
  }

  private static int hash(byte[] bytes, int from, int to) {
    long hash = 0;
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      hash = Long.rotateLeft((hash ^ ByteScan.word(bytes, at)) * GOLDEN, 32);
    }
    for (; at < to; at++) {
      hash = Long.rotateLeft(hash, 8) ^ bytes[at];
    }
    hash *= GOLDEN;
    return (int) (((hash ^ (hash >>> 32)) * GOLDEN) >>> 32);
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
