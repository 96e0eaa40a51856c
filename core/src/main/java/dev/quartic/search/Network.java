package dev.quartic.search;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Cores;
import dev.quartic.graph.Graph;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A sparse graph cut into one small dense subproblem for each vertex: its neighbours that lie
 * further inside the cores (Eppstein, Löffler and Strash 2010). Core numbers and one greedy
 * colouring dispose of most vertices unseen (Rossi, Gleich and Gebremedhin 2015).
 *
 * <p>Vertices are numbered here by rank, from 0 for the innermost.
 */
final class Network {
  private final Incumbent best;
  private final int[] ids;
  private final int[] starts;
  private final int[] inner;

  /** The number of colours among each vertex's inner neighbours. */
  private final int[] innerColours;

  private final AtomicInteger nextRoot = new AtomicInteger();

  /** Also offers a first clique, to decide which cores are worth keeping. */
  Network(Graph graph, Incumbent best) {
    this.best = best;
    Cores cores = Cores.of(graph);
    best.offer(CleanUp.greedy(graph, Scores.byRemoval(graph, cores)));
    ids = cores.innermostFirst(best.size());
    starts = new int[ids.length + 1];
    long capacity = 0;
    for (int v : ids) {
      capacity += cores.core(v);
    }
    inner = new int[Math.toIntExact(Math.min(capacity, graph.edgeCount()) + 1)];
    for (int rank = 0; rank < ids.length; rank++) {
      int end = starts[rank];
      for (int neighbour : graph.neighbours(ids[rank])) {
        inner[end] = graph.vertexCount() - 1 - cores.position(neighbour);
        end += inner[end] < rank ? 1 : 0;
      }
      starts[rank + 1] = end;
    }
    innerColours = countInnerColours(cores.degeneracy());
  }

  private int[] countInnerColours(int degeneracy) {
    int[] counts = new int[ids.length];
    int[] colours = new int[ids.length];
    int[] lastSeen = new int[degeneracy + 1];
    Arrays.fill(lastSeen, -1);
    for (int rank = 0; rank < ids.length; rank++) {
      for (int at = starts[rank]; at < starts[rank + 1]; at++) {
        int colour = colours[inner[at]];
        counts[rank] += lastSeen[colour] == rank ? 0 : 1;
        lastSeen[colour] = rank;
      }
      while (lastSeen[colours[rank]] == rank) {
        colours[rank]++;
      }
    }
    return counts;
  }

  /** The subgraph on at most this many of the innermost vertices. */
  BitGraph centre(int limit) {
    BitGraph centre = new BitGraph(Arrays.copyOf(ids, Math.min(limit, ids.length)));
    for (int rank = 0; rank < centre.size(); rank++) {
      for (int at = starts[rank]; at < starts[rank + 1]; at++) {
        centre.join(rank, inner[at]);
      }
    }
    return centre;
  }

  boolean isExhausted() {
    return nextRoot.get() >= ids.length;
  }

  /** Builds subproblems for one thread. */
  final class Cursor {
    private final long[] marked = new long[Bits.words(ids.length)];
    private final int[] positions = new int[ids.length];
    private int[] ends = new int[256];

    /** Claims the next vertex, and returns its subproblem unless that cannot beat the best. */
    @Nullable Subproblem next() {
      int root = isExhausted() ? ids.length : nextRoot.getAndIncrement();
      int bound = best.size();
      if (root >= ids.length || innerColours[root] < bound) {
        return null;
      }
      int[] members = Arrays.copyOfRange(inner, starts[root], starts[root + 1]);
      int endCount = listEdges(members);
      if (endCount < (long) bound * (bound - 1)) {
        return null;
      }
      Arrays.setAll(members, i -> ids[members[i]]);
      BitGraph graph = new BitGraph(members);
      for (int at = 0; at < endCount; at += 2) {
        graph.join(ends[at], positions[ends[at + 1]]);
      }
      BitGraph sorted = graph.induced(graph.byDegree(graph.all()));
      return new Subproblem(sorted, sorted.all(), new int[] {ids[root]}, false);
    }

    /** Lists each edge among the members as a position and a rank; returns the list's length. */
    private int listEdges(int[] members) {
      for (int i = 0; i < members.length; i++) {
        Bits.set(marked, members[i]);
        positions[members[i]] = i;
      }
      int count = 0;
      for (int i = 0; i < members.length; i++) {
        int end = starts[members[i] + 1];
        if (count + 2 * members.length > ends.length) {
          ends = Arrays.copyOf(ends, 2 * (count + 2 * members.length));
        }
        for (int at = starts[members[i]]; at < end; at++) {
          if (Bits.get(marked, inner[at])) {
            ends[count++] = i;
            ends[count++] = inner[at];
          }
        }
      }
      for (int member : members) {
        Bits.clear(marked, member);
      }
      return count;
    }
  }
}
