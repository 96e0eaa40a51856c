package dev.quartic;

import dev.quartic.graph.Graph;
import dev.quartic.proof.CliqueCertificate;
import dev.quartic.proof.Problem;
import dev.quartic.relax.CliqueLadder;
import dev.quartic.relax.Goal;
import dev.quartic.relax.Progress;
import dev.quartic.relax.ReducedLadder;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.Status;
import dev.quartic.run.Computation;
import dev.quartic.run.Run;
import dev.quartic.search.CliqueSearch;
import dev.quartic.witness.Witness;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Consumer;

/**
 * Finds a large clique, and encloses the value of a relaxation that bounds every clique. By default
 * that is Val(G;4), the degree-4 sum-of-squares value of Deshpande and Montanari (2015).
 *
 * {@snippet :
 * CliqueBound.Result result = CliqueBound.of(graph).until(CliqueBound.Until.PROVED).solve();
 * }
 */
public final class CliqueBound extends Computation<CliqueBound> {
  /** What the work is for. */
  public enum Until {
    /** An interval within the tolerance. */
    VALUE,
    /** A proof that the clique is a largest one, which usually comes much sooner. */
    PROVED
  }

  /**
   * A rigorous interval around the relaxation's value, whatever the status.
   *
   * @param lower at least the clique's size
   * @param upper confirmed by the exact checker; no clique is larger
   * @param clique the labels of the largest clique, or stable set, that was found
   * @param rung the blocks that gave the upper bound, such as "star"
   */
  public record Result(
      BigDecimal lower,
      BigDecimal upper,
      List<String> clique,
      Status status,
      String rung,
      CliqueCertificate certificate,
      double seconds) {
    /** No clique is larger than this. After a reduction it can be less than {@link #upper}. */
    public int sizeAtMost() {
      return certificate.bound().intValue();
    }

    /** Whether the certificate shows that the clique is a largest one. */
    public boolean proved() {
      return certificate.provesOptimal();
    }
  }

  /** Each search for a clique gets at most this share of the solver's time. */
  private static final double SEARCH_SHARE = 0.1;

  /** The share of the time limit that is kept for trying the witness as a lower bound. */
  private static final double WITNESS_SHARE = 0.02;

  private static final double LEAST_AFTERTHOUGHT = 1;
  private static final double LONGEST_SOLVE = 600;

  private final Graph graph;
  private Problem problem = Problem.CLIQUE;
  private Relaxation relaxation = Relaxation.AUTO;
  private Until until = Until.VALUE;
  private double tolerance = Goal.DEFAULT_TOLERANCE;
  private Consumer<Progress> listener = progress -> {};

  private CliqueBound(Graph graph) {
    super(DEFAULT_TIME_LIMIT);
    this.graph = graph;
  }

  /** Bounds the cliques of this graph. */
  public static CliqueBound of(Graph graph) {
    return new CliqueBound(graph);
  }

  /** Whether to bound the stable sets instead. The default is false. */
  public CliqueBound stableSet(boolean value) {
    problem = value ? Problem.STABLE_SET : Problem.CLIQUE;
    return this;
  }

  /** The program whose value to enclose. The default is {@link Relaxation#AUTO}. */
  public CliqueBound relaxation(Relaxation value) {
    relaxation = value;
    return this;
  }

  /** When to stop. The default is {@link Until#VALUE}. */
  public CliqueBound until(Until value) {
    until = value;
    return this;
  }

  /** Stops once upper − lower ≤ tolerance · max(1, lower). The default is 1e-4. */
  public CliqueBound tolerance(double value) {
    tolerance = value;
    return this;
  }

  /** Reports each iteration, on the calling thread. */
  public CliqueBound onProgress(Consumer<Progress> value) {
    listener = value;
    return this;
  }

  /**
   * Works until the goal is met, the time is up or it is cancelled.
   *
   * @throws dev.quartic.run.InvalidInputException if a forced relaxation does not fit in memory
   */
  public Result solve() {
    Goal goal = until == Until.VALUE ? Goal.value(tolerance) : Goal.proof(tolerance);
    try (Run run = start()) {
      return solve(goal, run);
    }
  }

