package dev.quartic.search;

/** The largest clique so far, which all threads and all methods of one search share. */
final class Incumbent {
  private int[] clique = {};
  private volatile int size;

  int size() {
    return size;
  }

  synchronized int[] clique() {
    return clique.clone();
  }

  /** Keeps the clique, without copying it, if it is the largest yet. */
  synchronized void offer(int[] candidate) {
    if (candidate.length > size) {
      clique = candidate;
      size = candidate.length;
    }
  }
}
