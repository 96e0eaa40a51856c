package dev.quartic.relax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quartic.matrix.Table;
import dev.quartic.proof.RejectedException;
import dev.quartic.proof.Selection;
import dev.quartic.proof.Selection.Kind;
import dev.quartic.run.Run;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SubmatrixLadderTest {
  private static final int N = 9;

  @Property(tries = 40, seed = "1")
  void boundClosesOnBruteForceFromAPoorStart(
      @ForAll boolean principal,
      @ForAll @IntRange(min = 1, max = 6) int k,
      @ForAll @IntRange(min = -1, max = 1) int power,
      @ForAll @IntRange(min = -3, max = 3) int shift,
      @ForAll long seed)
      throws RejectedException {
    double unit = Math.pow(1e6, power);
    Selection selection =
        principal
            ? new Selection(Kind.PRINCIPAL, N, N, k, k)
            : new Selection(Kind.RECTANGULAR, 6, 5, k, 2);
    double[][] cells = noise(selection, shift, unit, seed);
    int[] first =
        IntStream.concat(IntStream.range(0, k), IntStream.range(6, principal ? 6 : 8)).toArray();
    double best = bruteForce(cells, selection);
    try (Run run = Run.unlimited(1, 1)) {
      SubmatrixLadder.Result result = enclose(Table.of(cells), selection, first, run);
      assertThat(result.lower().doubleValue()).isLessThanOrEqualTo(best);
      assertThat(result.upper().doubleValue())
          .isBetween(best, best + 0.02 * (unit + Math.abs(best)));
      result.certificate().verify(Table.of(cells), run);
    }
  }

  @Property(tries = 5, seed = "2")
  void budgetedBoundCoversEveryScaledSet(@ForAll long seed) throws RejectedException {
    Selection selection = new Selection(Kind.BUDGETED, N, N, 3, 3);
    double[][] cells = noise(selection, 0, 1, seed);
    double hull = 0;
    for (int size = 2; size <= N; size++) {
      hull =
          Math.max(
              hull,
              Math.min(1, 3.0 / size)
                  * bruteForce(cells, new Selection(Kind.PRINCIPAL, N, N, size, size)));
    }
    try (Run run = Run.unlimited(1, 1)) {
      SubmatrixLadder.Result result = enclose(Table.of(cells), selection, new int[] {0, 1, 2}, run);
      assertThat(result.upper().doubleValue()).isBetween(hull, 1.25 * hull);
      result.certificate().verify(Table.of(cells), run);
    }
  }

  @Example
  void certificateFailsOnATableWithABetterBlock() {
    Selection selection = new Selection(Kind.RECTANGULAR, 6, 5, 2, 2);
    double[][] cells = noise(selection, 0, 1, 3);
    try (Run run = Run.unlimited(1, 1)) {
      SubmatrixLadder.Result result =
          enclose(Table.of(cells), selection, new int[] {0, 1, 6, 7}, run);
      cells[result.vertices()[0]][result.vertices()[2] - 6] += 0.01;
      assertThatThrownBy(() -> result.certificate().verify(Table.of(cells), run))
          .hasMessageContaining("proves only");
    }
  }

  private static SubmatrixLadder.Result enclose(
      Table table, Selection selection, int[] start, Run run) {
    try (Run limited = run.part(3)) {
      return SubmatrixLadder.enclose(
          table, selection, start, Relaxation.AUTO, Goal.value(1e-3), limited, progress -> {});
    }
  }

  private static double[][] noise(Selection selection, double shift, double unit, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[][] cells = new double[selection.rowCount()][selection.columnCount()];
    for (int i = 0; i < cells.length; i++) {
      for (int j = 0; j < cells[i].length; j++) {
        cells[i][j] =
            selection.sides() == 1 && j < i ? cells[j][i] : unit * (shift + random.nextGaussian());
      }
    }
    return cells;
  }

  private static double bruteForce(double[][] cells, Selection selection) {
    boolean principal = selection.kind() == Kind.PRINCIPAL;
    double best = Double.NEGATIVE_INFINITY;
    for (int[] rows : subsets(selection.rowCount(), selection.rows())) {
      for (int[] columns :
          principal ? new int[][] {rows} : subsets(selection.columnCount(), selection.columns())) {
        double sum = 0;
        for (int i : rows) {
          for (int j : columns) {
            sum += principal && j <= i ? 0 : cells[i][j];
          }
        }
        best = Math.max(best, sum);
      }
    }
    return best;
  }

  private static int[][] subsets(int n, int size) {
    return IntStream.range(0, 1 << n)
        .filter(mask -> Integer.bitCount(mask) == size)
        .mapToObj(mask -> BitSet.valueOf(new long[] {mask}).stream().toArray())
        .toArray(int[][]::new);
  }
}
