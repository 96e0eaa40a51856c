package dev.quartic.search;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;

/**
 * Branch and bound on single words. Tiny graphs come in files of millions, and take less time to
 * solve than a {@link CliqueSearch} takes to set up.
 */
final class TinySearch {
  /** Up to here even the hardest graphs take well under a millisecond, so no clock is read. */
  static final int MAX_VERTICES = 24;

  private final long[] rows;
  private long best;

  private TinySearch(Graph graph) {
    rows = new long[graph.vertexCount()];
    for (int v = 0; v < rows.length; v++) {
      rows[v] = graph.neighbourBits(v)[0];
    }
  }

  static int[] largestClique(Graph graph) {
    TinySearch search = new TinySearch(graph);
    search.extend(0, (1L << graph.vertexCount()) - 1);
    return Bits.members(new long[] {search.best});
  }

  private void extend(long chosen, long candidates) {
    if (Long.bitCount(chosen) > Long.bitCount(best)) {
      best = chosen;
    }
    long left = candidates;
    long branches = uncoloured(left, Long.bitCount(best) - Long.bitCount(chosen));
    for (; branches != 0; branches &= branches - 1) {
      int v = Long.numberOfTrailingZeros(branches);
      left ^= 1L << v;
      extend(chosen | 1L << v, left & rows[v]);
    }
  }

  /** What this many greedy colour classes leave over. Every larger clique meets it. */
  private long uncoloured(long vertices, int classes) {
    long left = vertices;
    for (int c = 0; c < classes; c++) {
      for (long free = left; free != 0; ) {
        int v = Long.numberOfTrailingZeros(free);
        left ^= 1L << v;
        free &= left & ~rows[v];
      }
    }
    return left;
  }
}
