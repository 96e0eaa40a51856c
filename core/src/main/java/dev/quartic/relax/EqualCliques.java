package dev.quartic.relax;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import java.util.ArrayList;
import java.util.List;

/** Lists cliques of the size of a known one, for a moment: they only steer the solver. */
final class EqualCliques {
  private static final int MOST_CLIQUES = 1024;
  private static final int MOST_STEPS = 1_000_000;

  private final long[][] neighbours;
  private final long[][] candidates;
  private final int[] path;
  private final List<int[]> found = new ArrayList<>();
  private int steps;

  private EqualCliques(Graph graph, int size) {
    int n = graph.vertexCount();
    neighbours = new long[n][];
    for (int v = 0; v < n; v++) {
      neighbours[v] = graph.neighbourBits(v);
    }
    candidates = new long[size + 1][Bits.words(n)];
    candidates[0] = Bits.full(n);
    path = new int[size];
  }

  /** All of them if they are few and quick to list; otherwise some, and never none. */
  static List<int[]> of(Graph graph, int[] known) {
    EqualCliques search = new EqualCliques(graph, known.length);
    if (!search.extend(0, graph.vertexCount())) {
      search.found.add(known);
    }
    return search.found;
  }

  private boolean extend(int depth, int available) {
    if (depth == path.length) {
      found.add(path.clone());
      return found.size() < MOST_CLIQUES;
    }
    long[] left = candidates[depth];
    for (int word = 0, remaining = available; depth + remaining >= path.length; remaining--) {
      while (left[word] == 0) {
        word++;
      }
      path[depth] = word * Long.SIZE + Long.numberOfTrailingZeros(left[word]);
      left[word] &= left[word] - 1;
      for (int i = 0; i < left.length; i++) {
        candidates[depth + 1][i] = left[i] & neighbours[path[depth]][i];
      }
      if (++steps > MOST_STEPS || !extend(depth + 1, Bits.count(candidates[depth + 1]))) {
        return false;
      }
    }
    return true;
  }
}
