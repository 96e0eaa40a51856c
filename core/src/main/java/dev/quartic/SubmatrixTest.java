package dev.quartic;

import dev.quartic.detect.ThresholdedWitness;
import dev.quartic.matrix.Table;
import dev.quartic.proof.Selection;
import dev.quartic.relax.Goal;
import dev.quartic.relax.Progress;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.Status;
import dev.quartic.run.Computation;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Run;
import dev.quartic.submatrix.Block;
import dev.quartic.submatrix.ExactSearch;
import dev.quartic.submatrix.Finder;
import dev.quartic.submatrix.Method;
import dev.quartic.submatrix.Relaxed;
import dev.quartic.submatrix.Size;
import dev.quartic.submatrix.Standardised;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tests a table of mean-zero noise for a hidden block of mean μ, as in Deshpande and Montanari
 * (2015). Each test accepts when its statistic reaches about half of the sum that such a block
 * would have. It works on the table's own values, and a missing cell adds nothing.
 *
 * {@snippet :
 * SubmatrixTest.Result result = SubmatrixTest.of(table, 10, 2.5).decide();
 * }
 */
public final class SubmatrixTest extends Computation<SubmatrixTest> {
  /** The statistic. */
  public enum Kind {
    /** The degree-4 relaxation with the block's size multiplied through. */
    SOS,
    /** The paper's (12): the largest sum of a block of at most k rows, by exact search. */
    COMBINATORIAL,
    /** The paper's (14), which limits only the average size, and so accepts much noise. */
    PRINTED,
    /** Corollary 2.2's feasible point of (14). It can show that (14) accepts, and no more. */
    WITNESS
  }

  /** Where the statistic lies. */
  public enum Decision {
    /** At or above the threshold, or for a relaxation within the tolerance of it. */
    ACCEPTED,
    /** Below the threshold, so no block of the size reaches it. */
    RULED_OUT,
    /** The time or the memory ran out, or the witness falls short. */
    UNDECIDED
  }

  /**
   * The decision, and what is behind it.
   *
   * @param block the best block found within the size
   * @param bound the interval around a relaxation's value, and its certificate
   * @param tableMean the mean of all cells, which the model takes to be near 0
   */
  public record Result(
      Decision decision,
      double threshold,
      Submatrix block,
      boolean principal,
      Optional<SubmatrixBound.Result> bound,
      Optional<ThresholdedWitness> witness,
      double tableMean) {
    /** Whether the block in hand reaches the threshold, which a relaxation does not promise. */
    public boolean found() {
      return block.sum() >= threshold;
    }
  }

  /** The exact search looks this far below the threshold, to cover its single-precision cells. */
  private static final double ROUNDING = 1e-5;

  private static final int STARTS_PER_SIZE = 8;

  private final Table table;
  private final Size size;
  private final double mu;
  private Kind kind = Kind.SOS;
  private @Nullable Double share;
  private double level = 1;
  private double tolerance = 1e-4;
  private Consumer<Progress> listener = progress -> {};

  private SubmatrixTest(Table table, Size size, double mu) {
    super(DEFAULT_TIME_LIMIT);
    if (!(mu > 0 && Double.isFinite(mu * size.rows() * size.columns()))) {
      throw new InvalidInputException("mu must be a positive number, not " + mu);
    }
    this.table = table;
    this.size = size;
    this.mu = mu;
  }

  /** Tests for a principal block of k rows if the table is symmetric, and else a k × k block. */
  public static SubmatrixTest of(Table table, int k, double mu) {
    return new SubmatrixTest(table, Size.of(table, k), mu);
  }

  /** Tests for a rectangular block of exactly this size. */
  public static SubmatrixTest of(Table table, int rows, int columns, double mu) {
    return new SubmatrixTest(table, Size.of(table, rows, columns), mu);
  }

  /** Which test. The default is {@link Kind#SOS}. */
  public SubmatrixTest kind(Kind value) {
    if (!size.principal() && (value == Kind.PRINTED || value == Kind.WITNESS)) {
      throw new InvalidInputException(
          "relaxation (14) and its witness need a symmetric table and a single size K");
    }
    kind = value;
    return this;
  }

  /**
   * The paper's c, for the threshold c·μ·k², or 2c·μ·k·l for a rectangle. The default is 1/4 for
   * (14) and its witness, and otherwise half of the block's expected sum, as in (12).
   */
  public SubmatrixTest thresholdShare(double value) {
    if (!(value > 0 && value <= 0.5)) {
      throw new InvalidInputException("c must be above 0 and at most 0.5, not " + value);
    }
    share = value;
    return this;
  }

  /** The level λ at which the witness cuts the cells. The default is 1. */
  public SubmatrixTest level(double value) {
    if (!(value >= 0 && value <= 5)) {
      throw new InvalidInputException("lambda must lie between 0 and 5, not " + value);
    }
    level = value;
    return this;
  }

