package dev.quartic.detect;

import dev.quartic.submatrix.Block;
import dev.quartic.submatrix.Cells;

/**
 * Chernoff's bound on a block's sum in a shuffled table, from the table's own moment generating
 * function, so that it holds for skewed, heavy-tailed and discrete cells alike. By Hoeffding (1963,
 * Theorem 4) drawing without replacement only lowers that function. The sum is taken over cells
 * clipped at ±5 and rounded to 1/256; without the clip, one outlier would void the bound.
 */
final class ShuffleBound {
  private static final int CLIP = 5;
  private static final int STEPS = 256;
  private static final int LEVELS = 2 * CLIP * STEPS + 1;

  /** Any tilt gives a bound, so a sample of this many cells is enough to choose one. */
  private static final int SAMPLE = 100_000;

  private static final double STEEPEST_TILT = 30;

  private ShuffleBound() {}

  /** The logarithm of the bound, averaged over the blocks of this one's size. */
  static double logTail(Cells cells, Block block, double cellCount, TableNull model) {
    boolean byRow = model == TableNull.ROWS_SHUFFLED;
    float[][] lines = cells.lines(byRow);
    double sum = clippedSum(cells, block);
    double tilt = tilt(histogram(lines), sum / cellCount);
    double[] weights = new double[LEVELS];
    for (int level = 0; level < LEVELS; level++) {
      weights[level] = Math.exp(tilt * value(level));
    }
    double[] totals = new double[lines.length];
    int[] present = new int[lines.length];
    for (int j = 0; j < lines.length; j++) {
      weigh(lines[j], weights, totals, present, j);
    }
    if (byRow || model == TableNull.COLUMNS_SHUFFLED) {
      int drawn = (byRow ? block.columns() : block.rows()).length;
      return cellCount / drawn * logMeanPower(totals, present, drawn) - tilt * sum;
    }
    double total = 0;
    double count = 0;
    for (int j = 0; j < lines.length; j++) {
      total += totals[j];
      count += present[j];
    }
    return cellCount * logMoment(total, count) - tilt * sum;
  }

  /** By Maclaurin's inequality, the mean over single lines bounds that over sets of lines. */
  private static double logMeanPower(double[] totals, int[] present, int power) {
    double[] logs = new double[totals.length];
    double highest = 0;
    for (int j = 0; j < logs.length; j++) {
      logs[j] = power * logMoment(totals[j], present[j]);
      highest = Math.max(highest, logs[j]);
    }
    double sum = 0;
    for (double log : logs) {
      sum += Math.exp(log - highest);
    }
    return highest + Math.log(sum / logs.length);
  }

  /** At least 0, which is what an absent cell contributes. */
  private static double logMoment(double total, double count) {
    return total > count ? Math.log(total / count) : 0;
  }

  private static void weigh(float[] line, double[] weights, double[] totals, int[] present, int j) {
    double total = 0;
    int count = 0;
    for (float cell : line) {
      if (!Cells.isAbsent(cell)) {
        total += weights[level(cell)];
        count++;
      }
    }
    totals[j] = total;
    present[j] = count;
  }

  private static double clippedSum(Cells cells, Block block) {
    double sum = 0;
    for (int i : block.rows()) {
      for (int j : block.columns()) {
        sum += value(level(cells.get(i, j)));
      }
    }
    return cells.isPrincipal() ? sum / 2 : sum;
  }

  private static int[] histogram(float[][] lines) {
    int[] counts = new int[LEVELS];
    int stride = (int) Math.max(1, (long) lines.length * lines[0].length / SAMPLE);
    for (int j = 0; j < lines.length; j += stride) {
      for (float cell : lines[j]) {
        counts[level(cell)] += Cells.isAbsent(cell) ? 0 : 1;
      }
    }
    return counts;
  }

  /** The tilt under which the cells would have this mean, by bisection. */
  private static double tilt(int[] counts, double mean) {
    // A sample may have missed the tail, and the block shows that the tail reaches its mean.
    counts[level((float) mean + 1)]++;
    double low = 0;
    double high = STEEPEST_TILT;
    for (int step = 0; step < 14; step++) {
      double tilt = (low + high) / 2;
      double ratio = Math.exp(tilt / STEPS);
      double weight = 1;
      double excess = 0;
      for (int level = 0; level < LEVELS; level++) {
        excess += counts[level] * weight * (value(level) - mean);
        weight *= ratio;
      }
      if (excess < 0) {
        low = tilt;
      } else {
        high = tilt;
      }
    }
    return low;
  }

  private static int level(float cell) {
    return Math.max(0, Math.min(LEVELS - 1, (int) (cell * STEPS + (CLIP * STEPS + 0.5f))));
  }

  private static double value(int level) {
    return (double) level / STEPS - CLIP;
  }
}
