package dev.quartic.submatrix;

import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.util.Arrays;

/**
 * Enumerates the side with fewer subsets, here called the lines; the best positions along them then
 * follow by selection. A position can gain at most its largest cells in the lines still to come.
 */
final class ExactRectangle extends ExactSearch {
  private boolean linesAreRows;
  private float[][] lines = {};
  private int[] order = {};
  private int[] chosen = {};
  private int positions;

  /** [from][r][position]: the sum of its r largest cells in the lines of the order from there. */
  private double[][][] gains = {};

  private double[][] partial = {};
  private double[] scratch = {};

  ExactRectangle(Cells cells, Run run) {
    super(cells, run);
  }

  @Override
  void search(int k, int l) {
    linesAreRows = cells.score().logBlockCount(k, 0) < cells.score().logBlockCount(0, l);
    lines = cells.lines(linesAreRows);
    chosen = new int[linesAreRows ? k : l];
    positions = linesAreRows ? l : k;
    int length = lines[0].length;
    double tables = (lines.length - chosen.length + 2.0) * (chosen.length + 1);
    Memory.onHeap(8 * tables * (length + 2.0))
        .require("an exact search for a " + k + " x " + l + " block");
    scratch = new double[length];
    partial = new double[chosen.length + 1][length];
    order = strongestFirst();
    if (tabulateGains()) {
      enumerate();
    }
  }

  private int[] strongestFirst() {
    Selector selector = new Selector(scratch.length);
    float[] strength = new float[lines.length];
    for (int j = 0; j < lines.length; j++) {
      selector.top(lines[j], positions);
      strength[j] = (float) selector.sum();
    }
    return Selector.ranked(strength, lines.length);
  }

  /** Only the entries that the enumeration can reach are made. */
  private boolean tabulateGains() {
    int wanted = chosen.length;
    double[] nothing = new double[scratch.length];
    gains = new double[lines.length + 1][wanted + 1][];
    gains[lines.length][0] = nothing;
    for (int from = lines.length - 1; from >= 0; from--) {
      gains[from][0] = nothing;
      float[] line = lines[order[from]];
      for (int r = Math.max(1, wanted - from); r <= Math.min(wanted, lines.length - from); r++) {
        double[] with = gains[from + 1][r - 1];
        double[] without = gains[from + 1][r];
        double[] gain = new double[line.length];
        for (int i = 0; i < gain.length; i++) {
          gain[i] = without == null ? with[i] + line[i] : Math.max(with[i] + line[i], without[i]);
        }
        gains[from][r] = gain;
        if (isOver(gain.length)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Subsets in lexicographic order; {@code chosen} holds places in the order. */
  private void enumerate() {
    int depth = 0;
    int from = 0;
    while (!isOver(scratch.length)) {
      int needed = chosen.length - depth;
      double bound = from + needed <= lines.length ? bound(depth, from) : Double.NEGATIVE_INFINITY;
      if (bound > floor && needed > 0) {
        float[] line = lines[order[from]];
        for (int i = 0; i < line.length; i++) {
          partial[depth + 1][i] = partial[depth][i] + line[i];
        }
        chosen[depth++] = from++;
        continue;
      }
      if (bound > floor) {
        recordLeaf(bound);
      }
      if (depth == 0) {
        return;
      }
      from = chosen[--depth] + 1;
    }
  }

  private double bound(int depth, int from) {
    double[] gain = gains[from][chosen.length - depth];
    for (int i = 0; i < scratch.length; i++) {
      scratch[i] = partial[depth][i] + gain[i];
    }
    return topSum(scratch, scratch.length, positions);
  }

  private void recordLeaf(double sum) {
    int[] picked = Arrays.stream(chosen).map(place -> order[place]).toArray();
    int[] along = Selector.ranked(Sums.toFloats(partial[chosen.length]), positions);
    record(linesAreRows ? picked : along, linesAreRows ? along : picked, sum);
  }
}
