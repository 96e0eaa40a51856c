package dev.quartic.search;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Jerrum's (1992) walk on cliques: pick a vertex at random; add it if it fits, or remove it with
 * probability 1/λ if it is a member. Picks that would change nothing are skipped, which leaves the
 * sequence of cliques distributed as it was.
 */
final class Metropolis {
  /** His λ. */
  private static final double FUGACITY = 8;

  private static final int MOVES_PER_VERTEX = 50;
  private static final int MAX_MOVES = 500_000;

  private Metropolis() {}

  /** The largest clique visited, or the first with the given size if that is not 0. */
  static int[] walk(Graph graph, int size, Run run) {
    SplittableRandom random = new SplittableRandom(run.seed());
    int n = graph.vertexCount();
    long[] everyVertex = Bits.full(n);
    long[] fitting = everyVertex.clone();
    List<Integer> clique = new ArrayList<>();
    List<long[]> rows = new ArrayList<>();
    int[] best = {};
    long moves = Math.min((long) MOVES_PER_VERTEX * n, MAX_MOVES);
    for (int move = 0; move < moves && (size == 0 || best.length < size); move++) {
      int fittingCount = Bits.count(fitting);
      if (random.nextDouble(fittingCount + clique.size() / FUGACITY) < fittingCount) {
        int v = Bits.members(fitting)[random.nextInt(fittingCount)];
        clique.add(v);
        rows.add(graph.neighbourBits(v));
        intersect(fitting, rows.getLast());
      } else {
        int leaving = random.nextInt(clique.size());
        clique.remove(/* index */ leaving);
        rows.remove(leaving);
        System.arraycopy(everyVertex, 0, fitting, 0, fitting.length);
        rows.forEach(row -> intersect(fitting, row));
      }
      if (clique.size() > best.length) {
        best = new int[clique.size()];
        Arrays.setAll(best, clique::get);
      }
      if (move % 64 == 0 && run.shouldStop()) {
        break;
      }
    }
    return best;
  }

  private static void intersect(long[] set, long[] other) {
    for (int word = 0; word < set.length; word++) {
      set[word] &= other[word];
    }
  }
}
