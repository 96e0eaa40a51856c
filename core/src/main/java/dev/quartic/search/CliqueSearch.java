package dev.quartic.search;

import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The search for a largest clique. After a short opening on one thread, which settles most graphs,
 * branch and bound, local search and message passing take turns in ever longer rounds. Branch and
 * bound gets nearly all of a round while its forecast says that it can finish, and little
 * otherwise.
 */
public final class CliqueSearch {
  /**
   * What a search found.
   *
   * @param clique its vertices, in increasing order
   * @param optimal whether it is established that no clique is larger
   * @param cutShort whether the method had more to do when the run stopped, or would have
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Result(int[] clique, boolean optimal, boolean cutShort) {
    static Result checked(Graph graph, Incumbent best, boolean optimal, boolean cutShort) {
      int[] clique = best.clique();
      if (!graph.isClique(clique)) {
        throw new IllegalStateException("the search ended with a set that is not a clique");
      }
      return new Result(clique, optimal, cutShort);
    }
  }

  /** From this density on, one bit matrix serves better than neighbour lists. */
  private static final double DENSE = 0.05;

  /** Below this density hardly any vertex dominates another. */
  private static final double NEARLY_COMPLETE = 0.9;

  /** Local search covers this many of a sparse graph's innermost vertices. */
  private static final int CENTRE = 2048;

  private static final int MAX_REORDERED = 4096;
  private static final int MIN_GUESSED = 500;
  private static final int OPENING_MOVES = 4000;
  private static final int OPENING_NODES = 4000;
  private static final double FIRST_ROUND_SECONDS = 0.04;
  private static final double LONGEST_ROUND_SECONDS = 5;

  private final Graph graph;
  private final int wanted;
  private final Incumbent best;
  private final Run run;
  private final List<SearchTree> trees = new ArrayList<>();
  private final List<LocalSearch> walkers = new ArrayList<>();
  private final BitGraph matrix;
  private ExactSearch exact;
  private @Nullable GuessingSearch guessing;
  private boolean guessingHelps;
  private double nodesPerSecond = Double.POSITIVE_INFINITY;
  private int rounds;

  /** Makes the opening. The wanted size is 0 if there is none. */
  CliqueSearch(Graph graph, int wanted, Incumbent best, Run run) {
    this.graph = graph;
    this.wanted = wanted;
    this.best = best;
    this.run = run;
    if (graph.density() >= DENSE) {
      BitGraph ordered = Orders.byCores(graph);
      matrix = graph.density() >= NEARLY_COMPLETE ? Domination.reduce(ordered, run) : ordered;
      walkers.add(new LocalSearch(matrix, best, run.seed()));
      walkers
          .getFirst()
          .advance(Math.min(OPENING_MOVES, matrix.size() * (matrix.size() / 16L + 1)));
      trees.add(new SearchTree(Subproblem.whole(matrix, false), best, run.seed()));
      exact = trees.getFirst().search;
      guessingHelps = matrix.size() >= MIN_GUESSED && graph.density() < 0.99;
    } else {
      Network network = new Network(graph, best, run);
      matrix = network.centre(CENTRE);
      exact = new ExactSearch(network, best);
    }
    exact.advance(OPENING_NODES / Math.max(1, matrix.words / 4), run);
  }

  /** {@link Method#AUTO} without the sum-of-squares bound. It ends at a proof, or with the run. */
  public static Result find(Graph graph, Run run) {
    return find(graph, 0, run);
  }

  /** As {@link #find(Graph, Run)}, but it also ends at the wanted size, unless that is 0. */
  public static Result find(Graph graph, int wanted, Run run) {
    Incumbent best = new Incumbent();
    boolean optimal =
        graph.vertexCount() == 0 || new CliqueSearch(graph, wanted, best, run).finish();
    return Result.checked(graph, best, optimal, !optimal);
  }

  /** Leaves message passing out of the rounds. */
  CliqueSearch withoutGuessing() {
    guessingHelps = false;
    return this;
  }

  boolean isOptimal() {
    return exact.isFinished();
  }

  boolean isOver() {
    return isOptimal() || hasWanted() || run.shouldStop();
  }

  /** The time that branch and bound is forecast to need yet; 0 where there is no forecast. */
  double forecastSeconds() {
    return trees.isEmpty() ? 0 : shortestTree().remainingNodes() / nodesPerSecond;
  }

  /** Plays rounds until the search is over, and returns whether the clique is a largest one. */
  boolean finish() {
    while (!isOver()) {
      playRound();
    }
    return isOptimal();
  }

  /** Each round is twice as long as the last, and gives branch and bound a larger share. */
  void playRound() {
    double seconds = Math.min(Math.scalb(FIRST_ROUND_SECONDS, rounds), LONGEST_ROUND_SECONDS);
    if (isProofOutOfReach()) {
      play(seconds, guessingHelps ? seconds / 8 : seconds, seconds / 16, seconds / 16);
    } else {
      double aside = seconds / (2 + rounds * rounds);
      play(aside / 2, aside, seconds / 16, seconds);
    }
    rounds++;
  }

  /** Even a search that will run out of time by a little may meet a better clique, and shrink. */
  private boolean isProofOutOfReach() {
    double patience = Math.min(run.remainingSeconds(), 600 + 10 * run.elapsedSeconds());
    return forecastSeconds() > Math.max(8 * patience, 30);
  }

  private void play(
      double guessSeconds, double walkSeconds, double forecastSeconds, double branchSeconds) {
    if (guessingHelps) {
      spend(guessSeconds, this::guess);
    }
    spend(walkSeconds, this::walk);
    if (rounds > 0 && !trees.isEmpty()) {
      spend(forecastSeconds, this::forecast);
    }
    spend(branchSeconds, this::branch);
  }

  private void spend(double seconds, Consumer<Run> work) {
    if (!isOver()) {
      try (Run slice = run.part(seconds)) {
        work.accept(slice);
      }
    }
  }

  private boolean hasWanted() {
    return wanted > 0 && best.size() >= wanted;
  }

  private void guess(Run slice) {
    if (guessing == null) {
      guessing = new GuessingSearch(graph, wanted, best, run);
    }
    guessingHelps = guessing.advance(slice);
  }

  private void walk(Run slice) {
    while (walkers.size() < slice.threads()) {
      walkers.add(new LocalSearch(matrix, best, run.seed() * 31 + walkers.size()));
    }
    slice.parallel(
        walkers.size(),
        (_, index) -> {
          while (!slice.shouldStop() && !hasWanted()) {
            walkers.get(index).advance(500);
          }
        });
  }

  private void forecast(Run slice) {
    if (rounds == 2 && matrix.size() <= MAX_REORDERED) {
      Subproblem reordered = Subproblem.whole(Orders.byStableSets(matrix, run), true);
      trees.add(new SearchTree(reordered, best, run.seed()));
    }
    try (Run probing = run.part(Math.max(slice.remainingSeconds(), 0.01))) {
      probing.parallel(trees.size(), (_, index) -> trees.get(index).probe(probing, run));
    }
    exact = shortestTree().search;
  }

  private SearchTree shortestTree() {
    // The nodes of the order by stable sets are larger, and so slower.
    return trees.getLast().remainingNodes() * 2 < trees.getFirst().remainingNodes()
        ? trees.getLast()
        : trees.getFirst();
  }

  private void branch(Run slice) {
    long before = exact.nodes();
    exact.advance(slice);
    nodesPerSecond = (exact.nodes() - before + 1) / slice.elapsedSeconds();
  }
}