  private Result solve(Goal goal, Run run) {
    Graph cliques = problem == Problem.STABLE_SET ? graph.complement() : graph;
    CliqueLadder.requireMemory(cliques, relaxation, run.threads());
    CliqueSearch.Result found = search(cliques, run);
    boolean reduce =
        until == Until.PROVED && relaxation == Relaxation.AUTO && ReducedLadder.suits(cliques);
    return reduce ? reduceFirst(cliques, found.clique(), run) : enclose(cliques, found, goal, run);
  }

  Result enclose(Graph cliques, CliqueSearch.Result found, Goal goal, Run run) {
    CliqueLadder.Result bound;
    try (Run part =
        run.part((1 - (found.optimal() ? WITNESS_SHARE : SEARCH_SHARE)) * run.remainingSeconds())) {
      bound = CliqueLadder.enclose(cliques, found.clique(), relaxation, goal, part, listener);
    }
    int[] clique = bound.clique();
    BigDecimal lower = bound.lower();
    if (bound.status() == Status.TIME_LIMIT || bound.status() == Status.MEMORY_LIMIT) {
      lower = lower.max(witness(cliques, lower, run));
      clique = found.optimal() ? clique : searchAgain(cliques, clique, run);
      lower = lower.max(BigDecimal.valueOf(clique.length).setScale(lower.scale()));
    }
    CliqueCertificate certificate =
        CliqueCertificate.of(problem, graph, bound.upper(), clique, bound.proof());
    return new Result(
        lower,
        bound.upper(),
        graph.labels(clique),
        bound.status(),
        bound.rung(),
        certificate,
        run.elapsedSeconds());
  }

  private Result reduceFirst(Graph cliques, int[] clique, Run run) {
    ReducedLadder.Result reduced = ReducedLadder.prove(cliques, clique, tolerance, run, listener);
    CliqueLadder.Result bound = reduced.whole();
    CliqueCertificate certificate =
        CliqueCertificate.of(problem, graph, reduced.sizeBound(), bound.clique(), bound.proof())
            .after(reduced.reduction());
    return new Result(
        bound.lower(),
        bound.upper(),
        graph.labels(bound.clique()),
        bound.status(),
        bound.rung(),
        certificate,
        run.elapsedSeconds());
  }

  /** Long enough to find most cliques, and never long beside the solve. */
  private CliqueSearch.Result search(Graph cliques, Run run) {
    double enough = 0.7 + cliques.edgeCount() * 5e-7;
    return search(cliques, Math.min(enough, searchSeconds(cliques, relaxation, run)), run);
  }

  /** The most time that a search for a clique deserves before a solve. */
  static double searchSeconds(Graph cliques, Relaxation relaxation, Run run) {
    double solve = CliqueLadder.usualSeconds(cliques, relaxation, run.threads());
    return SEARCH_SHARE * Math.min(Math.clamp(solve, 1, LONGEST_SOLVE), run.remainingSeconds());
  }

  /** The interval stayed open, perhaps because the first search was too short. */
  private static int[] searchAgain(Graph cliques, int[] known, Run run) {
    int[] clique =
        search(cliques, Math.max(LEAST_AFTERTHOUGHT, SEARCH_SHARE * run.elapsedSeconds()), run)
            .clique();
    return clique.length > known.length ? clique : known;
  }

  private static CliqueSearch.Result search(Graph cliques, double seconds, Run run) {
    try (Run part = run.part(seconds)) {
      return CliqueSearch.find(cliques, part);
    }
  }

  /** The paper's witness is feasible for every relaxation, and on a few graphs beats the clique. */
  private static BigDecimal witness(Graph cliques, BigDecimal toBeat, Run run) {
    try (Run part = run.part(Math.max(LEAST_AFTERTHOUGHT, WITNESS_SHARE * run.elapsedSeconds()))) {
      double value =
          part.shouldStop() ? 0 : Witness.lowerBound(cliques, toBeat.doubleValue(), part).orElse(0);
      return new BigDecimal(value).setScale(toBeat.scale(), RoundingMode.FLOOR);
    }
  }
}
