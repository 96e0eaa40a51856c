package dev.quartic.submatrix;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Tabu search for a principal block: add the best outsider, drop the worst member, and bar both
 * from moving back for a while. With a free size, the block also grows or shrinks while its score
 * rises. Each move costs one pass over a row.
 */
final class Swaps implements Climber {
  private static final int PATIENCE = 40;

  /** A move's scan for the best outsider takes about this many additions of a row. */
  private static final int MOVE_WORK = 6;

  /** Smaller gains are rounding in the running sums. */
  private static final double LEAST_GAIN = 1e-6;

  private final Cells cells;
  private final Size size;
  private final int n;

  /** Each row's sum over the members. */
  private final float[] pull;

  private final boolean[] isMember;
  private final int[] frozenUntil;
  private final int[] members;
  private int count;
  private int step;
  private double sum;
  private long work;

  Swaps(Cells cells, Size size) {
    this.cells = cells;
    this.size = size;
    n = cells.rowCount();
    pull = new float[n];
    isMember = new boolean[n];
    frozenUntil = new int[n];
    members = new int[n];
  }

  @Override
  public Block climb(int[] columns) {
    return ascend(columns, columns.length, 1, new SplittableRandom(0));
  }

  @Override
  public Block fromRandom(boolean large, SplittableRandom random) {
    int k = Climber.randomLength(n, large, random);
    int seeds = large ? Math.ceilDiv(size.isFree() ? k : size.rows(), 2) : 1;
    return ascend(Climber.randomSubset(n, seeds, random), k, PATIENCE, random);
  }

  @Override
  public Block fromLine(boolean isRow, int line, SplittableRandom random) {
    return ascend(new int[] {line}, 3 + random.nextInt(1 + (int) Math.sqrt(n)), PATIENCE, random);
  }

  @Override
  public Block fromNear(Block block, SplittableRandom random) {
    int k = block.rows().length;
    int[] kept = Climber.randomSubset(k, Math.ceilDiv(k, 2), random);
    for (int i = 0; i < kept.length; i++) {
      kept[i] = block.rows()[kept[i]];
    }
    return ascend(kept, kept.length + random.nextInt(k + 1), PATIENCE, random);
  }

  @Override
  public long work() {
    return work;
  }

  private Block ascend(int[] start, int freeLength, int patience, SplittableRandom random) {
    load(start);
    int length = size.isFree() ? Math.clamp(freeLength, 2, n) : size.rows();
    while (count < length) {
      add(bestOutsider());
    }
    while (count > length) {
      drop(worstMember());
    }
    swap(patience, random);
    while (size.isFree() && resize()) {
      swap(patience / 4 + 1, random);
    }
    int[] rows = Arrays.copyOf(members, count);
    return cells.block(rows, rows, sum);
  }

  /** Ends on the best block seen, once this many swaps in a row have not improved on it. */
  private void swap(int patience, SplittableRandom random) {
    int[] best = Arrays.copyOf(members, count);
    double bestSum = sum;
    int outside = n - count;
    for (int idle = 0; idle < patience && outside > 0; idle++) {
      int entering = bestOutsider();
      add(entering);
      frozenUntil[entering] = step + 1 + random.nextInt(Math.min(3, count - 1));
      int leaving = drop(worstMember());
      frozenUntil[leaving] = step + Math.min(outside, 3 + random.nextInt(8));
      step++;
      if (sum > bestSum + LEAST_GAIN * (1 + Math.abs(bestSum))) {
        System.arraycopy(members, 0, best, 0, count);
        bestSum = sum;
        idle = -1;
      }
    }
    load(best);
  }

  /** Adds or drops single rows while the score rises, and says whether it did. */
  private boolean resize() {
    for (boolean changed = false; ; changed = true) {
      double merit = merit(count, sum);
      merit += LEAST_GAIN * Math.abs(merit);
      int entering = count < n ? bestOutsider() : -1;
      int leaving = worstMember();
      if (entering >= 0 && merit(count + 1, sum + pull[entering]) > merit + LEAST_GAIN) {
        add(entering);
      } else if (count > 2 && merit(count - 1, sum - pull[members[leaving]]) > merit + LEAST_GAIN) {
        drop(leaving);
      } else {
        return changed;
      }
    }
  }

  private double merit(int k, double total) {
    return cells.score().merit(k, k, total);
  }

  private void load(int[] rows) {
    Arrays.fill(pull, 0);
    Arrays.fill(isMember, false);
    Arrays.fill(frozenUntil, 0);
    count = 0;
    step = 0;
    sum = 0;
    for (int row : rows) {
      add(row);
    }
  }

  private void add(int row) {
    sum += pull[row];
    Sums.add(pull, 1, cells.rows[row]);
    isMember[row] = true;
    members[count++] = row;
    work += n + 100L;
  }

  /** Takes a position among the members, and returns the row that was there. */
  private int drop(int position) {
    int row = members[position];
    sum -= pull[row];
    Sums.add(pull, -1, cells.rows[row]);
    isMember[row] = false;
    members[position] = members[--count];
    work += n + 100L;
    return row;
  }

  /** No row is barred for longer than there are outsiders, so one is always free. */
  private int bestOutsider() {
    int best = -1;
    float most = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < n; i++) {
      if (pull[i] > most && !isMember[i] && frozenUntil[i] <= step) {
        most = pull[i];
        best = i;
      }
    }
    work += (long) MOVE_WORK * n;
    return best;
  }

  private int worstMember() {
    int worst = 0;
    float least = Float.POSITIVE_INFINITY;
    for (int position = 0; position < count; position++) {
      int row = members[position];
      if (pull[row] < least && frozenUntil[row] <= step) {
        least = pull[row];
        worst = position;
      }
    }
    return worst;
  }
}
