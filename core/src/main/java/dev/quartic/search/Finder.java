package dev.quartic.search;

import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.function.IntConsumer;

/** Runs one {@link Method} on one graph. Calls share nothing, so many may run at once. */
public final class Finder {
  private final Graph graph;
  private final int size;
  private final Incumbent best;
  private final Run run;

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
    return CliqueSearch.Result.checked(graph, finder.best, optimal);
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
      case AUTO -> new CliqueSearch(graph, size, best, run).finish();
      case EXACT -> new CliqueSearch(graph, size, best, run).withoutGuessing().finish();
      case DEGREE -> cleanUp(Scores.byDegree(graph));
      case SPECTRAL -> cleanUp(Scores.byEigenvector(graph, run));
      case DGP -> cleanUp(Scores.bySupport(graph, SampleFilter.find(graph, size, run)));
      case FEIGE_RON -> cleanUp(Scores.byRemoval(graph));
      case AMP -> cleanUp(Scores.byMessagePassing(graph, size, run));
      case METROPOLIS -> cleanUp(Scores.bySupport(graph, Metropolis.walk(graph, size, run)));
      case NUCLEAR -> cleanUp(NuclearNorm.scores(graph, run));
    };
  }

  private boolean cleanUp(double[] scores) {
    best.offer(CleanUp.of(graph, scores, size));
    return false;
  }
}
