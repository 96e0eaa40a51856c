package dev.quartic.search;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A sparse graph cut into one small dense subproblem for each vertex: its neighbours that lie
 * further inside the cores (Eppstein, Löffler and Strash 2010). Most vertices have too few of
 * those, or too few colours among them in one greedy colouring, and are never searched.
 *
 * <p>Vertices are numbered here by rank, from 0 for the innermost.
 */
final class Network {
  private static final int CHUNK = 1 << 14;

  private final Incumbent best;
  private final int[] ids;

  /** Where in {@code inner} each vertex's inner neighbours start and end, side by side. */
  private final int[] spans;

  private final int[] inner;

  /** The number of colours among each vertex's inner neighbours. */
  private final int[] innerColours;

  private final AtomicInteger nextRoot = new AtomicInteger();

  /** Also offers a first clique, which rules out the outer vertices. */
  Network(Graph graph, Incumbent best, Run run) {
    this.best = best;
    int[] order = Orders.innermostFirst(graph);
    int[] ranks = new int[order.length];
    for (int rank = 0; rank < order.length; rank++) {
      ranks[order[rank]] = rank;
    }
    best.offer(CleanUp.greedy(graph, Scores.byOrder(order)));
    int kept = order.length;
    while (kept > 0 && graph.degree(order[kept - 1]) < best.size()) {
      kept--;
    }
    ids = Arrays.copyOf(order, kept);
    spans = new int[2 * ids.length];
    int capacity = 0;
    for (int rank = 0; rank < ids.length; rank++) {
      spans[2 * rank] = capacity;
      capacity = Math.addExact(capacity, Math.min(rank, graph.degree(ids[rank])) + 1);
    }
    inner = new int[capacity];
    run.parallel(
        Math.ceilDiv(ids.length, CHUNK),
        (_, chunk) -> {
          for (int rank = chunk * CHUNK; rank < Math.min((chunk + 1) * CHUNK, ids.length); rank++) {
            listInnerNeighbours(graph.neighbours(ids[rank]), ranks, rank);
          }
        });
    innerColours = countInnerColours();
  }

  /** Writes one entry past the list's end, to avoid a branch that waits on memory. */
  private void listInnerNeighbours(int[] neighbours, int[] ranks, int rank) {
    for (int i = 0; i < neighbours.length; i++) {
      neighbours[i] = ranks[neighbours[i]];
    }
    int end = start(rank);
    for (int other : neighbours) {
      inner[end] = other;
      end += (other - rank) >>> 31;
    }
    spans[2 * rank + 1] = end;
  }

  private int start(int rank) {
    return spans[2 * rank];
  }

  private int end(int rank) {
    return spans[2 * rank + 1];
  }

  private int[] countInnerColours() {
    int[] counts = new int[ids.length];
    int[] colours = new int[ids.length];
    int[] lastSeen = new int[ids.length + 1];
    Arrays.fill(lastSeen, -1);
    for (int rank = 0; rank < ids.length; rank++) {
      for (int at = start(rank); at < end(rank); at++) {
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
      for (int at = start(rank); at < end(rank); at++) {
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
      int[] members = Arrays.copyOfRange(inner, start(root), end(root));
      int endCount = listEdges(members);
      if (endCount < (long) bound * (bound - 1)) {
        return null;
      }
      for (int i = 0; i < members.length; i++) {
        positions[members[i]] = i;
        members[i] = ids[members[i]];
      }
      BitGraph graph = new BitGraph(members);
      for (int at = 0; at < endCount; at += 2) {
        graph.join(ends[at], positions[ends[at + 1]]);
      }
      BitGraph sorted = graph.induced(graph.byDegree(graph.all()));
      return new Subproblem(sorted, sorted.all(), new int[] {ids[root]}, false);
    }

    /** Lists each edge among the members as a position and a rank; returns the list's length. */
    private int listEdges(int[] members) {
      int[] firsts = new int[members.length];
      for (int i = 0; i < members.length; i++) {
        Bits.set(marked, members[i]);
        // Reading these together lets their cache misses overlap.
        firsts[i] = inner[start(members[i])];
      }
      int count = 0;
      for (int i = 0; i < members.length; i++) {
        if (count + 2 * members.length > ends.length) {
          ends = Arrays.copyOf(ends, 2 * (count + 2 * members.length));
        }
        int end = end(members[i]);
        for (int at = start(members[i]), other = firsts[i]; at < end; other = inner[++at]) {
          if (Bits.get(marked, other)) {
            ends[count++] = i;
            ends[count++] = other;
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
