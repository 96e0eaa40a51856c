package dev.quartic.sdp;

import static dev.quartic.linalg.Blas.Op.PLAIN;
import static dev.quartic.linalg.Blas.Op.TRANSPOSED;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import dev.quartic.linalg.Blas;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Precision;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One block's part of the Schur complement: ⟨A_j, U⟩ with U = W·A_i·W. U shares the block's
 * symmetry, so it is needed only in the first column of each class, from that class down. The
 * entries of A_j that lie there are its probes. Without symmetry, they are its lower triangle.
 */
final class SchurTerm {
  /** What one thread needs, for blocks up to an order. */
  static final class Workspace {
    private final double[][] half;
    private final double[] zeros;
    private final double[] result;
    private final int[] support;
    private final int[] slots;
    private final NativeMatrix nativeHalf;
    private final NativeMatrix nativeSupport;
    private final NativeMatrix nativeResult;

    Workspace(int order, Arena arena) {
      half = new double[order][order];
      zeros = new double[order];
      result = new double[order * order];
      support = new int[order];
      slots = new int[order];
      nativeHalf = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
      nativeSupport = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
      nativeResult = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
    }
  }

  private static final int NARROWEST_PANEL = 32;
  private static final int PANELS = 4;

  private final LinearBlock block;
  private final int order;
  private final int[] classStarts;
  private final int classes;
  private final NativeMatrix metric;
  private final double[][] metricRows;
  private final double[][] leadingColumns;
  private final int[] probeStarts;
  private final char[] probeRows;
  private final char[] probeClasses;
  private final int[] probePlaces;
  private final int[] probeVariables;
  private final double[] probeWeights;

  SchurTerm(LinearBlock block, boolean usesClasses, Arena arena) {
    this.block = block;
    classStarts =
        usesClasses ? block.classStarts : IntStream.rangeClosed(0, block.order()).toArray();
    order = block.order();
    classes = classStarts.length - 1;
    metric = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
    metricRows = new double[order][order];
    leadingColumns = classes == order ? metricRows : new double[order][classes];
    probeStarts = new int[block.starts.length];
    IntArrayList places = new IntArrayList();
    DoubleArrayList weights = new DoubleArrayList();
    listProbes(places, weights);
    probePlaces = places.toArray();
    probeWeights = weights.toArray();
    probeVariables = new int[probePlaces.length];
    for (int j = 0; j + 1 < probeStarts.length; j++) {
      Arrays.fill(probeVariables, probeStarts[j], probeStarts[j + 1], j);
    }
    probeRows = new char[probePlaces.length];
    probeClasses = new char[probePlaces.length];
    for (int p = 0; p < probePlaces.length; p++) {
      probeRows[p] = (char) (probePlaces[p] % order);
      probeClasses[p] = (char) (probePlaces[p] / order);
    }
  }

  /** The predicted time of one column, for a variable in this many rows, with this many probes. */
  static double seconds(double order, double classes, double rows, double probes) {
    return Math.min(directSeconds(rows, probes), denseSeconds(order, classes, rows, probes));
  }

  private static double directSeconds(double rows, double probes) {
    return 8e-10 * (rows + 1) * probes;
  }

  private static double denseSeconds(double order, double classes, double rows, double probes) {
    return 3e-6 + order * classes * (4e-11 * rows + 1e-9) + 7e-10 * probes;
  }

  /** The same term with every row standing for itself. */
  SchurTerm withoutClasses(Arena arena) {
    return classes == order ? this : new SchurTerm(block, false, arena);
  }

  /** Takes W from the cone's frame. */
  void update(ScaledCone cone) {
    cone.writeMetric(metric);
    for (int i = 0; i < order; i++) {
      metric.read(0, i, metricRows[i], 0, order);
      for (int c = 0; c < classes; c++) {
        leadingColumns[i][c] = metricRows[i][classStarts[c]];
      }
    }
  }

  /** Adds ⟨A_j, W·A_i·W⟩ to entry j − 1 of the column, for each j from i on. */
  void addColumn(int variable, double[] column, Workspace work) {
    int rows = multiplySparse(variable, work);
    int probes = probePlaces.length - probeStarts[variable];
    if (directSeconds(rows, probes) < denseSeconds(order, classes, rows, probes)) {
      for (int k = 0; k < rows; k += 3) {
        probeProducts(variable, k, rows, work, column);
      }
    } else {
      multiplyDense(rows, work);
      probe(variable, work.result, column);
    }
  }

