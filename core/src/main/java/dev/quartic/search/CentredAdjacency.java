package dev.quartic.search;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.BitProduct;
import java.util.function.BiConsumer;

/**
 * The adjacency matrix less the graph's density off the diagonal, which under G(n,p) is pure noise.
 * It acts on a vector after rounding it to a grid, because integers multiply a bit matrix many
 * times faster. An object serves one thread.
 */
final class CentredAdjacency {
  /** Below this density, neighbour lists are the faster form. */
  private static final double SPARSE = 1.0 / 128;

  private final BiConsumer<int[], int[]> product;
  private final double density;
  private final int[] rounded;
  private final int[] sums;

  static CentredAdjacency of(Graph graph) {
    return graph.density() < SPARSE
        ? new CentredAdjacency(graph, (x, y) -> multiplyByLists(graph, x, y))
        : of(graph, graph.bitMatrix());
  }

  /** For a caller that already holds the graph's rows. */
  static CentredAdjacency of(Graph graph, long[][] rows) {
    return new CentredAdjacency(graph, new BitProduct(rows)::multiply);
  }

  private CentredAdjacency(Graph graph, BiConsumer<int[], int[]> product) {
    this.product = product;
    density = graph.density();
    rounded = new int[graph.vertexCount()];
    sums = new int[graph.vertexCount()];
  }

  int order() {
    return rounded.length;
  }

  double density() {
    return density;
  }

  /**
   * Rounds x to multiples of the step, and adds the product to y. What the rounding took off stays
   * in x. The entries of x should average well under a thousand steps.
   */
  void addProduct(double[] x, double step, double[] y) {
    double inverse = 1 / step;
    long total = 0;
    for (int i = 0; i < x.length; i++) {
      double steps = Math.rint(x[i] * inverse);
      x[i] -= steps * step;
      rounded[i] = (int) steps;
      total += rounded[i];
    }
    product.accept(rounded, sums);
    double mean = density * total;
    for (int i = 0; i < x.length; i++) {
      y[i] += step * (sums[i] - mean + density * rounded[i]);
    }
  }

  private static void multiplyByLists(Graph graph, int[] x, int[] y) {
    for (int v = 0; v < x.length; v++) {
      int sum = 0;
      for (int u : graph.neighbours(v)) {
        sum += x[u];
      }
      y[v] = sum;
    }
  }
}
