package dev.quartic.proof;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import dev.quartic.graph.Graph;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The rows of a square that may form a clique with a row. Saves sparse graphs from n² steps. */
final class NearbyRows {
  private static final int SMALL = 256;
  private static final int NONE = -1;

  private final int[][] rows;
  private final Graph graph;
  private final int[] everyRow;

  /** Rows with one key are chained, from the last one back. The bits spare most look-ups. */
  private final IntIntHashMap last;

  private final int[] previous;
  private final BitSet keys = new BitSet();

  NearbyRows(int[][] rows, Graph graph) {
    this.rows = rows;
    this.graph = graph;
    everyRow = IntStream.range(0, rows.length).toArray();
    previous = new int[rows.length > SMALL ? rows.length : 0];
    last = new IntIntHashMap(previous.length);
    for (int b = 0; b < previous.length; b++) {
      int key = rows[b].length == 0 ? 0 : rows[b][0] + 1;
      previous[b] = last.getOrDefault(key, NONE);
      last.put(key, b);
      keys.set(key);
    }
  }

  /** Each such row once, and perhaps others. */
  int[] of(int row) {
    if (previous.length == 0
        || rows[row].length == 0
        || graph.degree(rows[row][0]) > rows.length / 16) {
      return everyRow;
    }
    IntArrayList nearby = new IntArrayList();
    collect(0, nearby);
    collect(rows[row][0] + 1, nearby);
    for (int neighbour : graph.neighbours(rows[row][0])) {
      collect(neighbour + 1, nearby);
    }
    return nearby.toArray();
  }

  private void collect(int key, IntArrayList nearby) {
    for (int b = keys.get(key) ? last.get(key) : NONE; b != NONE; b = previous[b]) {
      nearby.add(b);
    }
  }
}
