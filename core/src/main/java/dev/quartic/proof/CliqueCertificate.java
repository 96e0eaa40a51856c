package dev.quartic.proof;

import static dev.quartic.proof.Checker.require;

import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A claim that no clique, or no stable set, is larger than a bound, with its proof. The format is
 * in docs/certificates.md.
 *
 * @param bound the upper bound claimed
 * @param vertices the labels of the vertices that the proof numbers from 0
 * @param solution the numbers of the vertices of the largest set that was found
 */
public record CliqueCertificate(
    Problem problem,
    BigDecimal bound,
    List<String> vertices,
    List<Integer> solution,
    Reduction reduction,
    Proof proof)
    implements Certificate {

  /** The certificate of a proof about a whole graph. */
  public static CliqueCertificate of(
      Problem problem, Graph graph, BigDecimal bound, int[] solution, Proof proof) {
    List<String> labels = graph.labels(IntStream.range(0, graph.vertexCount()).toArray());
    return new CliqueCertificate(
        problem, bound, labels, IntStream.of(solution).boxed().toList(), Reduction.NONE, proof);
  }

  /** The certificate of a proof about only the vertices that a reduction leaves. */
  public CliqueCertificate after(Reduction steps) {
    return new CliqueCertificate(problem, bound, vertices, solution, steps, proof);
  }

  /** Whether the bound also holds for the value of the proof's relaxation on the whole graph. */
  public boolean boundsRelaxation() {
    return reduction.removed().length == 0;
  }

  /** Whether the bound, once verified, shows that the solution is a largest one. */
  public boolean provesOptimal() {
    return bound.compareTo(BigDecimal.valueOf(solution.size() + 1L)) < 0;
  }

  /** Returns only if the bound and the solution hold for this graph, matching vertices by label. */
  public void verify(Graph graph, Run run) throws RejectedException {
    Graph ordered = inOrder(graph);
    Graph cliques = problem == Problem.STABLE_SET ? ordered.complement() : ordered;
    require(
        solution.stream().allMatch(v -> v >= 0 && v < vertices.size()),
        "the solution names a vertex that does not exist");
    require(
        cliques.isClique(solution.stream().mapToInt(v -> v).toArray()),
        "the solution is not a "
            + (problem == Problem.CLIQUE ? "clique" : "stable set")
            + " of this graph");
    BigDecimal proved = Checker.bound(cliques, reduction, proof, run);
    Checker.requireClaim(bound, proved, "graph");
  }

  private Graph inOrder(Graph graph) throws RejectedException {
    int n = graph.vertexCount();
    require(
        n == vertices.size(),
        "it is for a graph of %d vertices, and this one has %d".formatted(vertices.size(), n));
    if (IntStream.range(0, n).allMatch(v -> graph.label(v).equals(vertices.get(v)))) {
      return graph;
    }
    Map<String, Integer> unmatched = new HashMap<>();
    for (int v = 0; v < n; v++) {
      unmatched.put(graph.label(v), v);
    }
    int[] order = new int[n];
    for (int i = 0; i < n; i++) {
      Integer vertex = unmatched.remove(vertices.get(i));
      if (vertex == null) {
        throw new RejectedException(
            "its vertex '" + vertices.get(i) + "' is repeated or is not in this graph");
      }
      order[i] = vertex;
    }
    return graph.induced(order);
  }
}
