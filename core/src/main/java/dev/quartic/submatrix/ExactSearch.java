package dev.quartic.submatrix;

import dev.quartic.run.Run;
import org.jspecify.annotations.Nullable;

/** Branch and bound for blocks whose sum passes a floor. The time is exponential in the size. */
public abstract sealed class ExactSearch permits ExactPrincipal, ExactRectangle {
  private static final int WORK_BETWEEN_POLLS = 50_000;

  final Cells cells;

  /** Only a sum above this is of interest. It rises with each block found. */
  double floor;

  private final Run run;
  private @Nullable Block best;
  private boolean firstWillDo;
  private boolean stopped;
  private long work = WORK_BETWEEN_POLLS;

  ExactSearch(Cells cells, Run run) {
    this.cells = cells;
    this.run = run;
  }

  public static ExactSearch of(Cells cells, Run run) {
    return cells.isPrincipal() ? new ExactPrincipal(cells, run) : new ExactRectangle(cells, run);
  }

  /** The best block of the size, or of any size, given a good one. */
  static Finder.Result improve(Cells cells, Size size, Block known, Run run) {
    ExactSearch search = of(cells, run);
    if (!size.isFree()) {
      Block better = search.above(size.rows(), size.columns(), known.sum(), false);
      return new Finder.Result(better == null ? known : better, !search.stopped);
    }
    Block best = known;
    boolean principal = cells.isPrincipal();
    for (int k = principal ? 2 : 1; k <= cells.rowCount() && !search.stopped; k++) {
      int most = principal ? k : cells.columnCount();
      for (int l = principal ? k : 1; l <= most && !search.stopped; l++) {
        Block block = search.above(k, l, cells.score().sumToBeat(k, l, best.merit()), false);
        if (block != null && block.beats(best)) {
          best = block;
        }
      }
    }
    return new Finder.Result(best, !search.stopped);
  }

  /** The best, or the first, k × l block with a sum above the given one; null if none was found. */
  public final @Nullable Block above(int k, int l, double sum, boolean first) {
    floor = sum;
    best = null;
    firstWillDo = first;
    if (!isOver(WORK_BETWEEN_POLLS)) {
      search(k, l);
    }
    return best;
  }

  /** Whether the run ended a search before it had ruled out every other block. */
  public final boolean wasStopped() {
    return stopped;
  }

  abstract void search(int k, int l);

  final void record(int[] rows, int[] columns, double sum) {
    floor = sum;
    best = cells.block(rows, columns);
  }

  /** Counts this much work, and says whether to unwind. */
  final boolean isOver(int done) {
    work += done;
    if (work >= WORK_BETWEEN_POLLS) {
      work = 0;
      stopped |= run.shouldStop();
    }
    return stopped || (firstWillDo && best != null);
  }

  /** The sum of the k largest of the first {@code count} values, which it reorders. */
  static double topSum(double[] values, int count, int k) {
    for (int low = 0, high = count - 1; low < high; ) {
      double pivot = values[(low + high) >>> 1];
      int i = low;
      int j = high;
      while (i <= j) {
        while (values[i] > pivot) {
          i++;
        }
        while (values[j] < pivot) {
          j--;
        }
        if (i <= j) {
          double held = values[i];
          values[i++] = values[j];
          values[j--] = held;
        }
      }
      if (k <= j) {
        high = j;
      } else if (k > i) {
        low = i;
      } else {
        break;
      }
    }
    double sum = 0;
    for (int i = 0; i < k; i++) {
      sum += values[i];
    }
    return sum;
  }
}
