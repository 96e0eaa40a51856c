package dev.quartic.submatrix;

import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Grows a principal block row by row. With r rows to go, a candidate can add at most its sum over
 * the rows chosen, and half of its r − 1 largest cells among the other candidates.
 */
final class ExactPrincipal extends ExactSearch {
  /** Each level of the recursion takes a frame of the stack. */
  private static final int DEEPEST = 2000;

  private final int n;

  /** Each row's columns by falling value, sorted when first needed. */
  private final int[][] partners;

  private final boolean[] isCandidate;
  private final double[] hopes;
  private final double[] scratch;
  private int[] chosen = {};

  ExactPrincipal(Cells cells, Run run) {
    super(cells, run);
    n = cells.rowCount();
    Memory.onHeap(16.0 * n * n).require("an exact search among " + n + " rows");
    partners = new int[n][];
    isCandidate = new boolean[n];
    hopes = new double[n];
    scratch = new double[n];
  }

  @Override
  void search(int k, int l) {
    if (k > DEEPEST) {
      throw new InvalidInputException(
          "the exact search takes blocks of at most " + DEEPEST + " rows, not " + k);
    }
    chosen = new int[k];
    extend(0, 0, IntStream.range(0, n).toArray(), new double[n]);
  }

  /** Owns the candidates, and their sums over the rows chosen so far. */
  private void extend(int depth, double sum, int[] candidates, double[] pulls) {
    int needed = chosen.length - depth;
    for (int count = candidates.length; count >= needed && !isOver(count * needed); ) {
      int leader = hope(candidates, pulls, count, needed - 1);
      System.arraycopy(hopes, 0, scratch, 0, count);
      double bound = sum + topSum(scratch, count, needed);
      if (bound <= floor) {
        return;
      }
      int row = candidates[leader];
      double grown = sum + pulls[leader];
      chosen[depth] = row;
      if (needed == 1) {
        record(chosen, chosen, grown);
        return;
      }
      double weakest = scratch[0];
      for (int i = 1; i < needed; i++) {
        weakest = Math.min(weakest, scratch[i]);
      }
      count = keep(candidates, pulls, count, leader, weakest - (bound - floor));
      double[] next = new double[count];
      for (int i = 0; i < count; i++) {
        next[i] = pulls[i] + cells.rows[row][candidates[i]];
      }
      extend(depth + 1, grown, Arrays.copyOf(candidates, count), next);
    }
  }

  /** Fills in what each candidate can add at most, and returns the position of the best. */
  private int hope(int[] candidates, double[] pulls, int count, int others) {
    for (int i = 0; i < count; i++) {
      isCandidate[candidates[i]] = true;
    }
    int leader = 0;
    for (int i = 0; i < count; i++) {
      hopes[i] = pulls[i] + largestCells(candidates[i], others) / 2;
      leader = hopes[i] > hopes[leader] ? i : leader;
    }
    for (int i = 0; i < count; i++) {
      isCandidate[candidates[i]] = false;
    }
    return leader;
  }

  private double largestCells(int row, int wanted) {
    if (partners[row] == null) {
      partners[row] = Selector.ranked(cells.rows[row], n);
    }
    int[] order = partners[row];
    float[] values = cells.rows[row];
    double sum = 0;
    for (int i = 0, taken = 0; taken < wanted; i++) {
      int column = order[i];
      if (isCandidate[column] && column != row) {
        sum += values[column];
        taken++;
      }
    }
    return sum;
  }

  /** Drops the leader, and every candidate that would pull the bound down to the floor. */
  private int keep(int[] candidates, double[] pulls, int count, int leader, double least) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (i != leader && hopes[i] >= least) {
        candidates[kept] = candidates[i];
        pulls[kept++] = pulls[i];
      }
    }
    return kept;
  }
}
