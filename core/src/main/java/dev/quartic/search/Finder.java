package dev.quartic.search;

import dev.quartic.graph.Graph;
import dev.quartic.relax.CliqueLadder;
import dev.quartic.relax.Goal;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.Status;
import dev.quartic.run.Run;
import java.math.BigDecimal;
import java.util.function.IntConsumer;

/** Runs one {@link Method} on one graph. Calls share nothing, so many may run at once. */
public final class Finder {
  /** Accurate enough to rank the vertices. */
  private static final double TOLERANCE = 2e-3;

  /** Beyond this many vertices even theta takes minutes. */
  private static final int MAX_BOUNDED = 1500;

  /** Forecasts are poor, and the clique often is, until the search has run this long. */
  private static final double SECONDS_BEFORE_BOUND = 1;

  /** The bound is tried again at one size only with this many times as long. */
  private static final double RETRY_RATIO = 4;

  /**
   * Joins of small graphs are this dense. Their search has a heavy tail that forecasts miss, and
   * cluster blocks soon close them or give up, so they get a try whatever the forecast.
   */
  private static final double JOIN_DENSITY = 0.85;

  private static final int MAX_JOIN = 400;
  private static final double SECONDS_FOR_A_JOIN = 4;

  private final Graph graph;
  private final int size;
  private final Incumbent best;
  private final Run run;
  private boolean outOfTime;

  private Finder(Graph graph, int size, IntConsumer onGrowth, Run run) {
    this.graph = graph;
    this.size = size;
    this.run = run;
    best = new Incumbent(onGrowth);
  }

  /**
   * Returns a clique that has been checked against the graph.
   *
   * @param size the size of clique to look for, or 0 if it is unknown
   * @param onGrowth is told the size of each new largest clique, by any thread
   */
  public static CliqueSearch.Result find(
      Method method, Graph graph, int size, IntConsumer onGrowth, Run run) {
    Finder finder = new Finder(graph, size, onGrowth, run);
    boolean optimal = finder.solveTrivially() || finder.apply(method);
    return CliqueSearch.Result.checked(
        graph, finder.best, optimal, finder.outOfTime || run.shouldStop());
  }

  /** Empty and complete graphs have no noise for the statistical methods to work against. */
  private boolean solveTrivially() {
    int n = graph.vertexCount();
    boolean trivial = graph.edgeCount() == 0 || graph.edgeCount() == n * (n - 1L) / 2;
    if (trivial) {
      best.offer(BitGraph.firstIntegers(graph.edgeCount() == 0 ? Math.min(n, 1) : n));
    }
    return trivial;
  }

  /** Returns whether the best clique is then known to be a largest one. */
  private boolean apply(Method method) {
    return switch (method) {
      case AUTO -> solveIfTiny() || searchAndBound();
      case EXACT ->
          solveIfTiny() || new CliqueSearch(graph, size, best, run).withoutGuessing().finish();
      case DEGREE -> cleanUp(Scores.byDegree(graph));
      case SPECTRAL -> cleanUp(Scores.byEigenvector(graph, run));
      case DGP -> cleanUp(Scores.bySupport(graph, SampleFilter.find(graph, size, run)));
      case FEIGE_RON -> cleanUp(Scores.byRemoval(graph, run));
      case AMP -> cleanUp(Scores.byMessagePassing(graph, size, run));
      case METROPOLIS -> cleanUp(Scores.bySupport(graph, Metropolis.walk(graph, size, run)));
      case NUCLEAR -> minimiseNuclearNorm();
      case THETA -> round(Relaxation.THETA);
      case SOS -> round(Relaxation.AUTO);
    };
  }

  private boolean solveIfTiny() {
    boolean tiny = graph.vertexCount() <= TinySearch.MAX_VERTICES;
    if (tiny) {
      best.offer(TinySearch.largestClique(graph));
    }
    return tiny;
  }

  /**
   * Tries the bound for each size of clique at which the search stalls, and if it earns more time.
   */
  private boolean searchAndBound() {
    CliqueSearch search = new CliqueSearch(graph, size, best, run);
    int triedSize = 0;
    double triedSeconds = 0;
    while (!search.isOver()) {
      double seconds = secondsForBound(search.forecastSeconds());
      if (seconds >= 1 && (triedSize < best.size() || seconds > RETRY_RATIO * triedSeconds)) {
        triedSize = best.size();
        triedSeconds = seconds;
        try (Run part = run.part(seconds)) {
          if (provesBest(enclose(best.clique(), Relaxation.AUTO, Goal.proof(TOLERANCE), part))) {
            return true;
          }
        }
      } else {
        search.playRound();
      }
    }
    return search.isOptimal();
  }

  /** The bound often cannot help, so it may cost only a share of what the search would. */
  private double secondsForBound(double forecastSeconds) {
    if (graph.vertexCount() > MAX_BOUNDED || run.elapsedSeconds() < SECONDS_BEFORE_BOUND) {
      return 0;
    }
    boolean likeAJoin = graph.density() >= JOIN_DENSITY && graph.vertexCount() <= MAX_JOIN;
    double earned = Math.max(forecastSeconds / 12, likeAJoin ? SECONDS_FOR_A_JOIN : 0);
    return Math.min(earned, Math.min(run.remainingSeconds() / 3, 60));
  }

  private boolean minimiseNuclearNorm() {
    NuclearNorm.Solution solution = NuclearNorm.solve(graph, run);
    outOfTime = solution.cutShort();
    return cleanUp(solution.rowSums());
  }

  /** Starts from a single vertex, so that whatever is found is the relaxation's own work. */
  private boolean round(Relaxation relaxation) {
    CliqueLadder.requireMemory(graph, Relaxation.THETA, run.threads());
    CliqueLadder.Result solution = enclose(new int[] {0}, relaxation, Goal.value(TOLERANCE), run);
    outOfTime = solution.status() == Status.TIME_LIMIT;
    double[] weights = solution.vertexWeights();
    cleanUp(weights.length > 0 ? weights : Scores.bySupport(graph, solution.clique()));
    return provesBest(solution);
  }

  private CliqueLadder.Result enclose(int[] clique, Relaxation relaxation, Goal goal, Run part) {
    CliqueLadder.Result result =
        CliqueLadder.enclose(graph, clique, relaxation, goal, part, _ -> {});
    best.offer(result.clique());
    return result;
  }

  private boolean provesBest(CliqueLadder.Result bound) {
    return bound.upper().compareTo(BigDecimal.valueOf(best.size() + 1L)) < 0;
  }

  private boolean cleanUp(double[] scores) {
    best.offer(CleanUp.of(graph, scores, size, run));
    return false;
  }
}