  private void listProbes(IntArrayList places, DoubleArrayList weights) {
    int[] starts = classStarts;
    int[] led = new int[order];
    Arrays.fill(led, -1);
    for (int c = 0; c < classes; c++) {
      led[starts[c]] = c;
    }
    for (int j = 0; j + 1 < probeStarts.length; j++) {
      for (int e = block.starts[j]; e < block.starts[j + 1]; e++) {
        int c = led[block.columns[e]];
        if (c >= 0) {
          int copies = (starts[c + 1] - starts[c]) * (block.rows[e] < starts[c + 1] ? 1 : 2);
          places.add(c * order + block.rows[e]);
          weights.add(copies * block.coefficients[e]);
        }
      }
      probeStarts[j + 1] = places.size();
    }
  }

  /**
   * Forms the rows of A_i·W that are not zero, in the leading columns, and returns their number.
   */
  private int multiplySparse(int variable, Workspace work) {
    Arrays.fill(work.slots, 0, order, -1);
    int rows = 0;
    for (int e = block.starts[variable]; e < block.starts[variable + 1]; e++) {
      rows = addRow(block.rows[e], block.coefficients[e], block.columns[e], rows, work);
      if (block.rows[e] != block.columns[e]) {
        rows = addRow(block.columns[e], block.coefficients[e], block.rows[e], rows, work);
      }
    }
    return rows;
  }

  private int addRow(int row, double factor, int source, int rows, Workspace work) {
    boolean fresh = work.slots[row] < 0;
    if (fresh) {
      work.slots[row] = rows;
      work.support[rows] = row;
      Arrays.fill(work.half[rows], 0, classes, 0);
    }
    addMultiple(work.half[work.slots[row]], factor, leadingColumns[source]);
    return fresh ? rows + 1 : rows;
  }

  private static void addMultiple(double[] target, double factor, double[] source) {
    for (int c = 0; c < source.length; c++) {
      target[c] += factor * source[c];
    }
  }

  private void multiplyDense(int rows, Workspace work) {
    NativeMatrix half = work.nativeHalf.reshape(Precision.DOUBLE, classes, rows);
    NativeMatrix left =
        rows == order ? metric : work.nativeSupport.reshape(Precision.DOUBLE, order, rows);
    for (int k = 0; k < rows; k++) {
      half.write(0, rows == order ? work.support[k] : k, work.half[k], 0, classes);
      if (rows < order) {
        left.write(0, k, metricRows[work.support[k]], 0, order);
      }
    }
    NativeMatrix result = work.nativeResult.reshape(Precision.DOUBLE, order, classes);
    int panel = Math.ceilDiv(classes, Math.clamp(classes / NARROWEST_PANEL, 1, PANELS));
    for (int first = 0; first < classes; first += panel) {
      int width = Math.min(panel, classes - first);
      int top = classStarts[first];
      Blas.multiply(
          1,
          PLAIN,
          left.view(top, 0, order - top, rows),
          TRANSPOSED,
          half.view(first, 0, width, rows),
          0,
          result.view(top, first, order - top, width));
    }
    for (int c = 0; c < classes; c++) {
      int top = classStarts[c];
      result.read(top, c, work.result, c * order + top, order - top);
    }
  }

  private void probe(int first, double[] result, double[] column) {
    for (int j = first; j <= column.length; j++) {
      double even = 0;
      double odd = 0;
      int p = probeStarts[j];
      int end = probeStarts[j + 1];
      for (; p < end - 1; p += 2) {
        even += probeWeights[p] * result[probePlaces[p]];
        odd += probeWeights[p + 1] * result[probePlaces[p + 1]];
      }
      column[j - 1] += even + odd + (p < end ? probeWeights[p] * result[probePlaces[p]] : 0);
    }
  }

  /** Probes the products of up to three columns and rows, from the k-th on, in one pass. */
  private void probeProducts(int first, int k, int rows, Workspace work, double[] column) {
    double[] left0 = metricRows[work.support[k]];
    double[] left1 = k + 1 < rows ? metricRows[work.support[k + 1]] : work.zeros;
    double[] left2 = k + 2 < rows ? metricRows[work.support[k + 2]] : work.zeros;
    double[] right0 = work.half[k];
    double[] right1 = k + 1 < rows ? work.half[k + 1] : work.zeros;
    double[] right2 = k + 2 < rows ? work.half[k + 2] : work.zeros;
    for (int p = probeStarts[first]; p < probeWeights.length; p++) {
      int r = probeRows[p];
      int c = probeClasses[p];
      column[probeVariables[p] - 1] +=
          probeWeights[p] * (left0[r] * right0[c] + left1[r] * right1[c] + left2[r] * right2[c]);
    }
  }
}
