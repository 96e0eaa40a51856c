package dev.quartic.search;

import dev.quartic.graph.Bits;
import java.util.Arrays;

/**
 * The {@link Pruner} for any size. Classes are short beside a row here, so each is a linked list,
 * and propagation visits only the vertices that a step rules out.
 */
final class WidePruner implements Pruner {
  private static final int NONE = -1;

  /** Attempts in a row that may fail. Far from the bound nearly all do, and each costs a row. */
  private static final int PATIENCE = 16;

  private BitGraph graph = new BitGraph(new int[0]);
  private long[] coloured = {};
  private long[] movable = {};
  private long[] alive = {};
  private long[] spent = {};

  // By vertex: its class, the next member of that, and the forced class that ruled it out.
  private int[] classOf = {};
  private int[] next = {};
  private int[] ruledOutBy = {};

  // By class: its first member, its size, and how many members are alive.
  private int[] first = {};
  private int[] sizes = {};
  private int[] left = {};
  private int[] queue = {};
  private int classes;

  /** For each covered vertex in turn: itself, then the set of vertices in its paying classes. */
  private long[] payers = {};

  private int payersEnd;

  @Override
  public void selectBranches(BitGraph graph, long[] candidates, int bound, long[] branches) {
    prepare(graph);
    System.arraycopy(candidates, 0, branches, 0, graph.words);
    colour(bound, branches);
    for (int word = 0; word < graph.words; word++) {
      coloured[word] = candidates[word] & ~branches[word];
      movable[word] &= coloured[word];
    }
    cover(branches, true);
    cover(branches, false);
  }

  private void prepare(BitGraph newGraph) {
    graph = newGraph;
    payersEnd = 0;
    if (coloured.length < graph.words) {
      int n = graph.words * Long.SIZE;
      coloured = new long[graph.words];
      movable = new long[graph.words];
      alive = new long[graph.words];
      spent = new long[graph.words];
      classOf = new int[n];
      next = new int[n];
      ruledOutBy = new int[n];
      first = new int[n];
      sizes = new int[n];
      left = new int[n];
      queue = new int[n + 1];
    }
  }

  private void colour(int bound, long[] uncoloured) {
    int words = graph.words;
    long[] rows = graph.bits;
    long[] seen = alive;
    Arrays.fill(movable, 0, words, 0);
    Arrays.fill(seen, 0, words, 0);
    classes = Math.min(bound, graph.size());
    for (int c = 0; c < classes; c++) {
      first[c] = NONE;
      sizes[c] = 0;
      for (int word = 0; word < words; word++) {
        for (long free = uncoloured[word] & ~seen[word]; free != 0; ) {
          int v = word * Long.SIZE + Long.numberOfTrailingZeros(free);
          insert(v, c);
          free &= (free - 1) & ~rows[v * words + word];
          for (int other = 0; other < words; other++) {
            seen[other] |= rows[v * words + other];
          }
        }
      }
      for (int word = 0; word < words; word++) {
        movable[word] |= ~(uncoloured[word] | seen[word]);
        uncoloured[word] &= seen[word];
        seen[word] = 0;
      }
    }
  }

  private void cover(long[] branches, boolean byRecolouring) {
    int failures = 0;
    for (int word = 0; word < graph.words; word++) {
      for (long bits = branches[word]; bits != 0; bits &= bits - 1) {
        int v = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        if (byRecolouring ? recolour(v) : refute(v)) {
          branches[word] ^= bits & -bits;
          failures = 0;
        } else if (++failures == PATIENCE) {
          return;
        }
      }
    }
  }

  private boolean recolour(int v) {
    for (int word = 0; word < graph.words; word++) {
      long bits = movable[word] & graph.bits[v * graph.words + word];
      for (; bits != 0; bits &= bits - 1) {
        int u = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        int c = classOf[u];
        if (neighboursInClass(v, c) == 1 && moveOn(u)) {
          insert(v, c);
          Bits.set(coloured, v);
          return true;
        }
      }
    }
    return false;
  }

  /** Moves the vertex from its class to a later one, if any has room. */
  private boolean moveOn(int v) {
    Bits.clear(movable, v);
    for (int to = classes - 1; to > classOf[v]; to--) {
      if (neighboursInClass(v, to) == 0) {
        remove(v);
        insert(v, to);
        return true;
      }
    }
    return false;
  }

  private int neighboursInClass(int v, int c) {
    int count = 0;
    for (int u = first[c]; u != NONE; u = next[u]) {
      count += (int) (graph.bits[v * graph.words + (u >>> 6)] >>> u) & 1;
    }
    return count;
  }

  /** Whether no clique through v meets all the classes that do not pay for a neighbour of v. */
  private boolean refute(int v) {
    int words = graph.words;
    System.arraycopy(coloured, 0, alive, 0, words);
    for (int at = 0; at < payersEnd; at += words + 1) {
      if (graph.adjacent(v, (int) payers[at])) {
        for (int word = 0; word < words; word++) {
          alive[word] &= ~payers[at + 1 + word];
        }
      }
    }
    int queued = 0;
    for (int c = 0; c < classes; c++) {
      left[c] = sizes[c];
      if (sizes[c] == 1 && Bits.get(alive, first[c])) {
        queue[queued++] = c;
      }
    }
    int cause = NONE;
    for (int forced = v, done = 0; ; ) {
      for (int word = 0; word < words; word++) {
        long row = graph.bits[forced * words + word];
        for (long out = alive[word] & ~row; out != 0; out &= out - 1) {
          int u = word * Long.SIZE + Long.numberOfTrailingZeros(out);
          int c = classOf[u];
          ruledOutBy[u] = cause;
          if (--left[c] == 0) {
            charge(v, c);
            return true;
          }
          queue[queued] = c;
          queued += left[c] == 1 ? 1 : 0;
        }
        alive[word] &= row;
      }
      if (done == queued) {
        return false;
      }
      cause = queue[done++];
      forced = first[cause];
      while (!Bits.get(alive, forced)) {
        forced = next[forced];
      }
      Bits.clear(alive, forced);
      ruledOutBy[forced] = NONE;
    }
  }

  /** Records that the emptied class, and the forced ones that led to it, pay for v. */
  private void charge(int v, int emptied) {
    int words = graph.words;
    Arrays.fill(spent, 0, words, 0);
    queue[0] = emptied;
    Bits.set(spent, first[emptied]);
    for (int done = 0, queued = 1; done < queued; done++) {
      for (int u = first[queue[done]]; u != NONE; u = next[u]) {
        Bits.set(spent, u);
        int cause = ruledOutBy[u];
        if (cause != NONE && !Bits.get(spent, first[cause])) {
          Bits.set(spent, first[cause]);
          queue[queued++] = cause;
        }
      }
    }
    if (payers.length <= payersEnd + words) {
      payers = Arrays.copyOf(payers, 2 * (payersEnd + words + 1));
    }
    payers[payersEnd] = v;
    System.arraycopy(spent, 0, payers, payersEnd + 1, words);
    payersEnd += words + 1;
  }

  private void insert(int v, int c) {
    classOf[v] = c;
    next[v] = first[c];
    first[c] = v;
    sizes[c]++;
  }

  private void remove(int v) {
    int c = classOf[v];
    sizes[c]--;
    if (first[c] == v) {
      first[c] = next[v];
      return;
    }
    int before = first[c];
    while (next[before] != v) {
      before = next[before];
    }
    next[before] = next[v];
  }
}
