package dev.quartic.graph;

import dev.quartic.run.Memory;
import java.util.function.IntFunction;

/** A graph held as a bit matrix. */
final class DenseGraph extends Graph {
  private final long[][] rows;
  private final int[] degrees;
  private final long edgeCount;

  DenseGraph(long[][] rows, IntFunction<String> labels) {
    super(labels);
    this.rows = rows;
    degrees = new int[rows.length];
    long ends = 0;
    for (int v = 0; v < rows.length; v++) {
      degrees[v] = Bits.count(rows[v]);
      ends += degrees[v];
    }
    edgeCount = ends / 2;
  }

  static void requireMemory(int vertexCount) {
    Memory.onHeap(vertexCount * (vertexCount / 8.0))
        .require("a dense graph on " + vertexCount + " vertices");
  }

  static long[][] emptyRows(int vertexCount) {
    requireMemory(vertexCount);
    return new long[vertexCount][Bits.words(vertexCount)];
  }

  @Override
  public int vertexCount() {
    return rows.length;
  }

  @Override
  public long edgeCount() {
    return edgeCount;
  }

  @Override
  public int degree(int vertex) {
    return degrees[vertex];
  }

  @Override
  public int degreeIn(int vertex, long[] set) {
    return Bits.countCommon(rows[vertex], set);
  }

  @Override
  public boolean adjacent(int u, int v) {
    return Bits.get(rows[u], v);
  }

  @Override
  public int[] neighbours(int vertex) {
    return Bits.members(rows[vertex]);
  }

  @Override
  public long[] neighbourBits(int vertex) {
    return rows[vertex].clone();
  }
}
