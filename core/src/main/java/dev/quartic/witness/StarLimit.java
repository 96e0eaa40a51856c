package dev.quartic.witness;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.Optional;

/**
 * The counterexample to Theorem 1's printed constants. For a vertex of degree d in t triangles, M
 * on the span of that vertex and the sum of its edges is PSD only if α₁(dα₂ + 2tα₃) ≥ d²α₂².
 *
 * @param vertex the label of the vertex that limits κ most
 * @param kappa M is not PSD at any larger κ
 */
public record StarLimit(String vertex, int degree, long triangles, double kappa) {
  /** The least limit among the vertices reached before the run stops; empty if none sets one. */
  public static Optional<StarLimit> tightest(Graph graph, Family family, double p, Run run) {
    Alpha unit = family.at(1, p);
    long[] counts = triangles(graph, run);
    Optional<StarLimit> tightest = Optional.empty();
    for (int vertex = 0; vertex < counts.length; vertex++) {
      long triangles = counts[vertex];
      double edges = graph.degree(vertex) * unit.a2();
      // Every rounding error goes towards a higher limit.
      double excess = edges * edges * (1 - 0x1p-46) - 2 * triangles * unit.a3();
      if (triangles >= 0
          && excess > 0
          && (tightest.isEmpty() || edges / excess < tightest.get().kappa)) {
        tightest =
            Optional.of(
                new StarLimit(
                    graph.label(vertex), graph.degree(vertex), triangles, edges / excess));
      }
    }
    return tightest;
  }

  /** The triangles at each vertex; −1 for those that the run did not reach. */
  private static long[] triangles(Graph graph, Run run) {
    long[] counts = new long[graph.vertexCount()];
    long[][] marks = new long[run.threads()][Bits.words(counts.length)];
    run.parallel(
        counts.length,
        (worker, v) ->
            counts[v] = v > 0 && run.shouldStop() ? -1 : triangles(graph, v, marks[worker]));
    return counts;
  }

  private static long triangles(Graph graph, int vertex, long[] marks) {
    int[] neighbours = graph.neighbours(vertex);
    for (int neighbour : neighbours) {
      Bits.set(marks, neighbour);
    }
    long ends = 0;
    for (int neighbour : neighbours) {
      ends += graph.degreeIn(neighbour, marks);
    }
    for (int neighbour : neighbours) {
      Bits.clear(marks, neighbour);
    }
    return ends / 2;
  }
}
