package dev.quartic.search;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Cores;
import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.Arrays;

/** The search for a largest clique: reductions, local search, and branch and bound. */
public final class CliqueSearch {
  /**
   * What a search found.
   *
   * @param clique its vertices, in increasing order
   * @param optimal whether it is established that no clique is larger
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Result(int[] clique, boolean optimal) {}

  private static final int WHOLE_MATRIX = 20_000;

  private final Incumbent best = new Incumbent();
  private final Run run;
  private final int[] path;
  private long nodes;

  private CliqueSearch(Run run, int depth) {
    this.run = run;
    path = new int[depth];
  }

  /** Searches until the clique is known to be a largest one, or the run stops. */
  public static Result find(Graph graph, Run run) {
    Cores cores = Cores.of(graph);
    CliqueSearch search = new CliqueSearch(run, cores.degeneracy() + 1);
    boolean optimal = search.solve(graph, cores);
    int[] clique = search.best.clique();
    Arrays.sort(clique);
    return new Result(clique, optimal);
  }

  private boolean solve(Graph graph, Cores cores) {
    int[] order = cores.innermostFirst(0);
    int[] inner = Arrays.copyOf(order, Math.min(order.length, WHOLE_MATRIX));
    BitGraph matrix = BitGraph.of(graph, inner);
    LocalSearch local = new LocalSearch(matrix, best, run.seed());
    local.advance(200);
    return expand(matrix, Bits.full(inner.length), 0, local)
        && (inner.length == order.length || cores.core(order[inner.length]) < best.size());
  }

  private boolean expand(BitGraph graph, long[] candidates, int depth, LocalSearch local) {
    if (depth > best.size()) {
      best.offer(graph.idsOf(path, depth));
    }
    if (++nodes % 1024 == 0) {
      local.advance(1000);
      if (run.shouldStop()) {
        return false;
      }
    }
    long[] rest = candidates.clone();
    long[] free = new long[rest.length];
    for (int colour = depth; colour < best.size(); colour++) {
      System.arraycopy(rest, 0, free, 0, rest.length);
      for (int word = 0; word < free.length; word++) {
        while (free[word] != 0) {
          int v = word * Long.SIZE + Long.numberOfTrailingZeros(free[word]);
          Bits.clear(rest, v);
          Bits.clear(free, v);
          for (int later = word; later < free.length; later++) {
            free[later] &= ~graph.rows[v][later];
          }
        }
      }
    }
    int[] branches = Bits.members(rest);
    for (int i = branches.length - 1; i >= 0; i--) {
      path[depth] = branches[i];
      for (int word = 0; word < free.length; word++) {
        free[word] = candidates[word] & graph.rows[branches[i]][word];
      }
      if (!expand(graph, free, depth + 1, local)) {
        return false;
      }
      Bits.clear(candidates, branches[i]);
    }
    return true;
  }
}
