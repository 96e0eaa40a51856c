package dev.quartic.graph;

import java.util.Arrays;
import java.util.function.IntFunction;

/** A graph held as sorted neighbour lists, laid end to end. */
final class SparseGraph extends Graph {
  private final int[] starts;
  private final int[] targets;

  SparseGraph(int[] starts, int[] targets, IntFunction<String> labels) {
    super(labels);
    this.starts = starts;
    this.targets = targets;
  }

  @Override
  public int vertexCount() {
    return starts.length - 1;
  }

  @Override
  public long edgeCount() {
    return starts[vertexCount()] / 2;
  }

  @Override
  public int degree(int vertex) {
    return starts[vertex + 1] - starts[vertex];
  }

  @Override
  public int degreeIn(int vertex, long[] set) {
    int count = 0;
    for (int at = starts[vertex]; at < starts[vertex + 1]; at++) {
      count += Bits.get(set, targets[at]) ? 1 : 0;
    }
    return count;
  }

  @Override
  public boolean adjacent(int u, int v) {
    return Arrays.binarySearch(targets, starts[u], starts[u + 1], v) >= 0;
  }

  @Override
  public int[] neighbours(int vertex) {
    return Arrays.copyOfRange(targets, starts[vertex], starts[vertex + 1]);
  }

  @Override
  public long[] neighbourBits(int vertex) {
    long[] set = new long[Bits.words(vertexCount())];
    for (int at = starts[vertex]; at < starts[vertex + 1]; at++) {
      Bits.set(set, targets[at]);
    }
    return set;
  }
}
