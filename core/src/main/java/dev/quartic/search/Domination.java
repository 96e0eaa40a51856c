package dev.quartic.search;

import dev.quartic.graph.Bits;
import dev.quartic.run.Run;

/**
 * Removes each vertex that a non-neighbour could replace in any clique. In the complement of a
 * network, where a stable set is sought, that is often nearly every vertex left out of the answer.
 */
final class Domination {
  private Domination() {}

  /** A subgraph with the same clique number. */
  static BitGraph reduce(BitGraph graph, Run run) {
    long[] kept = graph.all();
    for (boolean changed = true; changed && !run.shouldStop(); ) {
      changed = false;
      for (int v : Bits.members(kept)) {
        if (isDominated(graph, v, kept)) {
          Bits.clear(kept, v);
          changed = true;
        }
      }
    }
    return graph.induced(kept);
  }

  private static boolean isDominated(BitGraph graph, int v, long[] kept) {
    for (int word = 0; word < graph.words; word++) {
      long others = kept[word] & ~graph.bits[v * graph.words + word];
      for (; others != 0; others &= others - 1) {
        int u = word * Long.SIZE + Long.numberOfTrailingZeros(others);
        if (u != v && sharesAllNeighbours(graph, v, u, kept)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean sharesAllNeighbours(BitGraph graph, int v, int u, long[] kept) {
    for (int word = 0; word < graph.words; word++) {
      long onlyV = graph.bits[v * graph.words + word] & ~graph.bits[u * graph.words + word];
      if ((onlyV & kept[word]) != 0) {
        return false;
      }
    }
    return true;
  }
}