  /** Accepts once an interval of this relative width holds the threshold. The default is 1e-4. */
  public SubmatrixTest tolerance(double value) {
    tolerance = value;
    return this;
  }

  /** Reports each iteration of a relaxation, on the calling thread. */
  public SubmatrixTest onProgress(Consumer<Progress> value) {
    listener = value;
    return this;
  }

  /** Works until the test is settled, the time is up or it is cancelled. */
  public Result decide() {
    Goal goal = Goal.decision(tolerance, threshold());
    try (Run run = start()) {
      Standardised prepared = Standardised.keepingOrder(table, size.principal(), run);
      Block best = SubmatrixBound.search(prepared, size, run);
      return switch (kind) {
        case SOS, PRINTED -> relaxed(prepared, best, goal, run);
        case COMBINATORIAL -> combinatorial(prepared, describe(best), run);
        case WITNESS -> {
          ThresholdedWitness witness = ThresholdedWitness.of(table, size.rows(), level, run);
          boolean enough = witness.isProved() && witness.objective() >= threshold();
          Decision decision = enough ? Decision.ACCEPTED : Decision.UNDECIDED;
          yield result(decision, describe(best), prepared, null, witness);
        }
      };
    }
  }

  private double threshold() {
    if (share == null && (kind == Kind.SOS || kind == Kind.COMBINATORIAL)) {
      return mu * size.cellCount() / 2;
    }
    double c = share == null ? 0.25 : share;
    return (size.principal() ? c : 2 * c) * mu * size.rows() * size.columns();
  }

  private Result relaxed(Standardised prepared, Block best, Goal goal, Run run) {
    int n = table.rowCount();
    boolean printed = kind == Kind.PRINTED;
    Selection selection =
        printed
            ? new Selection(Selection.Kind.BUDGETED, n, n, size.rows(), size.rows())
            : Relaxed.selection(table, size);
    Block known = printed ? densestSet(prepared, best, run) : best;
    SubmatrixBound.Result bound =
        SubmatrixBound.enclose(table, selection, known, Relaxation.AUTO, goal, run, listener);
    Decision decision;
    if (bound.upper().doubleValue() < threshold()) {
      decision = Decision.RULED_OUT;
    } else if (bound.lower().doubleValue() >= threshold()
        || (!printed && bound.block().sum() >= threshold())
        || bound.status() == Status.CONVERGED
        || bound.status() == Status.EXHAUSTED) {
      decision = Decision.ACCEPTED;
    } else {
      decision = Decision.UNDECIDED;
    }
    return result(decision, printed ? describe(best) : bound.block(), prepared, bound, null);
  }

  /** A larger set S, taken with probability k/|S|, is feasible for (14) and in noise far better. */
  private Block densestSet(Standardised prepared, Block start, Run run) {
    Block best = start;
    for (int k = size.rows(); k < table.rowCount() && !run.shouldStop(); ) {
      k = Math.min(table.rowCount(), k + Math.ceilDiv(k, 4));
      Finder finder = new Finder(Method.LAS, new Size(k, k, true), STARTS_PER_SIZE);
      Block block = finder.find(prepared.cells(), run).block();
      if (describe(block).sum() / k > describe(best).sum() / best.rows().length) {
        best = block;
      }
    }
    return best;
  }

  private Result combinatorial(Standardised prepared, Submatrix known, Run run) {
    Submatrix best = known;
    ExactSearch search = ExactSearch.of(prepared.cells(), run);
    int smallest = size.principal() ? 2 : size.rows();
    for (int k = size.rows(); k >= smallest && best.sum() < threshold(); k--) {
      Size part = size.principal() ? new Size(k, k, true) : size;
      double floor = (threshold() - part.cellCount() * prepared.centre()) / prepared.spread();
      floor -= ROUNDING * (part.cellCount() + Math.abs(floor));
      Block block = search.above(k, part.columns(), floor, true);
      if (block != null && describe(block).sum() < threshold()) {
        block = search.above(k, part.columns(), floor, false);
      }
      if (block != null && describe(block).sum() > best.sum()) {
        best = describe(block);
      }
    }
    Decision otherwise = search.wasStopped() ? Decision.UNDECIDED : Decision.RULED_OUT;
    return result(
        best.sum() >= threshold() ? Decision.ACCEPTED : otherwise, best, prepared, null, null);
  }

  private Submatrix describe(Block block) {
    return Submatrix.of(table, block.rows(), block.columns(), size.principal());
  }

  private Result result(
      Decision decision,
      Submatrix block,
      Standardised prepared,
      SubmatrixBound.@Nullable Result bound,
      @Nullable ThresholdedWitness witness) {
    return new Result(
        decision,
        threshold(),
        block,
        size.principal(),
        Optional.ofNullable(bound),
        Optional.ofNullable(witness),
        prepared.centre());
  }
}
