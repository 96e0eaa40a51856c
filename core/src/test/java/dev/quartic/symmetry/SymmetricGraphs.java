package dev.quartic.symmetry;

import dev.quartic.graph.Graph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Graphs with known symmetry, for tests. */
public final class SymmetricGraphs {
  private SymmetricGraphs() {}

  public static Graph shuffled(Graph graph, long seed) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, graph.vertexCount()).boxed().toList());
    Collections.shuffle(order, new Random(seed));
    return Graph.of(order.size(), (u, v) -> graph.adjacent(order.get(u), order.get(v)));
  }

  /** A random graph that a rotation of some rings preserves, with some fixed vertices besides. */
  public static Graph rotating(int length, int rings, int fixed, double density, long seed) {
    int n = length * rings + fixed;
    int[] next =
        IntStream.range(0, n)
            .map(v -> v < length * rings ? v - v % length + (v + 1) % length : v)
            .toArray();
    Random random = new Random(seed);
    boolean[][] adjacent = new boolean[n][n];
    for (int u = 0; u < n; u++) {
      for (int v = 0; v < u; v++) {
        boolean edge = random.nextDouble() < density;
        for (int step = 0, a = u, b = v; step < length; step++, a = next[a], b = next[b]) {
          adjacent[a][b] = edge;
          adjacent[b][a] = edge;
        }
      }
    }
    return shuffled(Graph.of(n, (u, v) -> adjacent[u][v]), seed);
  }

  /** Disjoint copies of the 5-cycle. */
  public static Graph pentagons(int copies) {
    return Graph.of(5 * copies, (u, v) -> u / 5 == v / 5 && (v - u == 1 || v - u == 4));
  }
}
