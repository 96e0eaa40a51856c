package dev.quartic.search;

/** Puts the vertices with the highest scores first. */
final class Ranking {
  private Ranking() {}

  /** The vertices by falling count, in linear time. Each count is less than their number. */
  static int[] byCounts(int[] vertices, int[] counts) {
    int[] ends = new int[vertices.length + 1];
    for (int count : counts) {
      ends[count]++;
    }
    for (int count = vertices.length - 1; count >= 0; count--) {
      ends[count] += ends[count + 1];
    }
    int[] sorted = new int[vertices.length];
    for (int i = vertices.length - 1; i >= 0; i--) {
      sorted[--ends[counts[i]]] = vertices[i];
    }
    return sorted;
  }

  /** At most this many indices, from the highest score down; ties go to the lower index. */
  static int[] top(double[] scores, int count) {
    int[] heap = BitGraph.firstIntegers(Math.min(count, scores.length));
    for (int i = heap.length / 2 - 1; i >= 0; i--) {
      sink(heap, i, heap.length, heap[i], scores);
    }
    for (int v = heap.length; v < scores.length && heap.length > 0; v++) {
      if (scores[v] > scores[heap[0]]) {
        sink(heap, 0, heap.length, v, scores);
      }
    }
    for (int end = heap.length - 1; end > 0; end--) {
      int lowest = heap[0];
      sink(heap, 0, end, heap[end], scores);
      heap[end] = lowest;
    }
    return heap;
  }

  /** Places v at or below a slot of a heap whose root ranks last. No boxed queue is fast enough. */
  private static void sink(int[] heap, int slot, int end, int v, double[] scores) {
    for (int child; (child = 2 * slot + 1) < end; slot = child) {
      if (child + 1 < end && ranksBelow(heap[child + 1], heap[child], scores)) {
        child++;
      }
      if (!ranksBelow(heap[child], v, scores)) {
        break;
      }
      heap[slot] = heap[child];
    }
    heap[slot] = v;
  }

  private static boolean ranksBelow(int u, int v, double[] scores) {
    return scores[u] < scores[v] || (scores[u] == scores[v] && u > v);
  }
}
