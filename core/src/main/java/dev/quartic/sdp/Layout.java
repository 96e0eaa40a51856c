package dev.quartic.sdp;

import dev.quartic.linalg.Packed;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The scaled moment structure. All blocks lie packed end to end in one array, each as D·M(y)·D for
 * a diagonal D. Such a congruence keeps both the cone and the averaging that projects onto the
 * structure, so it costs nothing in an iteration.
 */
final class Layout {
  private final MomentProgram program;
  private final List<Block> blocks;
  private final int[] offsets;
  private final int[][] positions;
  private final double[][] scales;
  private final double[] masses;
  private final NullSpace[] nullSpaces;

  Layout(MomentProgram program) {
    this.program = program;
    blocks = program.blocks();
    offsets = new int[blocks.size() + 1];
    positions = new int[blocks.size()][];
    scales = new double[blocks.size()][];
    masses = new double[program.variableCount()];
    nullSpaces = new NullSpace[blocks.size()];
    for (int b = 0; b < blocks.size(); b++) {
      Block block = blocks.get(b);
      offsets[b + 1] = Math.addExact(offsets[b], Packed.length(block.order()));
      positions[b] = new int[block.variables().length];
      for (int k = 0; k < positions[b].length; k++) {
        positions[b][k] = offsets[b] + block.position(k);
      }
      scales[b] = block.rowScales().clone();
    }
    weigh();
  }

  int length() {
    return offsets[blocks.size()];
  }

  int offset(int block) {
    return offsets[block];
  }

  /** The diagonal of a block's D. Call {@link #weigh} after changing it. */
  double[] scales(int block) {
    return scales[block];
  }

  /** The program, with the present scales as those to start from. */
  MomentProgram rescaled() {
    List<Block> scaled =
        IntStream.range(0, scales.length)
            .mapToObj(b -> blocks.get(b).withScales(scales[b]))
            .toList();
    return new MomentProgram(program.objective(), program.nonNegative(), program.budget(), scaled);
  }

  /** The scaled primal less the scaled dual. */
  double[] point(Iterate start) {
    double[] point = new double[length()];
    for (int b = 0; b < start.duals().length; b++) {
      for (int i = 0; i < start.duals()[b].length; i++) {
        point[offsets[b] + i] = -start.duals()[b][i];
      }
      Packed.congruence(
          point, offsets[b], Arrays.stream(scales[b]).map(scale -> 1 / scale).toArray());
    }
    addMoments(1, start.moments(), point);
    return point;
  }

  /** The vectors that a scaled block must map to zero. */
  NullSpace nullSpace(int block) {
    return nullSpaces[block];
  }

  /** Recomputes what depends on the scales, such as the squared weight of each variable. */
  void weigh() {
    Arrays.fill(masses, 0);
    for (int b = 0; b < blocks.size(); b++) {
      Block block = blocks.get(b);
      nullSpaces[b] = new NullSpace(block.nullVectors(), scales[b]);
      for (int k = 0; k < positions[b].length; k++) {
        double weight = scales[b][block.rows()[k]] * scales[b][block.columns()[k]];
        masses[block.variables()[k]] += block.copies(k) * weight * weight;
      }
    }
  }

  /**
   * Overwrites y with the minimiser of ½‖M(y) − W‖² − objective·y, for W = 2·cone − point.
   *
   * @param pinned whether y[0] must be 1
   */
  void average(double[] cone, double[] point, double[] objective, boolean pinned, double[] y) {
    System.arraycopy(objective, 0, y, 0, y.length);
    for (int b = 0; b < blocks.size(); b++) {
      gather(b, cone, point, y);
    }
    double[] budget = program.budget();
    double price = price(y, pinned);
    for (int v = 0; v < budget.length; v++) {
      y[v] -= price * budget[v];
    }
    divide(y, program.nonNegative() ? 0 : Double.NEGATIVE_INFINITY);
    y[0] = pinned ? 1 : y[0];
  }

  private void divide(double[] sums, double floor) {
    for (int v = 0; v < sums.length; v++) {
      sums[v] = Math.max(floor, sums[v] / masses[v]);
    }
  }

  /** The budget's multiplier. The overspend is piecewise linear in it, so Newton's method ends. */
  private double price(double[] sums, boolean pinned) {
    double[] budget = program.budget();
    double price = 0;
    for (int round = 0; round < budget.length; round++) {
      double overspend = budget[0] * (pinned ? 1 : (sums[0] - price * budget[0]) / masses[0]);
      double slope = pinned ? 0 : budget[0] * budget[0] / masses[0];
      for (int v = 1; v < budget.length; v++) {
        if (sums[v] > price * budget[v]) {
          overspend += budget[v] * (sums[v] - price * budget[v]) / masses[v];
          slope += budget[v] * budget[v] / masses[v];
        }
      }
      if (overspend < 1e-13) {
        break;
      }
      price += overspend / slope;
    }
    return price;
  }

  /** Adds a multiple of M(y) to the target. */
  void addMoments(double factor, double[] y, double[] target) {
    for (int b = 0; b < blocks.size(); b++) {
      scatter(b, factor, y, target);
    }
  }

  private void scatter(int b, double factor, double[] y, double[] target) {
    Block block = blocks.get(b);
    double[] scale = scales[b];
    int[] position = positions[b];
    for (int k = 0; k < position.length; k++) {
      target[position[k]] +=
          factor * scale[block.rows()[k]] * scale[block.columns()[k]] * y[block.variables()[k]];
    }
  }

  private void gather(int b, double[] cone, double[] point, double[] sums) {
    Block block = blocks.get(b);
    double[] scale = scales[b];
    int[] position = positions[b];
    for (int k = 0; k < position.length; k++) {
      double weight = block.copies(k) * scale[block.rows()[k]] * scale[block.columns()[k]];
      sums[block.variables()[k]] += weight * (2 * cone[position[k]] - point[position[k]]);
    }
  }
}
