package dev.quartic.witness;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Run;
import dev.quartic.witness.Direction.Part;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** The rows of M or N, and products with the 0/1 patterns of its entries, which are not formed. */
abstract sealed class Patterns permits EdgePatterns, PairPatterns {
  /**
   * The images of a vector on pairs.
   *
   * @param wedges for each vertex, the sum over the pairs of its neighbours
   * @param shared for each pair {s,i}, the sum over the pairs {s,j} with j adjacent to i
   * @param disjoint for each pair, the sum over the pairs of its common neighbours
   */
  @SuppressWarnings("ArrayRecordComponent")
  record PairImages(double[] wedges, double[] shared, double[] disjoint) {}

  /** With fewer steps than this for each, handing work to threads costs more than it saves. */
  private static final double STEPS_PER_THREAD = 20_000;

  final Graph graph;

  /** The two ends of each row that is a pair. */
  final int[] first;

  final int[] second;

  Patterns(Graph graph, long pairCount) {
    this.graph = graph;
    first = new int[Math.toIntExact(pairCount)];
    second = new int[first.length];
  }

  /** For each pair, the sum of u over its common neighbours. */
  abstract double[] commonNeighbourSums(double[] u, Run run);

  abstract PairImages pairImages(double[] v, Run run);

  final int rowCount(int rowSize) {
    return rowSize == 0 ? 1 : rowSize == 1 ? graph.vertexCount() : first.length;
  }

  final int order() {
    return 1 + graph.vertexCount() + first.length;
  }

  final int[] row(int rowSize, int index) {
    if (rowSize < 2) {
      return rowSize == 0 ? new int[0] : new int[] {index};
    }
    return new int[] {Math.min(first[index], second[index]), Math.max(first[index], second[index])};
  }

  /** Takes over x, a vector on the rows of this size, and finds its images. */
  final Direction direction(int rowSize, double[] x, Run run) {
    Part itself = new Part(rowSize, rowSize, x);
    if (rowSize == 0) {
      return new Direction(List.of(itself, constant(1, x[0]), constant(2, x[0])));
    }
    Part total = new Part(rowSize, 0, new double[] {sum(x)});
    if (rowSize == 1) {
      return new Direction(
          List.of(
              itself,
              total,
              new Part(2, 1, neighbourSums(x)),
              new Part(2, 2, endSums(x)),
              new Part(3, 2, commonNeighbourSums(x, run))));
    }
    PairImages images = pairImages(x, run);
    return new Direction(
        List.of(
            itself,
            total,
            new Part(2, 1, incidentSums(x)),
            new Part(3, 1, images.wedges),
            new Part(3, 2, images.shared),
            new Part(4, 2, images.disjoint)));
  }

  /** For each pair, the sum of u at its two ends. */
  final double[] endSums(double[] u) {
    double[] sums = new double[first.length];
    for (int pair = 0; pair < sums.length; pair++) {
      sums[pair] = u[first[pair]] + u[second[pair]];
    }
    return sums;
  }

  /** For each vertex, the sum of v over the pairs that hold it. */
  final double[] incidentSums(double[] v) {
    double[] sums = new double[graph.vertexCount()];
    for (int pair = 0; pair < v.length; pair++) {
      sums[first[pair]] += v[pair];
      sums[second[pair]] += v[pair];
    }
    return sums;
  }

  static double sum(double[] x) {
    double sum = 0;
    for (double value : x) {
      sum += value;
    }
    return sum;
  }

  /** How many threads should share this many inner steps. */
  static int stripes(double steps, Run run) {
    return Math.clamp((long) (steps / STEPS_PER_THREAD), 1, run.threads());
  }

  /** Computes a list of vectors for each stripe of the work, and adds them in a fixed order. */
  static double[][] sumOver(int stripes, Run run, IntFunction<double[][]> stripe) {
    double[][][] results = new double[stripes][][];
    run.parallel(stripes, (worker, index) -> results[index] = stripe.apply(index));
    for (int index = 1; index < stripes; index++) {
      for (int vector = 0; vector < results[0].length; vector++) {
        Vectors.addMultiple(results[0][vector], 1, results[index][vector]);
      }
    }
    return results[0];
  }

  private double[] neighbourSums(double[] u) {
    double[] sums = new double[u.length];
    for (int vertex = 0; vertex < u.length; vertex++) {
      for (int neighbour : graph.neighbours(vertex)) {
        sums[vertex] += u[neighbour];
      }
    }
    return sums;
  }

  private Part constant(int rowSize, double value) {
    double[] values = new double[rowCount(rowSize)];
    Arrays.fill(values, value);
    return new Part(rowSize, rowSize, values);
  }
}
