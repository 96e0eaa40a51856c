package dev.quartic.search;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Dekel, Gurel-Gurevich and Peres (2014): set a random sample aside, keep the other vertices that
 * have many neighbours in it, and repeat, so that the clique's share of what is left grows. Its
 * vertices then have the highest degrees there, and lead to the rest.
 *
 * <p>Their number of rounds is asymptotic, so the last steps are tried after every round.
 */
final class SampleFilter {
  /** Their α: the share of vertices that a sample takes. */
  private static final double SAMPLED = 0.3728;

  /** Their β: by how many standard deviations a kept vertex exceeds the mean. */
  private static final double EXCESS = 0.72;

  private SampleFilter() {}

  /** The largest clique that any round leads to; empty if no vertices survive the first. */
  static int[] find(Graph graph, int size, Run run) {
    Incumbent best = new Incumbent();
    SplittableRandom random = new SplittableRandom(run.seed());
    int[] left = filter(graph, BitGraph.firstIntegers(graph.vertexCount()), random);
    for (; left.length > 1 && !run.shouldStop(); left = filter(graph, left, random)) {
      Graph part = graph.induced(left);
      int[] seed = CleanUp.greedy(part, Scores.byDegree(part));
      for (int i = 0; i < seed.length; i++) {
        seed[i] = left[seed[i]];
      }
      best.offer(CleanUp.of(graph, Scores.bySupport(graph, seed), size, run));
    }
    return best.clique();
  }

  private static int[] filter(Graph graph, int[] vertices, SplittableRandom random) {
    long[] sampled = new long[Bits.words(graph.vertexCount())];
    for (int v : vertices) {
      if (random.nextDouble() < SAMPLED) {
        Bits.set(sampled, v);
      }
    }
    int[] sample = Bits.members(sampled);
    double[] neighbours = Scores.bySupport(graph, sample);
    double mean = sample.length * graph.density();
    double least = mean + EXCESS * Math.sqrt(mean * (1 - graph.density()));
    return Arrays.stream(vertices)
        .filter(v -> !Bits.get(sampled, v) && neighbours[v] > least)
        .toArray();
  }
}
