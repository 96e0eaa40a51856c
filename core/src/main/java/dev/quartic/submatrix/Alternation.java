package dev.quartic.submatrix;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The LAS search for a rectangular block: the best rows for the columns, the best columns for the
 * rows, and so on. It departs from Shabalin et al. in updating sums by the lines that changed, in
 * selecting without sorting, and in leaving a random start's size after two rounds.
 */
final class Alternation implements Climber {
  private static final int ROUNDS_AT_START_SIZE = 2;

  /** Selecting among n values takes about as long as this many additions of n cells. */
  private static final int SELECTION_WORK = 30;

  private static final int STEP_WORK = 20_000;

  /** Smaller gains are rounding in the running sums. */
  private static final double LEAST_GAIN = 1e-7;

  private final Cells cells;
  private final Size size;
  private final Selector selector;
  private final Side rowSide;
  private final Side columnSide;
  private long work;

  Alternation(Cells cells, Size size) {
    this.cells = cells;
    this.size = size;
    selector = new Selector(Math.max(cells.rowCount(), cells.columnCount()));
    rowSide = new Side(cells.columns, true);
    columnSide = new Side(cells.rows, false);
  }

  @Override
  public Block climb(int[] columns) {
    forget();
    return ascend(columns);
  }

  @Override
  public Block fromRandom(boolean large, SplittableRandom random) {
    forget();
    int n = cells.columnCount();
    if (!size.isFree()) {
      return ascend(Climber.randomSubset(n, size.columns(), random));
    }
    int k = Climber.randomLength(cells.rowCount(), large, random);
    int l = Climber.randomLength(n, large, random);
    int[] columns = Climber.randomSubset(n, l, random);
    for (int round = 0; round < ROUNDS_AT_START_SIZE; round++) {
      columns = columnSide.choose(rowSide.choose(columns, k), l);
    }
    return ascend(columns);
  }

  @Override
  public Block fromLine(boolean isRow, int line, SplittableRandom random) {
    forget();
    int[] alone = {line};
    if (isRow) {
      return ascend(columnSide.choose(alone, startLength(size.columns(), columnSide, random)));
    }
    int[] rows = rowSide.choose(alone, startLength(size.rows(), rowSide, random));
    return ascend(columnSide.choose(rows, startLength(size.columns(), columnSide, random)));
  }

  /** Forces a few columns in or out, which no single step of the ascent would do. */
  @Override
  public Block fromNear(Block block, SplittableRandom random) {
    forget();
    int n = cells.columnCount();
    int l = block.columns().length;
    int change = Climber.randomLength(l + 1, false, random);
    if (size.isFree() && random.nextBoolean()) {
      int other = Math.clamp(l + (random.nextBoolean() ? change : -change), 1, n);
      int[] columns = columnSide.choose(block.rows(), other);
      return ascend(columnSide.choose(rowSide.choose(columns, 0), other));
    }
    int[] columns = block.columns().clone();
    for (int i = 0; i < 2 * change; i++) {
      columns[random.nextInt(l)] = random.nextInt(n);
    }
    return ascend(distinct(columns));
  }

  @Override
  public long work() {
    return work;
  }

  private Block ascend(int[] start) {
    int[] rows = rowSide.choose(start, size.rows());
    int[] columns = columnSide.choose(rows, size.columns());
    double sum = selector.sum();
    double merit = merit(rows, columns, sum);
    while (true) {
      int[] nextRows = rowSide.choose(columns, size.rows());
      int[] nextColumns = columnSide.choose(nextRows, size.columns());
      double next = merit(nextRows, nextColumns, selector.sum());
      if (!(next > merit + LEAST_GAIN * Math.abs(merit))) {
        return cells.block(rows, columns, sum);
      }
      rows = nextRows;
      columns = nextColumns;
      sum = selector.sum();
      merit = next;
    }
  }

  private double merit(int[] rows, int[] columns, double sum) {
    return size.isFree() ? cells.score().merit(rows.length, columns.length, sum) : sum;
  }

  private static int startLength(int fixed, Side side, SplittableRandom random) {
    int n = side.sums.length;
    return fixed > 0 ? fixed : Math.min(n, 2 + random.nextInt(1 + (int) Math.sqrt(n)));
  }

  private static int[] distinct(int[] indices) {
    Arrays.sort(indices);
    int count = 1;
    for (int index : indices) {
      if (index != indices[count - 1]) {
        indices[count++] = index;
      }
    }
    return Arrays.copyOf(indices, count);
  }

  /** Rounding left by an earlier start would make results depend on which thread took it. */
  private void forget() {
    rowSide.clear();
    columnSide.clear();
  }

  /** The rows or the columns, each with its sum over the other side's current members. */
  private final class Side {
    private final float[][] crossing;
    private final boolean isRows;
    private final float[] sums;
    private final boolean[] isSummed;
    private final boolean[] stays;
    private int[] summed = {};

    Side(float[][] crossing, boolean isRows) {
      this.crossing = crossing;
      this.isRows = isRows;
      sums = new float[crossing[0].length];
      isSummed = new boolean[crossing.length];
      stays = new boolean[crossing.length];
    }

    /** The best lines across the given ones: this many, or for 0 as many as score best. */
    int[] choose(int[] across, int count) {
      sumOver(across);
      work += STEP_WORK + (long) SELECTION_WORK * sums.length;
      return count > 0
          ? selector.top(sums, count)
          : selector.best(sums, cells.score(), isRows, across.length);
    }

    void clear() {
      Arrays.fill(sums, 0);
      for (int line : summed) {
        isSummed[line] = false;
      }
      summed = new int[0];
    }

    private void sumOver(int[] lines) {
      int kept = 0;
      for (int line : lines) {
        stays[line] = true;
        kept += isSummed[line] ? 1 : 0;
      }
      if (summed.length - kept >= kept) {
        clear();
      }
      for (int line : summed) {
        if (!stays[line]) {
          toggle(line, -1);
        }
      }
      for (int line : lines) {
        stays[line] = false;
        if (!isSummed[line]) {
          toggle(line, 1);
        }
      }
      summed = lines;
    }

    private void toggle(int line, float sign) {
      Sums.add(sums, sign, crossing[line]);
      isSummed[line] = sign > 0;
      work += sums.length + 100L;
    }
  }
}
