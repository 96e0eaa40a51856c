package dev.quartic.proof;

import static dev.quartic.proof.Checker.require;

import dev.quartic.graph.Graph;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Follows a {@link Reduction}. */
final class ReductionChecker {
  /** No clique with a removed vertex exceeds the bound. The rest are left, in increasing order. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Outcome(int bound, int[] left) {}

  private ReductionChecker() {}

  static Outcome apply(Graph graph, Reduction reduction) throws RejectedException {
    return apply(graph, IntStream.range(0, graph.vertexCount()).toArray(), reduction);
  }

  private static Outcome apply(Graph graph, int[] vertices, Reduction reduction)
      throws RejectedException {
    boolean[] gone = new boolean[vertices.length];
    int bound = 0;
    int next = 0;
    for (int vertex : reduction.removed()) {
      int place = Arrays.binarySearch(vertices, vertex);
      require(place >= 0 && !gone[place], "a reduction removes a vertex that is not there");
      gone[place] = true;
      int[] neighbours = graph.neighbours(vertex);
      int count = 0;
      for (int neighbour : neighbours) {
        int at =
            vertices.length == graph.vertexCount()
                ? neighbour
                : Arrays.binarySearch(vertices, neighbour);
        if (at >= 0 && !gone[at]) {
          neighbours[count++] = neighbour;
        }
      }
      if (next < reduction.branches().size() && reduction.branches().get(next).vertex() == vertex) {
        count = bound(graph, Arrays.copyOf(neighbours, count), reduction.branches().get(next++));
      }
      bound = Math.max(bound, 1 + count);
    }
    return new Outcome(
        bound,
        IntStream.range(0, gone.length).filter(at -> !gone[at]).map(at -> vertices[at]).toArray());
  }

  private static int bound(Graph graph, int[] vertices, Reduction.Branch branch)
      throws RejectedException {
    Outcome inner = apply(graph, vertices, branch.reduction());
    int[] colours = branch.colours();
    require(colours.length == inner.left.length, "a colouring does not fit this graph");
    for (int i = 0; i < colours.length; i++) {
      for (int j = 0; j < i; j++) {
        require(
            colours[i] != colours[j] || !graph.adjacent(inner.left[i], inner.left[j]),
            "a colouring gives two neighbours one colour");
      }
    }
    return Math.max(inner.bound, (int) IntStream.of(colours).distinct().count());
  }
}
