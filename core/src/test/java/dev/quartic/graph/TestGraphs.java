package dev.quartic.graph;

import java.util.SplittableRandom;

/** Small graphs, and an oracle for their clique numbers that shares nothing with the product. */
public final class TestGraphs {
  private TestGraphs() {}

  public static Graph random(int n, double p, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return Graph.of(n, (u, v) -> random.nextDouble() < p);
  }

  public static Graph cycle(int n) {
    return Graph.of(n, (u, v) -> v - u == 1 || v - u == n - 1);
  }

  /** Visits every clique. */
  public static int cliqueNumber(Graph graph) {
    return extend(graph, new int[graph.vertexCount()], 0, 0);
  }

  private static int extend(Graph graph, int[] clique, int size, int from) {
    int best = size;
    for (int v = from; v < graph.vertexCount(); v++) {
      int joined = 0;
      while (joined < size && graph.adjacent(clique[joined], v)) {
        joined++;
      }
      if (joined == size) {
        clique[size] = v;
        best = Math.max(best, extend(graph, clique, size + 1, v + 1));
      }
    }
    return best;
  }

  /**
   * Copies of the Grötzsch graph, which has no triangle, joined but for 2% of the pairs. The clique
   * number is twice the number of copies.
   */
  public static Graph groetzschJoin(int copies) {
    SplittableRandom random = new SplittableRandom(1);
    return Graph.of(
        11 * copies,
        (u, v) ->
            u % copies == v % copies
                ? groetzsch(u / copies, v / copies)
                : v < 2 * copies || random.nextDouble() < 0.98);
  }

  private static boolean groetzsch(int u, int v) {
    return v == 10 ? u >= 5 : u < 5 && Math.floorMod((u - v) * (u - v), 5) == 1;
  }
}
