package dev.quartic.search;

import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.Arrays;

/**
 * The step that turns any method's scores into a clique. The best-scored k vertices are replaced,
 * again and again, by the k with the most neighbours among them (Alon, Krivelevich and Sudakov 1998
 * do so once); then a clique is picked greedily, by the first scores and by the last.
 */
final class CleanUp {
  private static final int MAX_ROUNDS = 10;

  private CleanUp() {}

  /**
   * A maximal clique of a graph with at least one vertex. If the size to expect is 0, sizes up to
   * 4√n are tried; a larger clique shows in any of those sets that lies mostly inside it.
   */
  static int[] of(Graph graph, double[] scores, int size, Run run) {
    int[] best = greedy(graph, scores);
    double largest = size > 0 ? size : 8 + 4 * Math.sqrt(graph.vertexCount());
    for (int k = size > 0 ? size : 4; k <= largest; k += Math.ceilDiv(k, 2)) {
      int[] refined = greedy(graph, refine(graph, Ranking.top(scores, k), k, run));
      best = refined.length > best.length ? refined : best;
      if (run.shouldStop()) {
        break;
      }
    }
    return best;
  }

  private static double[] refine(Graph graph, int[] start, int size, Run run) {
    int[] set = start;
    double[] support = Scores.bySupport(graph, set);
    for (int round = 1; round < MAX_ROUNDS && !run.shouldStop(); round++) {
      int[] next = Ranking.top(support, size);
      if (Arrays.equals(next, set)) {
        break;
      }
      set = next;
      support = Scores.bySupport(graph, set);
    }
    return support;
  }

  /** Takes the best-scored vertex that fits until none does. */
  static int[] greedy(Graph graph, double[] scores) {
    int chosen = Ranking.top(scores, 1)[0];
    int[] candidates = graph.neighbours(chosen);
    int[] clique = new int[candidates.length + 1];
    int size = 0;
    clique[size++] = chosen;
    for (int count = candidates.length; count > 0; ) {
      chosen = candidates[0];
      for (int i = 1; i < count; i++) {
        chosen = scores[candidates[i]] > scores[chosen] ? candidates[i] : chosen;
      }
      clique[size++] = chosen;
      int kept = 0;
      for (int i = 0; i < count; i++) {
        candidates[kept] = candidates[i];
        kept += graph.adjacent(chosen, candidates[i]) ? 1 : 0;
      }
      count = kept;
    }
    return Arrays.copyOf(clique, size);
  }
}
