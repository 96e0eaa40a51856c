package dev.quartic.search;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

/**
 * The {@link Pruner} for at most 128 vertices and 64 colours, where nearly all nodes of a search
 * lie. A vertex set is two words, low and high, which stay in registers; a set of classes is one.
 */
final class NarrowPruner implements Pruner {
  private static final int MAX_CLASSES = Long.SIZE;

  private final long[] classLow = new long[MAX_CLASSES];
  private final long[] classHigh = new long[MAX_CLASSES];

  /** For each step of a propagation, the class with one vertex left, and what that ruled out. */
  private final int[] forcedClass = new int[MAX_CLASSES];

  private final long[] ruledOutLow = new long[MAX_CLASSES];
  private final long[] ruledOutHigh = new long[MAX_CLASSES];

  /** The vertices that propagation has covered, and the classes that pay for each. */
  private final int[] covered = new int[2 * Long.SIZE];

  private final long[] payers = new long[2 * Long.SIZE];

  /** Holds every coloured vertex that a later class had room for. */
  private long movableLow;

  private long movableHigh;

  static boolean handles(BitGraph graph, int bound) {
    return graph.words == BitGraph.MIN_WORDS && bound < MAX_CLASSES;
  }

  @Override
  public void selectBranches(BitGraph graph, long[] candidates, int bound, long[] branches) {
    long[] rows = graph.bits;
    colour(rows, candidates, bound, branches);
    for (int word = 0; word < 2; word++) {
      for (long left = branches[word]; left != 0; left &= left - 1) {
        if (recolour(rows, word * Long.SIZE + numberOfTrailingZeros(left), bound)) {
          branches[word] ^= left & -left;
        }
      }
    }
    int coveredCount = 0;
    for (int word = 0; word < 2; word++) {
      for (long left = branches[word]; left != 0; left &= left - 1) {
        int v = word * Long.SIZE + numberOfTrailingZeros(left);
        long classes = refute(rows, v, ((1L << bound) - 1) & ~spent(rows, v, coveredCount));
        if (classes != 0) {
          branches[word] ^= left & -left;
          covered[coveredCount] = v;
          payers[coveredCount++] = classes;
        }
      }
    }
  }

  private void colour(long[] rows, long[] candidates, int classes, long[] leftover) {
    long low = candidates[0];
    long high = candidates[1];
    movableLow = 0;
    movableHigh = 0;
    for (int c = 0; c < classes; c++) {
      long seenLow = 0;
      long seenHigh = 0;
      for (long free = low; free != 0; free &= (free - 1) & ~seenLow) {
        int row = 2 * numberOfTrailingZeros(free);
        seenLow |= rows[row];
        seenHigh |= rows[row + 1];
      }
      for (long free = high & ~seenHigh; free != 0; free &= (free - 1) & ~seenHigh) {
        int row = 2 * (Long.SIZE + numberOfTrailingZeros(free));
        seenLow |= rows[row];
        seenHigh |= rows[row + 1];
      }
      classLow[c] = low & ~seenLow;
      classHigh[c] = high & ~seenHigh;
      movableLow |= ~(low | seenLow);
      movableHigh |= ~(high | seenHigh);
      low &= seenLow;
      high &= seenHigh;
    }
    leftover[0] = low;
    leftover[1] = high;
  }

  private boolean recolour(long[] rows, int v, int classes) {
    long low = rows[2 * v];
    long high = rows[2 * v + 1];
    long all = (1L << classes) - 1;
    for (long near = meetingAtMostOnce(low, high, all); near != 0; near &= near - 1) {
      int c = numberOfTrailingZeros(near);
      long inWayLow = classLow[c] & low;
      long inWayHigh = classHigh[c] & high;
      if (((inWayLow & movableLow) | (inWayHigh & movableHigh)) != 0
          && moveOn(rows, inWayLow, inWayHigh, c, classes)) {
        (v < Long.SIZE ? classLow : classHigh)[c] |= 1L << v;
        return true;
      }
    }
    return false;
  }

  /** Moves the one vertex of a set from its class to a later one, if any has room. */
  private boolean moveOn(long[] rows, long low, long high, int from, int classes) {
    movableLow ^= low;
    movableHigh ^= high;
    int row = 2 * onlyMember(low, high);
    long neighboursLow = rows[row];
    long neighboursHigh = rows[row + 1];
    for (int to = from + 1; to < classes; to++) {
      if (((classLow[to] & neighboursLow) | (classHigh[to] & neighboursHigh)) == 0) {
        classLow[from] ^= low;
        classHigh[from] ^= high;
        classLow[to] |= low;
        classHigh[to] |= high;
        return true;
      }
    }
    return false;
  }

  /** The classes that already pay for a neighbour of v. */
  private long spent(long[] rows, int v, int coveredCount) {
    long classes = 0;
    for (int i = 0; i < coveredCount; i++) {
      int u = covered[i];
      classes |= payers[i] & -((rows[2 * v + (u >>> 6)] >>> u) & 1);
    }
    return classes;
  }

  /** Some of the open classes, not all of which a clique through v can meet; or none. */
  private long refute(long[] rows, int v, long open) {
    long low = rows[2 * v];
    long high = rows[2 * v + 1];
    int steps = 0;
    for (long forced; (forced = meetingAtMostOnce(low, high, open)) != 0; open ^= forced) {
      for (long left = forced; left != 0; left &= left - 1) {
        int c = numberOfTrailingZeros(left);
        long lastLow = classLow[c] & low;
        long lastHigh = classHigh[c] & high;
        if ((lastLow | lastHigh) == 0) {
          return causes(c, steps);
        }
        int row = 2 * onlyMember(lastLow, lastHigh);
        forcedClass[steps] = c;
        ruledOutLow[steps] = low & ~rows[row];
        ruledOutHigh[steps++] = high & ~rows[row + 1];
        low &= rows[row];
        high &= rows[row + 1];
      }
    }
    return 0;
  }

  /** The emptied class, and the forced ones that led to it. */
  private long causes(int emptied, int steps) {
    long classes = 1L << emptied;
    long low = classLow[emptied];
    long high = classHigh[emptied];
    for (int step = steps - 1; step >= 0; step--) {
      long hit = (ruledOutLow[step] & low) | (ruledOutHigh[step] & high);
      long needed = (hit | -hit) >> 63;
      int c = forcedClass[step];
      classes |= needed & (1L << c);
      low |= needed & classLow[c];
      high |= needed & classHigh[c];
    }
    return classes;
  }

  /** Has no branch on the data, which the processor could not predict. */
  private long meetingAtMostOnce(long low, long high, long classes) {
    long found = 0;
    for (long left = classes; left != 0; left &= left - 1) {
      int c = numberOfTrailingZeros(left);
      int count = bitCount(classLow[c] & low) + bitCount(classHigh[c] & high);
      found |= (count - 2L) >>> 63 << c;
    }
    return found;
  }

  private static int onlyMember(long low, long high) {
    return numberOfTrailingZeros(low | high) + bitCount(high) * Long.SIZE;
  }
}
