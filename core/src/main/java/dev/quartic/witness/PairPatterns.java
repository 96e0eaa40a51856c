package dev.quartic.witness;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.Arrays;

/**
 * The patterns of N, whose pairs are all pairs, in lexicographic order. Entries of disjoint pairs
 * are the 4-cycles, each handled from its lowest vertex: about n⁴p²/64 table look-ups on G(n,p).
 * The rest are products of n × n matrices.
 */
final class PairPatterns extends Patterns {
  private final Squares squares;
  private final double[] adjacency;
  private final long[][] neighbours;

  PairPatterns(Graph graph, Squares squares) {
    super(graph, squares.pairCount());
    this.squares = squares;
    adjacency = squares.centred(graph, 0);
    neighbours = new long[squares.n][];
    for (int head = 0, pair = 0; head < squares.n; head++) {
      // A spare word lets a set be read from any bit on.
      neighbours[head] = Arrays.copyOf(graph.neighbourBits(head), Bits.words(squares.n) + 1);
      for (int tail = head + 1; tail < squares.n; tail++, pair++) {
        first[pair] = head;
        second[pair] = tail;
      }
    }
  }

  @Override
  double[] commonNeighbourSums(double[] u, Run run) {
    return squares.wedgesToPairs(adjacency, u, run);
  }

  /** For each vertex, the sum of v over the pairs of its neighbours. */
  double[] wedges(double[] v, Run run) {
    return squares.wedgesToVertices(adjacency, v, run);
  }

  @Override
  PairImages pairImages(double[] v, Run run) {
    int stripes = stripes(graph.density() * graph.edgeCount() * squares.n / 3, run);
    double[] disjoint =
        sumOver(
            stripes,
            run,
            stripe -> {
              double[] sums = new double[v.length];
              SubsetSums cycles = new SubsetSums(squares.n);
              for (int lowest = stripe; lowest < squares.n; lowest += stripes) {
                OutOfTime.check(run);
                addCycles(lowest, cycles, v, sums);
              }
              return new double[][] {sums};
            })[0];
    return new PairImages(wedges(v, run), squares.sharingAVertex(adjacency, v, run), disjoint);
  }

  /** Joins each pair {lowest, l} with the pairs of higher vertices that are adjacent to both. */
  private void addCycles(int lowest, SubsetSums cycles, double[] v, double[] sums) {
    int[] all = graph.neighbours(lowest);
    int[] higher = Arrays.copyOfRange(all, -Arrays.binarySearch(all, lowest) - 1, all.length);
    if (higher.length < 2) {
      return;
    }
    for (int own = 0; own < higher.length; own++) {
      cycles.beginSet(higher.length);
      int pairs = squares.firstPair(higher[own]) - higher[own] - 1;
      for (int partner = own + 1; partner < higher.length; partner++) {
        cycles.addRow(partner, pairs + higher[partner]);
      }
    }
    cycles.multiply(
        neighboursAbove(lowest, higher),
        squares.firstPair(lowest),
        squares.n - lowest - 1,
        v,
        sums);
  }

  private long[][] neighboursAbove(int lowest, int[] vertices) {
    long[][] sets = new long[Bits.words(squares.n - lowest - 1)][vertices.length];
    int skipped = (lowest + 1) / Long.SIZE;
    int shift = (lowest + 1) % Long.SIZE;
    for (int word = 0; word < sets.length; word++) {
      for (int at = 0; at < vertices.length; at++) {
        long[] bits = neighbours[vertices[at]];
        sets[word][at] =
            (bits[skipped + word] >>> shift) | (bits[skipped + word + 1] << 1 << (63 - shift));
      }
    }
    return sets;
  }
}
