package dev.quartic.search;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Cores;
import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.Arrays;

/** Vertex orders for branch and bound, which colours from the front and branches from the back. */
final class Orders {
  private static final int MOVES_PER_CLASS = 1000;

  /** Peeling more edges than this takes longer than the better order is likely to save. */
  private static final long MAX_PEELED_EDGES = 2_000_000;

  private Orders() {}

  /** The vertices from the innermost core outwards, or by falling degree if the graph is large. */
  static int[] innermostFirst(Graph graph) {
    if (graph.edgeCount() <= MAX_PEELED_EDGES) {
      return Cores.of(graph).innermostFirst(0);
    }
    int[] vertices = BitGraph.firstIntegers(graph.vertexCount());
    int[] degrees = new int[vertices.length];
    Arrays.setAll(degrees, graph::degree);
    return Ranking.byCounts(vertices, degrees);
  }

  static BitGraph byCores(Graph graph) {
    return BitGraph.of(graph).induced(innermostFirst(graph));
  }

  /**
   * Large stable sets one after another, as local search finds them. Greedy colouring then recovers
   * these classes, which suits graphs built from codes and constraints (Li, Fang and Xu 2013).
   */
  static BitGraph byStableSets(BitGraph graph, Run run) {
    BitGraph complement = graph.complement();
    long[] left = graph.all();
    int[] order = new int[graph.size()];
    for (int placed = 0; placed < order.length; ) {
      if (run.shouldStop()) {
        return graph;
      }
      Incumbent stable = new Incumbent();
      new LocalSearch(complement.induced(left), stable, run.seed()).advance(MOVES_PER_CLASS);
      for (int v : stable.clique()) {
        order[placed++] = v;
        Bits.clear(left, v);
      }
    }
    return graph.induced(order);
  }
}
