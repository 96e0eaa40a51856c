package dev.quartic.witness;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Blas.Op;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;

/**
 * Algebra on n × n matrices held row by row in arrays, and their relation to vectors on pairs in
 * lexicographic order. Every result is a new array. Owns the workspace of one thread.
 */
final class Squares {
  private static final int COLUMNS_PER_POLL = 384;

  final int n;
  private final NativeMatrix left;
  private final NativeMatrix right;
  private final NativeMatrix result;

  Squares(int n, Arena arena) {
    this.n = n;
    left = NativeMatrix.allocate(arena, Precision.DOUBLE, n, n);
    right = NativeMatrix.allocate(arena, Precision.DOUBLE, n, n);
    result = NativeMatrix.allocate(arena, Precision.DOUBLE, n, n);
  }

  /** The workspace, and this many matrices beside it. */
  static Memory memory(int n, int matrices) {
    return new Memory(8.0 * n * n * matrices, 8.0 * n * n * 3);
  }

  int pairCount() {
    return firstPair(n);
  }

  /** The position of the pair {head, head + 1}, which the other pairs with that head follow. */
  int firstPair(int head) {
    return (int) (head * (2L * n - head - 1) / 2);
  }

  /** G − p off the diagonal, and zero on it. */
  double[] centred(Graph graph, double p) {
    double[] g = new double[n * n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        g[i * n + j] = i == j ? 0 : graph.adjacent(i, j) ? 1 - p : -p;
      }
    }
    return g;
  }

  /** The matrix a·bᵀ. Throws {@link OutOfTime} if the run stops. */
  double[] timesTransposed(double[] a, double[] b, Run run) {
    // BLAS reads columns, so it sees each matrix transposed.
    left.write(0, 0, b, 0, n * n);
    right.write(0, 0, a, 0, n * n);
    for (int from = 0; from < n; from += COLUMNS_PER_POLL) {
      OutOfTime.check(run);
      int count = Math.min(COLUMNS_PER_POLL, n - from);
      Blas.multiply(
          1,
          Op.TRANSPOSED,
          left,
          Op.PLAIN,
          right.columns(from, count),
          0,
          result.columns(from, count));
    }
    double[] product = new double[n * n];
    result.read(0, 0, product, 0, n * n);
    return product;
  }

  double[] transpose(double[] a) {
    double[] transposed = new double[n * n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        transposed[i * n + j] = a[j * n + i];
      }
    }
    return transposed;
  }

  /** The entrywise product. */
  static double[] times(double[] a, double[] b) {
    double[] product = a.clone();
    multiplyBy(product, b);
    return product;
  }

  /** The matrix a·diag(u). */
  double[] scaleColumns(double[] a, double[] u) {
    double[] scaled = new double[n * n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        scaled[i * n + j] = a[i * n + j] * u[j];
      }
    }
    return scaled;
  }

  double[] rowSums(double[] a) {
    double[] sums = new double[n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < n; j++) {
        sums[i] += a[i * n + j];
      }
    }
    return sums;
  }

  /** The matrix with each pair's value at (head, tail), and zeros elsewhere. */
  double[] upper(double[] v) {
    double[] square = new double[n * n];
    for (int head = 0; head < n; head++) {
      System.arraycopy(v, firstPair(head), square, head * n + head + 1, n - head - 1);
    }
    return square;
  }

  /** The entries above the diagonal. */
  double[] pairs(double[] a) {
    double[] v = new double[pairCount()];
    for (int head = 0; head < n; head++) {
      System.arraycopy(a, head * n + head + 1, v, firstPair(head), n - head - 1);
    }
    return v;
  }

  /** For each vertex i, the sum of a_ik·a_il·v_kl over the pairs. */
  double[] wedgesToVertices(double[] a, double[] v, Run run) {
    return rowSums(times(a, timesTransposed(a, upper(v), run)));
  }

  /** For each pair {k,l}, the sum of a_ki·a_li·u_i over the vertices. */
  double[] wedgesToPairs(double[] a, double[] u, Run run) {
    return pairs(timesTransposed(scaleColumns(a, u), a, run));
  }

  /** For each pair, the sum of a_ij·v_sj over its namings {s,i} and the pairs {s,j}. */
  double[] sharingAVertex(double[] a, double[] v, Run run) {
    double[] product = timesTransposed(plusTranspose(upper(v)), a, run);
    return pairs(plusTranspose(product));
  }

  /** For each pair {i,j}, the sum of a_ik·a_il·a_jk·a_jl·v_kl over the pairs: n⁴ operations. */
  double[] fullyJoined(double[] a, double[] v, Run run) {
    double[] y = new double[pairCount()];
    double[] own = new double[n];
    double[][] both = new double[n][n];
    left.write(0, 0, upper(v), 0, n * n);
    for (int i = 0; i < n - 1; i++) {
      OutOfTime.check(run);
      int count = n - i - 1;
      System.arraycopy(a, i * n, own, 0, n);
      for (int t = 0; t < count; t++) {
        System.arraycopy(a, (i + 1 + t) * n, both[t], 0, n);
        multiplyBy(both[t], own);
        right.write(0, t, both[t], 0, n);
      }
      Blas.multiply(
          1, Op.PLAIN, left, Op.PLAIN, right.columns(0, count), 0, result.columns(0, count));
      for (int t = 0; t < count; t++) {
        result.read(0, t, own, 0, n);
        y[firstPair(i) + t] = Vectors.dot(own, both[t]);
      }
    }
    return y;
  }

  private static void multiplyBy(double[] a, double[] b) {
    for (int i = 0; i < a.length; i++) {
      a[i] *= b[i];
    }
  }

  private double[] plusTranspose(double[] a) {
    double[] sum = transpose(a);
    Vectors.addMultiple(sum, 1, a);
    return sum;
  }
}
