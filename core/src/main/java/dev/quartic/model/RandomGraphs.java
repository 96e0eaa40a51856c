package dev.quartic.model;

import dev.quartic.graph.Arcs;
import dev.quartic.graph.BitBlocks;
import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.graph.GraphBuilder;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * Random graphs on vertices labelled 1 to n. The arguments alone decide the graph. A dense graph
 * costs a few random words for 64 pairs, and a sparse one a random number for each edge.
 */
public final class RandomGraphs {
  /** From this density on, a bit matrix is no larger than neighbour lists. */
  private static final double DENSE = 1.0 / 32;

  private static final double MAX_SPARSE_EDGES = 5e8;

  private RandomGraphs() {}

  /** G(n,p): each pair is an edge with probability p, independently. */
  public static Graph gnp(int n, double p, long seed) {
    return plantedClique(n, p, 0, seed).graph();
  }

  /** The graph {@code gnp(n, p, seed)} with all edges added among k uniformly chosen vertices. */
  public static PlantedClique plantedClique(int n, double p, int k, long seed) {
    if (n < 1 || n > Arcs.MAX_VERTICES) {
      throw new InvalidInputException(
          "n must be between 1 and " + Arcs.MAX_VERTICES + ", not " + n);
    }
    if (!(p > 0 && p < 1)) {
      throw new InvalidInputException("p must lie strictly between 0 and 1, not " + p);
    }
    if (k < 0 || k > n) {
      throw new InvalidInputException(
          "the clique's size must be between 0 and n = " + n + ", not " + k);
    }
    requireMemory(n, p, k);
    int[] planted = Draws.PLANTED_ROWS.subset(seed, n, k);
    UniformRandomProvider random = Draws.BACKGROUND.stream(seed);
    return new PlantedClique(
        p >= DENSE ? dense(n, p, planted, random) : sparse(n, p, planted, random), planted);
  }

  private static void requireMemory(int n, double p, int k) {
    double edges = (p * n * n + (double) k * k) / 2;
    Memory.onHeap(p >= DENSE ? n * (n / 8.0) : 24 * edges + 4.0 * n)
        .require("a graph with " + n + " vertices and about " + Math.round(edges) + " edges");
    if (p < DENSE && edges > MAX_SPARSE_EDGES) {
      throw new InvalidInputException("a sparse graph may have at most 500 million edges");
    }
  }

  private static Graph dense(int n, double p, int[] planted, UniformRandomProvider random) {
    long[][] rows = new long[n][Bits.words(n)];
    // Exact for p ≥ 2⁻¹¹: the binary digits of p, from the sign bit down.
    long digits = (long) Math.scalb(p, 63) << 1;
    for (int v = 0; v < n; v++) {
      for (int word = 0; word <= v >>> 6; word++) {
        rows[v][word] = bernoulliWord(digits, random);
      }
      rows[v][v >>> 6] &= (1L << v) - 1;
    }
    for (int i = 0; i < planted.length; i++) {
      for (int j = 0; j < i; j++) {
        Bits.set(rows[planted[i]], planted[j]);
      }
    }
    BitBlocks.symmetrise(rows, false);
    return Graph.adopt(rows);
  }

  /** Compares 64 uniform numbers with p, a digit at a time, until each has differed from it. */
  private static long bernoulliWord(long digitsOfP, UniformRandomProvider random) {
    long below = 0;
    long tied = -1L;
    for (long digits = digitsOfP; digits != 0 && tied != 0; digits <<= 1) {
      long differs = tied & random.nextLong();
      below |= differs & (digits >> 63);
      tied &= ~differs;
    }
    return below;
  }

  /** Walks the lower triangle in geometric steps (Batagelj and Brandes, 2005). */
  private static Graph sparse(int n, double p, int[] planted, UniformRandomProvider random) {
    GraphBuilder builder = new GraphBuilder();
    ZigguratSampler.Exponential exponential = ZigguratSampler.Exponential.of(random);
    double meanStep = -1 / StrictMath.log1p(-p);
    long column = -1;
    for (int row = 1; row < n; ) {
      column += 1 + (long) Math.min(exponential.sample() * meanStep, 0x1p62);
      while (column >= row && row < n) {
        column -= row++;
      }
      if (row < n) {
        builder.addEdge(row, (int) column);
      }
    }
    for (int i = 0; i < planted.length; i++) {
      for (int j = 0; j < i; j++) {
        builder.addEdge(planted[i], planted[j]);
      }
    }
    return builder.build(n);
  }
}
