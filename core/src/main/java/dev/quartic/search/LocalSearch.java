package dev.quartic.search;

import dev.quartic.graph.Bits;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Phased local search (Pullan 2006): add a vertex while one fits, else swap one in, and force a
 * random one in when neither is possible. Phases choose at random, or the vertex seen least in
 * recent cliques, which finds cliques hidden among low degrees.
 *
 * <p>The number of clique members that each vertex misses is held bit-sliced, so a move costs about
 * log k passes over one row.
 */
final class LocalSearch {
  private static final int ROUNDS_PER_PHASE = 100;

  private final BitGraph graph;
  private final Incumbent best;
  private final SplittableRandom random;
  private final long[][] missed;
  private final long[] outside;
  private final long[] unused;
  private final long[] fitting;
  private final long[] swappable;
  private final int[] clique;
  private final int[] penalties;
  private int size;
  private int rounds;

  LocalSearch(BitGraph graph, Incumbent best, long seed) {
    this.graph = graph;
    this.best = best;
    random = new SplittableRandom(seed);
    missed = new long[bitLength(graph.size()) + 1][graph.words];
    outside = graph.all();
    unused = new long[graph.words];
    fitting = new long[graph.words];
    swappable = new long[graph.words];
    clique = new int[graph.size()];
    penalties = new int[graph.size()];
  }

  /** Continues the search for about this many moves. */
  void advance(long moves) {
    for (long made = 0; made < moves && size < graph.size(); rounds++) {
      boolean penalised = rounds / ROUNDS_PER_PHASE % 2 == 1;
      force(pick(outside, false), penalised);
      made += 1 + climb(penalised);
      for (int i = 0; i < size; i++) {
        penalties[clique[i]]++;
      }
      if (rounds % (2 * ROUNDS_PER_PHASE) == 0) {
        Arrays.fill(penalties, 0);
      }
    }
  }

  /** Adds and swaps until stuck, and returns the number of moves. */
  private int climb(boolean penalised) {
    System.arraycopy(outside, 0, unused, 0, unused.length);
    int moves = 0;
    for (int swaps = 0; ; moves++) {
      classify();
      int v = pick(fitting, penalised);
      if (v < 0) {
        if (size > best.size()) {
          best.offer(graph.idsOf(clique, size));
        }
        v = swaps++ < size ? pick(swappable, penalised) : -1;
        if (v < 0) {
          return moves;
        }
        force(v, false);
      } else {
        add(v);
      }
    }
  }

  private void classify() {
    int planes = bitLength(size);
    for (int word = 0; word < outside.length; word++) {
      long several = 0;
      for (int plane = 1; plane < planes; plane++) {
        several |= missed[plane][word];
      }
      fitting[word] = outside[word] & ~several & ~missed[0][word];
      swappable[word] = unused[word] & ~several & missed[0][word];
    }
  }

  /** A random member, of least penalty if asked; -1 if there is none. */
  private int pick(long[] set, boolean penalised) {
    int count = Bits.count(set);
    if (count == 0) {
      return -1;
    }
    int skip = random.nextInt(count);
    int chosen = -1;
    long least = Long.MAX_VALUE;
    for (int word = 0; word < set.length; word++) {
      if (!penalised && skip >= Long.bitCount(set[word])) {
        skip -= Long.bitCount(set[word]);
        continue;
      }
      for (long bits = set[word]; bits != 0; bits &= bits - 1) {
        int v = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        if (!penalised && skip == 0) {
          return v;
        }
        long key = 2L * penalties[v] + (skip-- > 0 ? 1 : 0);
        if (key < least) {
          least = key;
          chosen = v;
        }
      }
    }
    return chosen;
  }

  /** Adds the vertex after dropping the members that it misses, or all of them. */
  private void force(int v, boolean alone) {
    for (int i = size - 1; i >= 0; i--) {
      int member = clique[i];
      if (alone || !graph.adjacent(v, member)) {
        count(member, -1L);
        Bits.set(outside, member);
        clique[i] = clique[--size];
      }
    }
    add(v);
  }

  private void add(int v) {
    clique[size++] = v;
    count(v, 0);
    Bits.clear(outside, v);
    Bits.clear(unused, v);
  }

  /** Adds one to the count of each non-neighbour, or subtracts one if borrow is all ones. */
  private void count(int v, long borrow) {
    int planes = bitLength(size);
    for (int word = 0; word < graph.words; word++) {
      long carry = ~graph.bits[v * graph.words + word];
      for (int plane = 0; plane < planes; plane++) {
        long bits = missed[plane][word];
        missed[plane][word] = bits ^ carry;
        carry &= bits ^ borrow;
      }
    }
  }

  private static int bitLength(int value) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(value);
  }
}
