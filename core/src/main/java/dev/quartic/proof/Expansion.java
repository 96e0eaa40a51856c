package dev.quartic.proof;

import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;

/**
 * Multiplies squares out: entry (A, B) of each LLᵀ goes to the sum of A ∪ B, if that is a clique.
 */
final class Expansion {

  private Expansion() {}

  static void expand(List<Square> squares, Graph graph, Sums sums, Run run) {
    // A large square is shared among the threads, and small ones are dealt out whole.
    List<int[]> pieces =
        IntStream.range(0, squares.size())
            .boxed()
            .flatMap(s -> {
              int parts = squares.get(s).rows().length > 256 ? run.threads() : 1;
              return IntStream.range(0, parts).mapToObj(part -> new int[] {s, part, parts});
            })
            .toList();
    run.parallel(
        pieces.size(),
        (worker, index) -> {
          int[] piece = pieces.get(index);
          expand(squares.get(piece[0]), piece[1], piece[2], graph, sums, run);
        });
  }

  private static void expand(
      Square square, int firstRow, int step, Graph graph, Sums sums, Run run) {
    int[][] rows = square.rows();
    NearbyRows nearby = new NearbyRows(rows, graph);

    long[] products = new long[3 * rows.length];
    for (int a = firstRow; a < rows.length; a += step) {
      if (run.shouldStop()) {
        throw new CancellationException("stopped before the check was complete");
      }
      int count = 0;
      for (int b : nearby.of(a)) {

        if (b <= a && isClique(rows[a], rows[b], graph)) {
          products[count] = b;
          multiply(square.factor()[a], square.factor()[b], a == b ? 1 : 2, products, count + 1);
          count += 3;
        }
      }
      synchronized (sums) {
        for (int at = 0; at < count; at += 3) {
          sums.add(rows[a], rows[(int) products[at]], products[at + 1], products[at + 2]);
        }
      }
    }
  }

  private static boolean isClique(int[] a, int[] b, Graph graph) {
    for (int u : a) {
      for (int v : b) {
        if (u != v && !graph.adjacent(u, v)) {
          return false;
        }
      }
    }
    return graph.isClique(a) && graph.isClique(b);
  }

  /** Stores the high and the low word of times·(x·y). The limits on a square rule out overflow. */
  static void multiply(long[] x, long[] y, int times, long[] words, int at) {
    long high = 0;
    long low = 0;
    for (int k = Math.min(x.length, y.length) - 1; k >= 0; k--) {
      long scaled = times * x[k];
      long product = scaled * y[k];
      long sum = low + product;
      long carry = ((low & product) | ((low | product) & ~sum)) >>> 63;
      high += Math.multiplyHigh(scaled, y[k]) + carry;
      low = sum;
    }
    words[at] = high;
    words[at + 1] = low;
  }
}
