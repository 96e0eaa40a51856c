package dev.quartic.submatrix;

import java.util.Arrays;

/**
 * Picks the largest of some values in linear time. A histogram locates the cut, and only the values
 * next to it are sorted. The indices come back in no particular order.
 */
final class Selector {
  private static final int MOST_BUCKETS = 96;

  private final int[] counts = new int[MOST_BUCKETS];
  private final double[] totals = new double[MOST_BUCKETS];
  private final byte[] bucketOf;
  private final int[] chosen;
  private final long[] window;
  private int buckets;
  private int above;
  private double sum;

  /** For at most this many values. */
  Selector(int capacity) {
    bucketOf = new byte[capacity];
    chosen = new int[capacity];
    window = new long[capacity];
  }

  /** The sum of the values last picked. */
  double sum() {
    return sum;
  }

  /** The k largest. */
  int[] top(float[] values, int k) {
    tally(values);
    int bucket = 0;
    for (int seen = counts[0]; seen < k; seen += counts[bucket]) {
      bucket++;
    }
    gather(values, bucket, bucket);
    return take(values, k);
  }

  /** As many of the largest as give the best score, when the block's other side has this length. */
  int[] best(float[] values, Score score, boolean areRows, int other) {
    tally(values);
    int peak = 0;
    double bestMerit = Double.NEGATIVE_INFINITY;
    int count = 0;
    double total = 0;
    for (int bucket = 0; bucket < buckets; bucket++) {
      if (counts[bucket] > 0) {
        count += counts[bucket];
        total += totals[bucket];
        double merit = merit(score, areRows, count, other, total);
        if (merit > bestMerit) {
          bestMerit = merit;
          peak = bucket;
        }
      }
    }
    int next = Math.min(peak + 1, buckets - 1);
    while (next < buckets - 1 && counts[next] == 0) {
      next++;
    }
    int held = gather(values, peak, next);
    int bestCount = above + 1;
    bestMerit = Double.NEGATIVE_INFINITY;
    total = sum;
    for (int i = 0; i < held; i++) {
      total += values[(int) window[i]];
      double merit = merit(score, areRows, above + i + 1, other, total);
      if (merit > bestMerit) {
        bestMerit = merit;
        bestCount = above + i + 1;
      }
    }
    return take(values, bestCount);
  }

  /** The indices of the k largest values, the largest first. */
  static int[] ranked(float[] values, int k) {
    int[] order = new Selector(values.length).top(values, k);
    long[] keys = new long[k];
    for (int i = 0; i < k; i++) {
      keys[i] = key(values[order[i]], order[i]);
    }
    Arrays.sort(keys);
    for (int i = 0; i < k; i++) {
      order[i] = (int) keys[i];
    }
    return order;
  }

  private static double merit(Score score, boolean areRows, int count, int other, double total) {
    return areRows ? score.merit(count, other, total) : score.merit(other, count, total);
  }

  /** Bucket 0 holds the largest values. */
  private void tally(float[] values) {
    float low = values[0];
    float high = values[0];
    for (float value : values) {
      if (value < low) {
        low = value;
      } else if (value > high) {
        high = value;
      }
    }
    buckets = Math.clamp(values.length / 3, 1, MOST_BUCKETS);
    Arrays.fill(counts, 0);
    Arrays.fill(totals, 0);
    float scale = (buckets - 0.5f) / Math.max(high - low, 1e-30f);
    for (int i = 0; i < values.length; i++) {
      int bucket = (int) ((high - values[i]) * scale);
      bucketOf[i] = (byte) bucket;
      counts[bucket]++;
      totals[bucket] += values[i];
    }
  }

  /** Chooses everything before the first bucket, and sorts the buckets up to the last. */
  private int gather(float[] values, int first, int last) {
    int taken = 0;
    int held = 0;
    for (int i = 0; i < values.length; i++) {
      int bucket = bucketOf[i];
      if (bucket < first) {
        chosen[taken++] = i;
      } else if (bucket <= last) {
        window[held++] = key(values[i], i);
      }
    }
    Arrays.sort(window, 0, held);
    above = taken;
    sum = 0;
    for (int bucket = 0; bucket < first; bucket++) {
      sum += totals[bucket];
    }
    return held;
  }

  private int[] take(float[] values, int k) {
    for (int i = above; i < k; i++) {
      chosen[i] = (int) window[i - above];
      sum += values[chosen[i]];
    }
    return Arrays.copyOf(chosen, k);
  }

  /** Sorts by falling value, and then by index. */
  private static long key(float value, int index) {
    int bits = Float.floatToRawIntBits(-value);
    return (long) (bits ^ (bits >> 31 >>> 1)) << 32 | index;
  }
}
