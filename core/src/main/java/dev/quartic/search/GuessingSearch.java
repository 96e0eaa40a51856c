package dev.quartic.search;

import dev.quartic.graph.BitBlocks;
import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Finds a planted clique that is too small for message passing alone. Inside the neighbourhood of
 * one of its vertices the signal is 1/p times stronger, so this guesses vertices until the signal
 * is strong enough. Message passing ranks the guesses at every level, and the likeliest go first.
 *
 * <p>Each failure under a guess is evidence against that guess. So a guess is given up once the
 * vertices tried under it would, were it right, be expected to include one of the clique. Without a
 * size to look for, each depth in turn looks for the smallest clique that it can reveal.
 */
final class GuessingSearch {
  /** Below this signal, guessing one more vertex is the better use of time. */
  private static final double WEAKEST = 0.42;

  private static final int RANKING_ITERATIONS = 6;
  private static final int FINDING_ITERATIONS = 20;

  /** How many right first guesses to expect of those tried: at a passing depth, and at the rest. */
  private static final double FEW_HITS = 4;

  private static final double MANY_HITS = 16;

  /** The common neighbours of some guessed vertices; both are numbered as in the whole graph. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Neighbourhood(int[] guessed, int[] ids, long[][] rows) {
    Neighbourhood narrowTo(int v) {
      int[] members = Bits.members(rows[v]);
      long[][] inside = new long[members.length][Bits.words(members.length)];
      for (int i = 0; i < members.length; i++) {
        BitBlocks.compress(rows[members[i]], 0, rows[v], inside[i], 0);
        members[i] = ids[members[i]];
      }
      return new Neighbourhood(guessedAnd(new int[] {v}), members, inside);
    }

    int[] guessedAnd(int[] vertices) {
      int[] all = Arrays.copyOf(guessed, guessed.length + vertices.length);
      for (int i = 0; i < vertices.length; i++) {
        all[guessed.length + i] = ids[vertices[i]];
      }
      return all;
    }
  }

  private final Graph graph;
  private final Neighbourhood whole;
  private final Incumbent best;
  private final int wanted;
  private final Run run;
  private final AtomicInteger nextGuess = new AtomicInteger();
  private int[] firstGuesses = {};
  private int depth = -1;
  private int size;

  /** For a graph that is neither empty nor complete. The wanted size is 0 if it is unknown. */
  GuessingSearch(Graph graph, int wanted, Incumbent best, Run run) {
    this.graph = graph;
    this.wanted = wanted;
    this.best = best;
    this.run = run;
    int[] everyVertex = BitGraph.firstIntegers(graph.vertexCount());
    whole = new Neighbourhood(new int[0], everyVertex, graph.bitMatrix());
  }

  /** Guesses until the slice of time ends, and returns false once there is no point in more. */
  boolean advance(Run slice) {
    do {
      if (!hasGuesses() && !deepen()) {
        return false;
      }
      slice.parallel(
          slice.threads(),
          (_, _) -> {
            for (int i; !slice.shouldStop() && (i = takeGuess()) >= 0; ) {
              explore(whole.narrowTo(i));
            }
          });
    } while (!slice.shouldStop());
    return true;
  }

  private boolean hasGuesses() {
    return nextGuess.get() < firstGuesses.length && best.size() < size;
  }

  private int takeGuess() {
    int index = nextGuess.getAndIncrement();
    return index < firstGuesses.length && best.size() < size ? firstGuesses[index] : -1;
  }

  private boolean deepen() {
    double p = graph.density();
    // In a very dense graph a guess gains too little to repay its cost.
    if (++depth > (p > 0.75 ? 1 : 4)) {
      return false;
    }
    double n = graph.vertexCount() * Math.pow(p, depth);
    size = wanted > 0 ? wanted : depth + MessagePassing.sizeAt(MessagePassing.EVEN_CHANCE, n, p);
    boolean passing = wanted > 0 ? MessagePassing.signal(size - depth, n, p) < WEAKEST : depth < 2;
    firstGuesses = examine(whole, passing ? FEW_HITS : MANY_HITS);
    nextGuess.set(0);
    return depth == 0 || best.size() < size;
  }

  private void explore(Neighbourhood place) {
    for (int v : examine(place, 1)) {
      if (best.size() < size && !run.shouldStop()) {
        explore(place.narrowTo(v));
      }
    }
  }

  /** Offers the clique that message passing points to, and returns the vertices to guess next. */
  private int[] examine(Neighbourhood place, double expectedHits) {
    int missing = size - place.guessed().length;
    Graph inside = Graph.adopt(place.rows());
    if (missing < 1 || inside.vertexCount() < missing || inside.edgeCount() == 0) {
      return new int[0];
    }
    boolean last = place.guessed().length == depth;
    MessagePassing passing =
        new MessagePassing(CentredAdjacency.of(inside, place.rows()), missing)
            .settle(last ? FINDING_ITERATIONS : RANKING_ITERATIONS, run);
    int[] clique = place.guessedAnd(CleanUp.greedy(inside, passing.fields()));
    if (best.offer(clique)) {
      // A wrong guess still sees the part of the clique that is adjacent to it.
      best.offer(CleanUp.of(graph, Scores.bySupport(graph, clique), size, run));
    }
    int most = last ? 0 : (int) Math.ceil(expectedHits * inside.vertexCount() / missing);
    int[] ranked = Ranking.top(passing.fields(), most);
    int count = 0;
    for (double hits = 0; count < ranked.length && hits < expectedHits; count++) {
      hits += passing.beliefs()[ranked[count]];
    }
    return Arrays.copyOf(ranked, count);
  }
}
