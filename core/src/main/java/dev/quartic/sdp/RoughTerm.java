package dev.quartic.sdp;

import dev.quartic.linalg.LowerProduct;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Precision;
import java.lang.foreign.Arena;
import java.util.Arrays;

/**
 * A {@link SchurTerm} in single precision, for a large block without classes whose variables lie in
 * most rows. It takes half the time, and is good enough far from the optimum.
 */
final class RoughTerm {
  /** What one thread needs. */
  private static final class Workspace {
    final float[][] half;
    final float[] result;
    final LowerProduct product;

    Workspace(int order, Arena arena) {
      half = new float[order][order];
      result = new float[order * order];
      product = new LowerProduct(order, arena);
    }
  }

  private static final int SMALLEST_ORDER = 96;

  private final LinearBlock block;
  private final NativeMatrix metric;
  private final float[][] metricRows;
  private final int[] places;
  private final float[] weights;
  private final Workspace[] workspaces;

  RoughTerm(LinearBlock block, int threads, Arena arena) {
    this.block = block;
    int order = block.order();
    metric = NativeMatrix.allocate(arena, Precision.SINGLE, order, order);
    metricRows = new float[order][order];
    places = new int[block.size()];
    weights = new float[block.size()];
    for (int e = 0; e < places.length; e++) {
      places[e] = block.columns[e] * order + block.rows[e];
      weights[e] = (float) ((block.rows[e] == block.columns[e] ? 1 : 2) * block.coefficients[e]);
    }
    workspaces = new Workspace[threads];
    Arrays.setAll(workspaces, worker -> new Workspace(order, arena));
  }

  static boolean suits(LinearBlock block) {
    return block.order() >= SMALLEST_ORDER
        && block.classCount() == block.order()
        && block.size() > (long) block.order() * block.starts.length / 2;
  }

  void update(double[][] exactMetric) {
    for (int i = 0; i < metricRows.length; i++) {
      metric.write(0, i, exactMetric[i], 0, metricRows.length);
      for (int j = 0; j < metricRows.length; j++) {
        metricRows[i][j] = (float) exactMetric[i][j];
      }
    }
  }

  /** Adds ⟨A_j, W·A_i·W⟩ to entry j of the column, for each j from i on. */
  void addColumn(int variable, double[] column, int worker) {
    Workspace work = workspaces[worker];
    for (float[] row : work.half) {
      Arrays.fill(row, 0);
    }
    for (int e = block.starts[variable]; e < block.starts[variable + 1]; e++) {
      addMultiple(work.half[block.rows[e]], weights[e] / 2, metricRows[block.columns[e]]);
      addMultiple(work.half[block.columns[e]], weights[e] / 2, metricRows[block.rows[e]]);
    }
    work.product.multiply(metric, work.half, work.result);
    for (int j = variable; j < column.length; j++) {
      column[j] += probe(block.starts[j], block.starts[j + 1], work.result);
    }
  }

  private static void addMultiple(float[] target, float factor, float[] source) {
    for (int c = 0; c < source.length; c++) {
      target[c] += factor * source[c];
    }
  }

  /** Four sums, so that no addition waits for the one before. */
  private float probe(int from, int to, float[] result) {
    float a = 0;
    float b = 0;
    float c = 0;
    float d = 0;
    int e = from;
    for (; e < to - 3; e += 4) {
      a += weights[e] * result[places[e]];
      b += weights[e + 1] * result[places[e + 1]];
      c += weights[e + 2] * result[places[e + 2]];
      d += weights[e + 3] * result[places[e + 3]];
    }
    for (; e < to; e++) {
      a += weights[e] * result[places[e]];
    }
    return a + b + c + d;
  }
}
