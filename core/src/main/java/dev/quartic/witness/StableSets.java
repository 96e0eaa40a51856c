package dev.quartic.witness;

import dev.quartic.graph.Graph;
import java.util.Arrays;

/**
 * Finds a stable set that touches many edges, whose rows a {@link DenseProof} takes out cheaply.
 */
final class StableSets {
  /**
   * Trying one more first vertex pays when there are this many more edges, up to this much work.
   */
  private static final int EDGES_PER_TRY = 100;

  private static final double MOST_STEPS = 4e6;

  private StableSets() {}

  /** Marks the members of the best greedy set from several first vertices. */
  static boolean[] heavy(Graph graph) {
    int n = graph.vertexCount();
    int[][] neighbours = new int[n][];
    Arrays.setAll(neighbours, graph::neighbours);
    int[] degrees = new int[n];
    Arrays.setAll(degrees, graph::degree);
    double tries = Math.min((double) graph.edgeCount() / EDGES_PER_TRY, MOST_STEPS / n / n);
    boolean[] best = new boolean[n];
    int most = -1;
    for (int attempt = 0; attempt < Math.clamp(tries, 1, n); attempt++) {
      boolean[] chosen = new boolean[n];
      int first = attempt > 0 ? attempt : leastFree(degrees, chosen);
      int touched = grow(neighbours, degrees.clone(), first, chosen);
      if (touched > most) {
        most = touched;
        best = chosen;
      }
    }
    return best;
  }

  /** Adds the vertex with the fewest free neighbours until none is free, and counts their edges. */
  private static int grow(int[][] neighbours, int[] freeNeighbours, int first, boolean[] chosen) {
    boolean[] blocked = new boolean[chosen.length];
    int touched = 0;
    for (int v = first; v >= 0; v = leastFree(freeNeighbours, blocked)) {
      chosen[v] = true;
      blocked[v] = true;
      touched += neighbours[v].length;
      for (int neighbour : neighbours[v]) {
        if (!blocked[neighbour]) {
          blocked[neighbour] = true;
          for (int next : neighbours[neighbour]) {
            freeNeighbours[next]--;
          }
        }
      }
    }
    return touched;
  }

  private static int leastFree(int[] freeNeighbours, boolean[] blocked) {
    int best = -1;
    for (int v = 0; v < blocked.length; v++) {
      if (!blocked[v] && (best < 0 || freeNeighbours[v] < freeNeighbours[best])) {
        best = v;
      }
    }
    return best;
  }
}
