package dev.quartic.search;

import dev.quartic.run.Run;
import java.util.SplittableRandom;

/** The exact search of a dense graph in one order, with a forecast of the nodes that it needs. */
final class SearchTree {
  private static final int MAX_PROBES = 2000;

  final ExactSearch search;
  private final Subproblem whole;
  private final Incumbent best;
  private final SplittableRandom random;
  private double estimates;
  private int probes;
  private int probedAgainst;

  SearchTree(Subproblem whole, Incumbent best, long seed) {
    this.whole = whole;
    this.best = best;
    search = new ExactSearch(whole, best);
    random = new SplittableRandom(seed);
  }

  /** Follows random paths for the slice of time. A better clique makes the earlier ones stale. */
  void probe(Run slice, Run run) {
    if (probedAgainst != best.size()) {
      probedAgainst = best.size();
      estimates = 0;
      probes = 0;
    }
    Brancher brancher = new Brancher(best);
    while (probes == 0 || (probes < MAX_PROBES && !slice.shouldStop())) {
      estimates += brancher.probe(whole, random, run);
      probes++;
    }
  }

  /**
   * Probes mostly miss the largest subtrees, so a search that outlasts them is taken as half done.
   */
  double remainingNodes() {
    double forecast = estimates / Math.max(1, probes);
    double done = (double) search.nodes();
    return done < forecast ? forecast - done : done;
  }
}
