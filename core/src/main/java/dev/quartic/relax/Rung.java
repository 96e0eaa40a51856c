package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.proof.Strength;
import dev.quartic.run.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A choice of principal blocks of the moment matrix, each a list of {@link Sets}.
 *
 * @param strength the weakest relaxation that contains these blocks
 * @param whole whether they are all of that relaxation, so that a feasible point bounds it below
 * @param stars whether the blocks include the star of each vertex
 */
record Rung(String name, Strength strength, boolean whole, boolean stars, List<long[]> blocks) {
  /** The blocks of a relaxation. */
  static Rung of(Strength strength, Graph graph) {
    List<long[]> blocks = new ArrayList<>();
    blocks.add(withPairs(graph, strength == Strength.FULL ? edges(graph) : new long[0]));
    for (int v = 0; strength == Strength.STAR && v < graph.vertexCount(); v++) {
      int centre = v;
      if (graph.degree(centre) > 0) {
        LongStream edges =
            Arrays.stream(graph.neighbours(centre)).mapToLong(u -> Sets.of(centre, u));
        blocks.add(LongStream.concat(LongStream.of(Sets.of(centre)), edges).toArray());
      }
    }
    return new Rung(Names.of(strength), strength, true, strength == Strength.STAR, blocks);
  }

  /** The orders of a relaxation's blocks, without building them. */
  static double[] orders(Strength strength, Graph graph) {
    int n = graph.vertexCount();
    return switch (strength) {
      case THETA, SCHRIJVER -> new double[] {1.0 + n};
      case STAR ->
          IntStream.range(-1, n).mapToDouble(v -> 1.0 + (v < 0 ? n : graph.degree(v))).toArray();
      case FULL -> new double[] {1.0 + n + graph.edgeCount()};
    };
  }

  /** The empty set, every vertex, and these pairs. */
  static long[] withPairs(Graph graph, long[] pairs) {
    LongStream small = IntStream.range(-1, graph.vertexCount()).mapToLong(Sets::of);
    return LongStream.concat(small, Arrays.stream(pairs)).toArray();
  }

  static long[] edges(Graph graph) {
    return IntStream.range(0, graph.vertexCount())
        .boxed()
        .flatMapToLong(u ->
            Arrays.stream(graph.neighbours(u)).filter(v -> v > u).mapToLong(v -> Sets.of(u, v)))
        .toArray();
  }

  /** This rung with a block of all the rows inside each of these vertex sets. */
  Rung with(String newName, Collection<List<Integer>> clusters, Graph graph) {
    if (clusters.isEmpty()) {
      return this;
    }
    List<long[]> more = new ArrayList<>(blocks);
    for (List<Integer> cluster : clusters) {
      more.add(inside(cluster, graph));
    }
    return new Rung(newName, Strength.FULL, false, stars, more);
  }

  /** Every row that lies inside a set of vertices. */
  static long[] inside(List<Integer> cluster, Graph graph) {
    LongStream.Builder rows = LongStream.builder().add(Sets.EMPTY);
    for (int u : cluster) {
      cluster.stream()
          .filter(v -> v == u || (v < u && graph.adjacent(u, v)))
          .forEach(v -> rows.add(Sets.of(u, v)));
    }
    return rows.build().toArray();
  }

  /** How many edges are rows of the first block. */
  long pairCount(Graph graph) {
    return blocks.getFirst().length - 1L - graph.vertexCount();
  }

  double[] orders() {
    return blocks.stream().mapToDouble(rows -> rows.length).toArray();
  }

  boolean isFull() {
    return whole && strength == Strength.FULL;
  }
}
