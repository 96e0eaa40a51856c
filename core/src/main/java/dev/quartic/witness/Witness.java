package dev.quartic.witness;

import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import dev.quartic.witness.WitnessResult.Entry;
import dev.quartic.witness.WitnessResult.Verdict;
import java.lang.foreign.Arena;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;

/**
 * Answers one question about a graph's witness. A matrix-free search finds the answer, and one
 * dense factorisation or one violating vector proves it. Internal.
 */
public final class Witness {
  /** After a failed proof the search goes on, with a wider margin and a tighter tolerance. */
  private static final double WIDENING = 3;

  private static final double TIGHTENING = 30;
  private static final double WIDEST_MARGIN = 0.1;
  private static final double ESTIMATE_MARGIN = 1e-10;

  /** Leaves the largest estimates about four digits; a fifth would take half as long again. */
  private static final double LOOSEST_RESIDUAL = 5e-3;

  private static final Duration OVERTIME = Duration.ofMillis(500);

  private final Graph graph;
  private final WitnessMatrix matrix;
  private final Rigour rigour;
  private final Run run;

  /** Refuses a matrix that does not fit memory. */
  public Witness(Graph graph, WitnessMatrix matrix, Rigour rigour, Run run) {
    this.graph = graph;
    this.matrix = matrix;
    this.rigour = rigour;
    this.run = run;
    if (graph.vertexCount() == 0) {
      throw new InvalidInputException("a witness needs a graph with at least one vertex");
    }
    String job = "the matrix " + matrix + " of order " + matrix.order(graph);
    if (rigour == Rigour.DENSE) {
      DenseProof.memory(matrix.order(graph)).require("a dense proof for " + job);
    }
    searchMemory(graph, matrix, run).require("a matrix-free search of " + job);
  }

  /**
   * A rigorous lower bound on Val(G;4) from the best witness. Empty if it would not exceed {@code
   * toBeat}, which a few products usually show, or if its proof does not fit the memory or the run.
   */
  public static OptionalDouble lowerBound(Graph graph, double toBeat, Run run) {
    int n = graph.vertexCount();
    if (n == 0
        || !DenseProof.fits(WitnessMatrix.M.order(graph), run)
        || !searchMemory(graph, WitnessMatrix.M, run).fits()) {
      return OptionalDouble.empty();
    }
    WitnessResult best =
        new Witness(graph, WitnessMatrix.M, Rigour.AUTO, run)
            .maximise(BestAlphaGoal::new, alpha -> n * alpha.a1() <= toBeat);
    return best.verdict() == Verdict.PSD ? OptionalDouble.of(best.value()) : OptionalDouble.empty();
  }

  /** The family's member with the largest κ that keeps the matrix PSD. */
  public WitnessResult largestKappa(Family family, double p) {
    return maximise(margin -> new KappaGoal(family, p, margin), alpha -> false);
  }

  /** The α in [0,1]⁴ with the largest α₁ that keeps the matrix PSD. */
  public WitnessResult best() {
    return maximise(BestAlphaGoal::new, alpha -> false);
  }

  /** Whether the matrix is PSD at this α. */
  public WitnessResult check(Alpha alpha) {
    EigenvalueGoal goal = new EigenvalueGoal(alpha, matrix, matrix.pairCount(graph) > 0);
    try (Arena arena = Arena.ofConfined()) {
      Patterns patterns = patterns(arena);
      BoundarySearch search = new BoundarySearch(patterns, run);
      boolean converged =
          search.reach(goal, tolerance(), _ -> goal.value() < 0 && isTimeToRefute(search));
      List<Entry> violation =
          goal.value() < 0 ? refute(search.lowestVector(goal), patterns, alpha) : List.of();
      Verdict verdict;
      if (!violation.isEmpty()) {
        verdict = Verdict.NOT_PSD;
      } else if (wantsProof() && DenseProof.isPositiveDefinite(patterns, alpha, run)) {
        verdict = Verdict.PSD;
      } else {
        verdict = converged ? Verdict.PSD_ESTIMATED : Verdict.UNDECIDED;
      }
      return result(alpha, verdict, OptionalDouble.of(goal.value()), violation, search.products());
    } catch (OutOfTime stopped) {
      return result(alpha, Verdict.UNDECIDED, OptionalDouble.of(goal.value()), List.of(), 0);
    }
  }

