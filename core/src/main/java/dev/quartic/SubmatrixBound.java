package dev.quartic;

import dev.quartic.matrix.Table;
import dev.quartic.proof.Certificate;
import dev.quartic.proof.Selection;
import dev.quartic.relax.Goal;
import dev.quartic.relax.Progress;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.Status;
import dev.quartic.relax.SubmatrixLadder;
import dev.quartic.run.Computation;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Run;
import dev.quartic.submatrix.Block;
import dev.quartic.submatrix.Finder;
import dev.quartic.submatrix.Method;
import dev.quartic.submatrix.Relaxed;
import dev.quartic.submatrix.Size;
import dev.quartic.submatrix.Standardised;
import java.math.BigDecimal;
import java.util.function.Consumer;

/**
 * Finds a block of large sum, and proves an upper bound on the sum of every block of its size. It
 * works on the table's own values, and a missing cell adds nothing.
 *
 * {@snippet :
 * SubmatrixBound.Result result = SubmatrixBound.of(table, 10).solve();
 * }
 */
public final class SubmatrixBound extends Computation<SubmatrixBound> {
  /**
   * The best block found, and a bound that is rigorous whatever the status.
   *
   * @param principal the block's rows are also its columns, and each pair counts once
   * @param lower the block's sum, rounded down
   * @param upper no block of the size has a larger sum; the exact checker has confirmed it
   * @param rung what gave the bound: "sorting", "schrijver" (degree 2), or degree-4 blocks such as
   *     "star"
   */
  public record Result(
      Submatrix block,
      boolean principal,
      BigDecimal lower,
      BigDecimal upper,
      Status status,
      String rung,
      Certificate certificate,
      double seconds) {}

  /** The search for a block gets at most this share of the time limit. */
  private static final double SEARCH_SHARE = 0.25;

  private final Table table;
  private final Size size;
  private Relaxation relaxation = Relaxation.AUTO;
  private double tolerance = Goal.DEFAULT_TOLERANCE;
  private Consumer<Progress> listener = progress -> {};

  private SubmatrixBound(Table table, Size size) {
    super(DEFAULT_TIME_LIMIT);
    this.table = table;
    this.size = size;
  }

  /** Bounds principal blocks of k rows if the table is symmetric, and k × k blocks if it is not. */
  public static SubmatrixBound of(Table table, int k) {
    return new SubmatrixBound(table, Size.of(table, k));
  }

  /** Bounds rectangular blocks of this size. */
  public static SubmatrixBound of(Table table, int rows, int columns) {
    return new SubmatrixBound(table, Size.of(table, rows, columns));
  }

  /** The strongest blocks to use. The default is {@link Relaxation#AUTO}; theta is for cliques. */
  public SubmatrixBound relaxation(Relaxation value) {
    if (value == Relaxation.THETA) {
      throw new InvalidInputException("theta bounds cliques; degree 2 for a table is schrijver");
    }
    relaxation = value;
    return this;
  }

  /**
   * Stops once the gap is this share of the block's sum, or of the cells' spread if that is larger.
   * The default is 1e-4.
   */
  public SubmatrixBound tolerance(double value) {
    tolerance = value;
    return this;
  }

  /** Reports each iteration, on the calling thread. */
  public SubmatrixBound onProgress(Consumer<Progress> value) {
    listener = value;
    return this;
  }

  /** Works until the gap is within the tolerance, the time is up or it is cancelled. */
  public Result solve() {
    Goal goal = Goal.value(tolerance);
    try (Run run = start()) {
      Block block = search(Standardised.keepingOrder(table, size.principal(), run), size, run);
      return enclose(table, Relaxed.selection(table, size), block, relaxation, goal, run, listener);
    }
  }

  static Block search(Standardised prepared, Size size, Run run) {
    try (Run part = run.part(SEARCH_SHARE * run.remainingSeconds())) {
      return new Finder(Method.AUTO, size, 0).find(prepared.cells(), part).block();
    }
  }

  static Result enclose(
      Table table,
      Selection selection,
      Block known,
      Relaxation relaxation,
      Goal goal,
      Run run,
      Consumer<Progress> listener) {
    SubmatrixLadder.Result bound =
        SubmatrixLadder.enclose(
            table, selection, Relaxed.vertices(known, selection), relaxation, goal, run, listener);
    int[] rows = Relaxed.rows(bound.vertices(), selection);
    int[] columns = Relaxed.columns(bound.vertices(), selection);
    boolean principal = selection.sides() == 1;
    return new Result(
        Submatrix.of(table, rows, columns, principal),
        principal,
        bound.lower(),
        bound.upper(),
        bound.status(),
        bound.rung(),
        bound.certificate(),
        run.elapsedSeconds());
  }
}
