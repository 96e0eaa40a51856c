package dev.quartic.witness;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.util.Arrays;

/**
 * The patterns of M, whose pairs are the edges. Edges point towards the higher degree, so each
 * triangle and 4-clique has one pivot, from which edges lead to all its other vertices. A product
 * takes one table look-up for each triangle and each eight out-neighbours of its pivot: about
 * n⁴p⁴/64 on G(n,p). Sparse graphs cost only what their triangles do.
 */
final class EdgePatterns extends Patterns {
  private static final long[][] NO_TRIANGLES = {};

  /** Clock reads are spaced out, because most pivots of a sparse graph take nanoseconds. */
  private static final int EDGES_PER_POLL = 256;

  /** The vertices by increasing degree. */
  private final int[] pivots;

  /** The edges from vertex a are numbered from {@code starts[a]} to {@code starts[a + 1]}. */
  private final int[] starts;

  /** For each pivot, the graph on its out-neighbours, as {@link SubsetSums} wants its sets. */
  private final long[][][] links;

  private int widest;
  private long triangles;

  EdgePatterns(Graph graph, Run run) {
    super(graph, graph.edgeCount());
    int n = graph.vertexCount();
    long[] ranks = new long[n];
    Arrays.setAll(ranks, v -> ((long) graph.degree(v) << Integer.SIZE) | v);
    starts = new int[n + 1];
    double linkBytes = 0;
    for (int a = 0, edge = 0; a < n; a++) {
      for (int b : graph.neighbours(a)) {
        if (ranks[b] > ranks[a]) {
          first[edge] = a;
          second[edge++] = b;
        }
      }
      starts[a + 1] = edge;
      widest = Math.max(widest, width(a));
      linkBytes += 8.0 * width(a) * Bits.words(width(a));
    }
    Memory.onHeap(linkBytes).require("indexing the triangles of this graph");
    Arrays.sort(ranks);
    pivots = Arrays.stream(ranks).mapToInt(rank -> (int) rank).toArray();
    links = new long[n][][];
    Fan fan = new Fan(run);
    for (int a = 0; a < n; a++) {
      links[a] = link(a, fan);
    }
  }

  private int width(int pivot) {
    return starts[pivot + 1] - starts[pivot];
  }

  private long[][] link(int pivot, Fan fan) {
    long[][] link = NO_TRIANGLES;
    fan.moveTo(pivot);
    for (int own = 0; own < width(pivot); own++) {
      int count = fan.findTriangles(own);
      if (count > 0 && link.length == 0) {
        link = new long[Bits.words(width(pivot))][width(pivot)];
      }
      for (int t = 0; t < count; t++) {
        int partner = fan.partners[t];
        link[partner >>> 6][own] |= 1L << partner;
        link[own >>> 6][partner] |= 1L << own;
      }
      triangles += count;
    }
    return link;
  }

  @Override
  double[] commonNeighbourSums(double[] u, Run run) {
    int stripes = stripes((double) triangles, run);
    return sumOver(
        stripes,
        run,
        stripe -> {
          double[] sums = new double[first.length];
          Fan fan = new Fan(run);
          for (int at = stripe; at < pivots.length; at += stripes) {
            if (links[pivots[at]].length > 0) {
              addCommonNeighbours(pivots[at], fan, u, sums);
            }
          }
          return new double[][] {sums};
        })[0];
  }

  private void addCommonNeighbours(int pivot, Fan fan, double[] u, double[] sums) {
    int base = starts[pivot];
    fan.moveTo(pivot);
    for (int own = 0; own < width(pivot); own++) {
      int count = fan.findTriangles(own);
      double atOwn = u[second[base + own]];
      double total = 0;
      for (int t = 0; t < count; t++) {
        int side = base + fan.partners[t];
        total += u[second[side]];
        sums[side] += atOwn;
        sums[fan.opposites[t]] += u[pivot];
      }
      sums[base + own] += total;
    }
  }

  @Override
  PairImages pairImages(double[] v, Run run) {
    int stripes = stripes((double) triangles, run);
    double[][] sums =
        sumOver(
            stripes,
            run,
            stripe -> {
              PairProduct product = new PairProduct(v, run);
              for (int at = stripe; at < pivots.length; at += stripes) {
                if (links[pivots[at]].length > 0) {
                  product.addPivot(pivots[at]);
                }
              }
              return new double[][] {product.wedges, product.shared, product.disjoint};
            });
    return new PairImages(sums[0], sums[1], sums[2]);
  }

  /** One thread's share of a product with a vector on the edges. */
  private final class PairProduct {
    private final double[] wedges = new double[graph.vertexCount()];
    private final double[] shared = new double[first.length];
    private final double[] disjoint = new double[first.length];
    private final SubsetSums cliques = new SubsetSums(widest);
    private final double[] v;
    private final Fan fan;

    PairProduct(double[] v, Run run) {
      this.v = v;
      fan = new Fan(run);
    }

    /** Each 4-clique pairs an edge at its pivot with the opposite edge of a triangle there. */
    void addPivot(int pivot) {
      fan.moveTo(pivot);
      for (int own = 0; own < width(pivot); own++) {
        int count = fan.findTriangles(own);
        cliques.beginSet(count);
        addTriangles(pivot, starts[pivot] + own, count);
      }
      cliques.multiply(links[pivot], starts[pivot], width(pivot), v, disjoint);
    }

    private void addTriangles(int pivot, int edge, int count) {
      int base = starts[pivot];
      double onEdge = v[edge];
      double onSides = 0;
      double onOpposites = 0;
      for (int t = 0; t < count; t++) {
        int side = base + fan.partners[t];
        int opposite = fan.opposites[t];
        cliques.addRow(fan.partners[t], opposite);
        onSides += v[side];
        onOpposites += v[opposite];
        shared[side] += onEdge + v[opposite];
        shared[opposite] += onEdge + v[side];
        wedges[second[side]] += onEdge;
      }
      shared[edge] += onSides + onOpposites;
      wedges[second[edge]] += onSides;
      wedges[pivot] += onOpposites;
    }
  }

  /** Lists the triangles at a pivot, whose out-neighbours it numbers from 0. */
  private final class Fan {
    /** For each triangle found: the number of its third vertex, and the edge opposite the pivot. */
    private final int[] partners = new int[widest + 1];

    private final int[] opposites = new int[widest + 1];
    private final int[] numbers = new int[graph.vertexCount()];
    private final Run run;
    private int pivot;
    private int sincePoll;

    Fan(Run run) {
      this.run = run;
      Arrays.fill(numbers, -1);
    }

    void moveTo(int next) {
      sincePoll += width(next);
      if (sincePoll > EDGES_PER_POLL) {
        sincePoll = 0;
        OutOfTime.check(run);
      }
      for (int edge = starts[pivot]; edge < starts[pivot + 1]; edge++) {
        numbers[second[edge]] = -1;
      }
      pivot = next;
      for (int own = 0; own < width(pivot); own++) {
        numbers[second[starts[pivot] + own]] = own;
      }
    }

    /** Finds the triangles whose middle vertex has this number, and returns how many there are. */
    int findTriangles(int own) {
      int middle = second[starts[pivot] + own];
      int count = 0;
      for (int edge = starts[middle]; edge < starts[middle + 1]; edge++) {
        int number = numbers[second[edge]];
        partners[count] = number;
        opposites[count] = edge;
        // A branch here would be mispredicted half the time.
        count += ~number >>> 31;
      }
      return count;
    }
  }
}
