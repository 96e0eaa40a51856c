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
    long[] marks = new long[Bits.words(graph.vertexCount())];
    Optional<StarLimit> tightest = Optional.empty();
    for (int vertex = 0; vertex < graph.vertexCount() && !run.shouldStop(); vertex++) {
      long triangles = triangles(graph, vertex, marks);
      double edges = graph.degree(vertex) * unit.a2();
      // Every rounding error goes towards a higher limit.
      double excess = edges * edges * (1 - 0x1p-46) - 2 * triangles * unit.a3();
      if (excess > 0 && (tightest.isEmpty() || edges / excess < tightest.get().kappa)) {
        tightest =
            Optional.of(
                new StarLimit(
                    graph.label(vertex), graph.degree(vertex), triangles, edges / excess));
      }
    }
    return tightest;
  }

  private static long triangles(Graph graph, int vertex, long[] marks) {
    int[] neighbours = graph.neighbours(vertex);
    for (int neighbour : neighbours) {
      Bits.set(marks, neighbour);
    }
    long ends = 0;
    for (int neighbour : neighbours) {
      ends += markedNeighbours(graph, neighbour, marks);
    }
    for (int neighbour : neighbours) {
      Bits.clear(marks, neighbour);
    }
    return ends / 2;
  }

  private static int markedNeighbours(Graph graph, int vertex, long[] marks) {
    if (graph.degree(vertex) >= marks.length) {
      return Bits.countCommon(graph.neighbourBits(vertex), marks);
    }
    int count = 0;
    for (int neighbour : graph.neighbours(vertex)) {
      count += Bits.get(marks, neighbour) ? 1 : 0;
    }
    return count;
  }
}
