package dev.quartic.proof;

import static dev.quartic.proof.Checker.require;

import dev.quartic.graph.Graph;
import dev.quartic.io.AtomicFile;
import dev.quartic.run.Run;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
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
public record Certificate(
    Problem problem, BigDecimal bound, List<String> vertices, List<Integer> solution, Proof proof) {

  /** Reads a certificate without checking its claim. */
  public static Certificate read(InputStream in) throws IOException, RejectedException {
    return CertificateReader.read(in);
  }

  /** Writes the certificate, whole or not at all. */
  public void write(Path path) throws IOException {
    AtomicFile.write(path, out -> CertificateWriter.write(this, out));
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
    BigDecimal proved = Checker.bound(cliques, proof, run);
    require(
        proved.compareTo(bound) <= 0,
        "it claims %s, but for this graph it proves only %s"
            .formatted(
                bound.toPlainString(),
                proved.setScale(Math.max(6, bound.scale()), RoundingMode.CEILING).toPlainString()));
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
