package dev.quartic.search;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** The largest clique so far, which all threads and all methods of one search share. */
final class Incumbent {
  private final IntConsumer onGrowth;
  private int[] clique = {};
  private volatile int size;

  Incumbent() {
    this(_ -> {});
  }

  Incumbent(IntConsumer onGrowth) {
    this.onGrowth = onGrowth;
  }

  int size() {
    return size;
  }

  /** The vertices in increasing order. */
  synchronized int[] clique() {
    int[] sorted = clique.clone();
    Arrays.sort(sorted);
    return sorted;
  }

  /** Keeps the clique, without copying it, if it is the largest yet, and says whether it is. */
  synchronized boolean offer(int[] candidate) {
    if (candidate.length <= size) {
      return false;
    }
    clique = candidate;
    size = candidate.length;
    onGrowth.accept(candidate.length);
    return true;
  }
}
