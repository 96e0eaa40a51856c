package dev.quartic.search;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Cores;
import dev.quartic.graph.Graph;
import dev.quartic.linalg.Lanczos;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Run;
import java.util.Arrays;

/** The planted-clique algorithms that come down to one score for each vertex. */
final class Scores {
  private static final int MESSAGE_ITERATIONS = 50;
  private static final int LANCZOS_PRODUCTS = 120;
  private static final double LANCZOS_TOLERANCE = 0.01;

  /** Rounding a vector to this share of its typical entry errs by a quarter of the tolerance. */
  private static final double LANCZOS_RESOLUTION = 1.0 / 64;

  /** Counting through a word of bits costs about a quarter of a visit to a neighbour. */
  private static final double WORDS_WORTH = 1.0 / (4 * Long.SIZE);

  private Scores() {}

  /** Kučera (1995): the degree. */
  static double[] byDegree(Graph graph) {
    double[] scores = new double[graph.vertexCount()];
    Arrays.setAll(scores, graph::degree);
    return scores;
  }

  /** How many of a set each vertex is, or is adjacent to. */
  static double[] bySupport(Graph graph, int[] set) {
    double[] counts = new double[graph.vertexCount()];
    if (set.length * graph.density() > counts.length * WORDS_WORTH) {
      long[] members = new long[Bits.words(counts.length)];
      for (int member : set) {
        Bits.set(members, member);
      }
      Arrays.setAll(counts, v -> graph.degreeIn(v, members) + (Bits.get(members, v) ? 1 : 0));
      return counts;
    }
    for (int member : set) {
      counts[member]++;
      for (int v : graph.neighbours(member)) {
        counts[v]++;
      }
    }
    return counts;
  }

  /**
   * Feige and Ron (2010): remove a vertex of least degree until a clique is left, then put back, in
   * reverse order, each that fits. That is the greedy clique under these scores.
   */
  static double[] byRemoval(Graph graph, Run run) {
    return byOrder(Cores.peelingOrder(graph, run::shouldStop));
  }

  /** The earlier in an order of all vertices, the higher. */
  static double[] byOrder(int[] order) {
    double[] scores = new double[order.length];
    for (int i = 0; i < order.length; i++) {
      scores[order[i]] = -i;
    }
    return scores;
  }

  /**
   * Alon, Krivelevich and Sudakov (1998): the sizes of the entries of the second eigenvector.
   * Taking the density off the adjacency matrix removes the first, so the largest is found instead.
   */
  static double[] byEigenvector(Graph graph, Run run) {
    CentredAdjacency matrix = CentredAdjacency.of(graph);
    int n = graph.vertexCount();
    Lanczos.Operator operator =
        (x, y) ->
            matrix.addProduct(x.clone(), LANCZOS_RESOLUTION * Vectors.norm(x) / Math.sqrt(n), y);
    double[] vector =
        Lanczos.of(n, operator)
            .seed(run.seed())
            .tolerance(LANCZOS_TOLERANCE)
            .maxProducts(LANCZOS_PRODUCTS)
            .stopWhen(run::shouldStop)
            .largest()
            .vector();
    Arrays.setAll(vector, v -> Math.abs(vector[v]));
    return vector;
  }

  /** Deshpande and Montanari (2015). Without a size, it expects one near its own threshold. */
  static double[] byMessagePassing(Graph graph, int size, Run run) {
    int expected =
        size > 0
            ? size
            : MessagePassing.sizeAt(
                MessagePassing.EVEN_CHANCE, graph.vertexCount(), graph.density());
    return MessagePassing.of(graph, expected).settle(MESSAGE_ITERATIONS, run).fields();
  }
}
