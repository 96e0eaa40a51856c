package dev.quartic.graph;

import java.util.function.BooleanSupplier;

/**
 * The order in which vertices go when one of least degree is removed again and again, and each
 * vertex's core number (Matula and Beck 1983; Batagelj and Zaversnik 2003). Linear time.
 */
public final class Cores {
  private static final int VERTICES_PER_POLL = 256;

  private final int[] order;
  private final int[] positions;
  private final int[] cores;

  private Cores(int[] order, int[] positions, int[] cores) {
    this.order = order;
    this.positions = positions;
    this.cores = cores;
  }

  public static Cores of(Graph graph) {
    return peel(graph, () -> false);
  }

  /** All vertices, the last removed first. Those left when it stops go by remaining degree. */
  public static int[] peelingOrder(Graph graph, BooleanSupplier stop) {
    return peel(graph, stop).innermostFirst(0);
  }

  private static Cores peel(Graph graph, BooleanSupplier stop) {
    int n = graph.vertexCount();
    int[] degrees = new int[n];
    // Vertices stay sorted by their remaining degree; those of degree d start at starts[d].
    int[] starts = new int[n + 1];
    for (int v = 0; v < n; v++) {
      degrees[v] = graph.degree(v);
      starts[degrees[v]]++;
    }
    for (int degree = 0; degree < n; degree++) {
      starts[degree + 1] += starts[degree];
    }
    int[] order = new int[n];
    int[] positions = new int[n];
    for (int v = 0; v < n; v++) {
      positions[v] = --starts[degrees[v]];
      order[positions[v]] = v;
    }
    Cores peeling = new Cores(order, positions, degrees);
    int core = 0;
    for (int position = 0; position < n; position++) {
      if (position % VERTICES_PER_POLL == 0 && stop.getAsBoolean()) {
        break;
      }
      int v = order[position];
      core = Math.max(core, degrees[v]);
      degrees[v] = core;
      peeling.lowerDegrees(graph.neighbours(v), position, starts);
    }
    return peeling;
  }

  /** Until a vertex is removed, its entry in {@code cores} is its remaining degree. */
  private void lowerDegrees(int[] neighbours, int removed, int[] starts) {
    for (int u : neighbours) {
      int from = positions[u];
      if (from > removed) {
        int degree = cores[u]--;
        int to = Math.max(starts[degree], removed + 1);
        starts[degree] = to + 1;
        order[from] = order[to];
        positions[order[to]] = from;
        order[to] = u;
        positions[u] = to;
      }
    }
  }

  /** The vertices in order of removal, in a new array. Core numbers never fall along it. */
  public int[] order() {
    return order.clone();
  }

  /** The vertex's place in {@link #order}. It has at most {@link #core} later neighbours. */
  public int position(int vertex) {
    return positions[vertex];
  }

  /** The largest k such that the vertex lies in a subgraph whose degrees are all at least k. */
  public int core(int vertex) {
    return cores[vertex];
  }

  /** The vertices whose core number is at least k, the last removed first. */
  public int[] innermostFirst(int k) {
    int count = 0;
    while (count < order.length && cores[order[order.length - 1 - count]] >= k) {
      count++;
    }
    int[] vertices = new int[count];
    for (int i = 0; i < count; i++) {
      vertices[i] = order[order.length - 1 - i];
    }
    return vertices;
  }
}