  /** Aims at a point just inside the cone, where the factorisation has room for its rounding. */
  private WitnessResult maximise(DoubleFunction<Goal> goals, Predicate<Alpha> hopeless) {
    double margin = wantsProof() ? DenseProof.margin(matrix.order(graph)) : ESTIMATE_MARGIN;
    Goal goal = goals.apply(margin);
    try (Arena arena = Arena.ofConfined()) {
      Patterns patterns = patterns(arena);
      BoundarySearch search = new BoundarySearch(patterns, run);
      double tolerance = tolerance();
      while (margin < WIDEST_MARGIN) {
        boolean reached = search.reach(goal, tolerance, hopeless);
        Alpha alpha = goal.candidate().alpha();
        if (hopeless.test(alpha)) {
          break;
        }
        if (wantsProof() && DenseProof.isPositiveDefinite(patterns, alpha, run)) {
          return result(goal, Verdict.PSD, search.products());
        }
        if (!wantsProof()) {
          return result(
              goal, reached ? Verdict.PSD_ESTIMATED : Verdict.UNDECIDED, search.products());
        }
        // In a cluster of eigenvalues, as on a symmetric graph, the error is the residual itself.
        margin *= WIDENING;
        tolerance = Math.max(tolerance / TIGHTENING, Math.min(tolerance, margin));
        goal = goals.apply(margin);
      }
      return result(goal, Verdict.UNDECIDED, search.products());
    } catch (OutOfTime stopped) {
      return result(goal, Verdict.UNDECIDED, 0);
    }
  }

  /** A refutation costs about two steps of the search, and must fit the time limit too. */
  private boolean isTimeToRefute(BoundarySearch search) {
    return run.remainingSeconds() < 4 * run.elapsedSeconds() / Math.max(1, search.products());
  }

  /** A search that was stopped still gets a moment in which to make its finding a result. */
  private List<Entry> refute(double[][] x, Patterns patterns, Alpha alpha) {
    try (Run overtime = Run.start(run.threads(), run.seed(), OVERTIME, () -> false)) {
      BooleanSupplier stop = () -> run.shouldStop() && overtime.shouldStop();
      try (Run both = Run.start(run.threads(), run.seed(), Duration.ZERO, stop)) {
        return Refutation.of(x, patterns, alpha, matrix, both);
      }
    }
  }

  /**
   * An eigenvalue errs by the residual squared, and a proof's margin grows as the order squared.
   */
  private double tolerance() {
    return Math.min((wantsProof() ? 1e-9 : 2e-8) * matrix.order(graph), LOOSEST_RESIDUAL);
  }

  private boolean wantsProof() {
    return !run.shouldStop()
        && (rigour == Rigour.DENSE
            || (rigour == Rigour.AUTO && DenseProof.fits(matrix.order(graph), run)));
  }

  private Patterns patterns(Arena arena) {
    return matrix == WitnessMatrix.M
        ? new EdgePatterns(graph, run)
        : new PairPatterns(graph, new Squares(graph.vertexCount(), arena));
  }

  private static Memory searchMemory(Graph graph, WitnessMatrix matrix, Run run) {
    Memory basis = Subspace.leastMemory(matrix.order(graph), run.threads());
    return matrix == WitnessMatrix.M ? basis : basis.plus(Squares.memory(graph.vertexCount(), 5));
  }

  private WitnessResult result(Goal goal, Verdict verdict, int products) {
    return result(goal.candidate().alpha(), verdict, OptionalDouble.empty(), List.of(), products);
  }

  private WitnessResult result(
      Alpha alpha,
      Verdict verdict,
      OptionalDouble eigenvalue,
      List<Entry> violation,
      int products) {
    double value = graph.vertexCount() * alpha.a1();
    boolean roundedUp = Math.fma(graph.vertexCount(), alpha.a1(), -value) < 0;
    return new WitnessResult(
        matrix,
        matrix.order(graph),
        alpha,
        roundedUp ? Math.nextDown(value) : value,
        verdict,
        eigenvalue,
        violation,
        products,
        run.elapsedSeconds());
  }
}
