package dev.quartic.witness;

import dev.quartic.run.Run;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The contributing labellings of the ring behind Tr (XᵀX)^m: 2m indices, rows and columns in turn,
 * in which every labelled edge occurs at least twice. They are enumerated up to renaming, as set
 * partitions, each weighted by the orders of its labels that keep heads below tails.
 */
final class Labellings {
  private static final int STEPS_PER_POLL = 1 << 14;

  /**
   * Labellings with the same number of labels and edge multiplicities have the same expectation.
   */
  private record Type(int labels, List<Integer> multiplicities) {}

  private final Fluctuation shape;
  private final int length;
  private final Run run;

  /** The label of each end of each index. */
  private final int[][] ends;

  /** After each index, bit a of {@code below[index][b]} says that label a must be below label b. */
  private final int[][] below;

  private final int[][] multiplicity;
  private int singleEdges;
  private int stepsToPoll;

  private final Map<Type, Long> counts = new HashMap<>();
  private final StarRibbons stars;

  /** Throws {@link OutOfTime} if the run stops. */
  Labellings(Fluctuation shape, int m, Run run) {
    this.shape = shape;
    this.run = run;
    length = 2 * m;
    ends = new int[length][];
    Arrays.setAll(ends, index -> new int[index % 2 == 0 ? shape.rowSize() : shape.columnSize()]);
    int most = vertexCount(shape, m);
    below = new int[length + 1][most];
    multiplicity = new int[most][most];
    stars = new StarRibbons(shape.kind() == Fluctuation.Kind.K ? length : 0);
    label(0, 0, 0);
  }

  static int vertexCount(Fluctuation shape, int m) {
    return m * (shape.rowSize() + shape.columnSize());
  }

  /** v_*, the most labels in any contributing labelling; zero if there is none. */
  int mostLabels() {
    return counts.keySet().stream().mapToInt(Type::labels).max().orElse(0);
  }

  StarRibbons stars() {
    return stars;
  }

  /** E Tr (XᵀX)^m over G(n,p), exactly. */
  BigDecimal expectedTrace(BigInteger n, BigDecimal p) {
    BigDecimal q = BigDecimal.ONE.subtract(p);
    BigDecimal total = BigDecimal.ZERO;
    for (Map.Entry<Type, Long> entry : counts.entrySet()) {
      BigInteger ways = BigInteger.valueOf(entry.getValue());
      for (int i = 0; i < entry.getKey().labels; i++) {
        ways = ways.multiply(n.subtract(BigInteger.valueOf(i))).divide(BigInteger.valueOf(i + 1L));
      }
      BigDecimal term = new BigDecimal(ways);
      for (int power : entry.getKey().multiplicities) {
        term = term.multiply(p.multiply(q.pow(power)).add(q.multiply(p.negate().pow(power))));
      }
      total = total.add(term);
    }
    return total.stripTrailingZeros();
  }

  private void spend(int steps) {
    stepsToPoll -= steps;
    if (stepsToPoll < 0) {
      stepsToPoll = STEPS_PER_POLL;
      OutOfTime.check(run);
    }
  }

  /** Tries every old label and one new one at this end, and goes on. */
  private void label(int index, int end, int used) {
    spend(1);
    for (int label = 0; label <= used; label++) {
      ends[index][end] = label;
      int nowUsed = Math.max(used, label + 1);
      if (end + 1 < ends[index].length) {
        label(index, end + 1, nowUsed);
      } else {
        joinFace(index, nowUsed);
      }
    }
  }

  /** Joins this index to the one before it; one past the last stands for the first. */
  private void joinFace(int index, int used) {
    if (index == 0) {
      advance(index, used);
      return;
    }
    int[] row = ends[index % 2 == 0 ? index % length : index - 1];
    int[] column = ends[index % 2 == 0 ? index - 1 : index];
    int edges = shape.edgesWhere(shared(row, column));
    if (edges == Fluctuation.VANISHES) {
      return;
    }
    count(edges, row, column, 1);
    if (singleEdges <= (length - index) * shape.edgeCount()) {
      advance(index, used);
    }
    count(edges, row, column, -1);
  }

  private void advance(int index, int used) {
    if (index == length) {
      tally(used);
    } else if (order(index, used)) {
      if (index + 1 == length) {
        joinFace(length, used);
      } else {
        label(index + 1, 0, used);
      }
    }
  }

  /** Records that this index's head is below its tail. False if that closes a cycle. */
  private boolean order(int index, int used) {
    int[] before = below[index];
    int[] after = below[index + 1];
    System.arraycopy(before, 0, after, 0, before.length);
    if (ends[index].length == 1) {
      return true;
    }
    int lower = before[ends[index][0]] | (1 << ends[index][0]);
    int tail = 1 << ends[index][1];
    for (int label = 0; label < used; label++) {
      if (((before[label] | (1 << label)) & tail) != 0) {
        after[label] |= lower;
      }
    }
    return (lower & tail) == 0;
  }

  private static int shared(int[] row, int[] column) {
    int shared = 0;
    for (int r = 0; r < row.length; r++) {
      for (int c = 0; c < column.length; c++) {
        shared |= row[r] == column[c] ? Fluctuation.link(r, c) : 0;
      }
    }
    return shared;
  }

  private void count(int edges, int[] row, int[] column, int change) {
    for (int left = edges; left != 0; left &= left - 1) {
      int bit = Integer.numberOfTrailingZeros(left);
      int[] toHigher = multiplicity[Math.min(row[bit / 2], column[bit % 2])];
      int higher = Math.max(row[bit / 2], column[bit % 2]);
      singleEdges -= toHigher[higher] == 1 ? 1 : 0;
      toHigher[higher] += change;
      singleEdges += toHigher[higher] == 1 ? 1 : 0;
    }
  }

  private void tally(int labels) {
    List<Integer> multiplicities = new ArrayList<>();
    for (int low = 0; low < labels; low++) {
      for (int high = low + 1; high < labels; high++) {
        if (multiplicity[low][high] > 0) {
          multiplicities.add(multiplicity[low][high]);
        }
      }
    }
    multiplicities.sort(null);
    counts.merge(new Type(labels, multiplicities), orderCount(labels), Math::addExact);
    if (shape.kind() == Fluctuation.Kind.K) {
      int merges = 0;
      for (int index = 0; index < length; index++) {
        int link = shared(ends[index], ends[(index + 1) % length]);
        merges |= Integer.numberOfTrailingZeros(link) << (2 * index);
      }
      stars.observe(merges, labels);
    }
  }

  /** The linear extensions of the labels' partial order, counted over its lower sets. */
  private long orderCount(int labels) {
    int all = (1 << labels) - 1;
    spend(all);
    long[] ways = new long[all + 1];
    ways[0] = 1;
    for (int placed = 0; placed < all; placed++) {
      for (int left = ways[placed] == 0 ? 0 : all & ~placed; left != 0; left &= left - 1) {
        if ((below[length][Integer.numberOfTrailingZeros(left)] & ~placed) == 0) {
          ways[placed | Integer.lowestOneBit(left)] += ways[placed];
        }
      }
    }
    return ways[all];
  }
}
