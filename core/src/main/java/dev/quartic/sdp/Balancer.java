package dev.quartic.sdp;

import dev.quartic.linalg.Packed;
import java.util.List;

/**
 * Adapts the scaling, which is also the penalty, row by row. The splitting is fastest when the
 * primal and the dual have equally far to go, and how far each has lately moved predicts that.
 */
final class Balancer {
  private static final int SHORTEST_PERIOD = 10;

  /** Periods grow with the iteration count, so that the scaling settles. */
  private static final double PERIOD_SHARE = 0.3;

  /** A row is credited with this share of its kind's mean movement, so that none runs away. */
  private static final double SHRINKAGE = 0.1;

  /** Squared movements have a ratio of scale⁻⁸; this exponent goes half way to balance. */
  private static final double EXPONENT = 1.0 / 16;

  private static final double LARGEST_CHANGE = 1.6;

  private final List<Block> blocks;
  private final Layout layout;
  private final double dualPriority;
  private final double[] lastPrimal;
  private final double[] lastDual;
  private int due = SHORTEST_PERIOD;

  Balancer(List<Block> blocks, Layout layout, double dualPriority, double[] point, double[] cone) {
    this.dualPriority = dualPriority;
    this.blocks = blocks;
    this.layout = layout;
    lastPrimal = new double[point.length];
    lastDual = new double[point.length];
    remember(point, cone);
  }

  /** If it is time, rescales the layout, the point and its projection, and returns true. */
  boolean rebalance(int iteration, double[] point, double[] cone) {
    if (iteration < due) {
      return false;
    }
    due = iteration + Math.max(SHORTEST_PERIOD, (int) (PERIOD_SHARE * iteration));
    for (int i = 0; i < point.length; i++) {
      point[i] = cone[i] - point[i];
    }
    double[][] primalMoves = movements(cone, lastPrimal);
    double[][] dualMoves = movements(point, lastDual);
    for (int b = 0; b < blocks.size(); b++) {
      rescale(b, primalMoves[b], dualMoves[b], cone, point);
    }
    for (int i = 0; i < point.length; i++) {
      point[i] = cone[i] - point[i];
    }
    layout.weigh();
    remember(point, cone);
    return true;
  }

  /** Opposite congruences keep the primal and the dual complementary. */
  private void rescale(
      int b, double[] primalMoves, double[] dualMoves, double[] primal, double[] dual) {
    double[] factors = new double[primalMoves.length];
    double[] inverses = new double[factors.length];
    for (int i = 0; i < factors.length; i++) {
      double ratio = dualMoves[i] / (dualPriority * primalMoves[i]);
      factors[i] = Math.clamp(Math.pow(ratio, EXPONENT), 1 / LARGEST_CHANGE, LARGEST_CHANGE);
      inverses[i] = 1 / factors[i];
      layout.scales(b)[i] *= factors[i];
    }
    Packed.congruence(primal, layout.offset(b), factors);
    Packed.congruence(dual, layout.offset(b), inverses);
  }

  /** Each row's squared movement, which is never zero. */
  private double[][] movements(double[] now, double[] before) {
    double[][] moves = new double[blocks.size()][];
    double[] totals = new double[Block.KINDS];
    int[] counts = new int[Block.KINDS];
    for (int b = 0; b < moves.length; b++) {
      int[] kinds = blocks.get(b).rowKinds();
      moves[b] = squaredRowDistances(now, before, layout.offset(b), kinds.length);
      for (int i = 0; i < kinds.length; i++) {
        totals[kinds[i]] += moves[b][i];
        counts[kinds[i]]++;
      }
    }
    for (int b = 0; b < moves.length; b++) {
      int[] kinds = blocks.get(b).rowKinds();
      for (int i = 0; i < kinds.length; i++) {
        moves[b][i] += SHRINKAGE * totals[kinds[i]] / counts[kinds[i]] + Float.MIN_NORMAL;
      }
    }
    return moves;
  }

  private static double[] squaredRowDistances(double[] a, double[] b, int offset, int order) {
    double[] distances = new double[order];
    for (int j = 0, at = offset; j < order; j++) {
      double column = 0;
      for (int i = j; i < order; i++, at++) {
        double square = (a[at] - b[at]) * (a[at] - b[at]);
        distances[i] += square;
        column += i > j ? square : 0;
      }
      distances[j] += column;
    }
    return distances;
  }

  private void remember(double[] point, double[] cone) {
    for (int i = 0; i < point.length; i++) {
      lastPrimal[i] = cone[i];
      lastDual[i] = cone[i] - point[i];
    }
  }
}
