package dev.quartic.search;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import java.util.Arrays;

/** An induced subgraph as a bit matrix, whose vertex i is {@code ids[i]} in the whole graph. */
final class BitGraph {
  final long[][] rows;
  final int[] ids;

  BitGraph(long[][] rows, int[] ids) {
    this.rows = rows;
    this.ids = ids;
  }

  /** The subgraph on these vertices, in the order given. */
  static BitGraph of(Graph graph, int[] vertices) {
    int[] position = new int[graph.vertexCount()];
    Arrays.fill(position, -1);
    for (int i = 0; i < vertices.length; i++) {
      position[vertices[i]] = i;
    }
    long[][] rows = new long[vertices.length][Bits.words(vertices.length)];
    for (int i = 0; i < vertices.length; i++) {
      for (int neighbour : graph.neighbours(vertices[i])) {
        if (position[neighbour] >= 0) {
          Bits.set(rows[i], position[neighbour]);
        }
      }
    }
    return new BitGraph(rows, vertices);
  }

  int size() {
    return ids.length;
  }

  int words() {
    return Bits.words(ids.length);
  }

  /** The whole graph's numbers for the first few of these vertices. */
  int[] idsOf(int[] vertices, int count) {
    int[] result = new int[count];
    for (int i = 0; i < count; i++) {
      result[i] = ids[vertices[i]];
    }
    return result;
  }
}
