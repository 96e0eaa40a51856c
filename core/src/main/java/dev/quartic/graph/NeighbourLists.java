package dev.quartic.graph;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/** Sorts ordered pairs into the neighbour lists of a {@link SparseGraph}. */
final class NeighbourLists {
  private final int[] starts;

  /** Until merged, an entry is twice the neighbour, plus 1 if the arc comes from it. */
  private final int[] targets;

  /** Each chunk holds tails and heads in turn. */
  NeighbourLists(List<int[]> chunks, int vertexCount) {
    starts = new int[vertexCount + 1];
    for (int[] ends : chunks) {
      for (int end : ends) {
        starts[end]++;
      }
    }
    for (int v = 0; v < vertexCount; v++) {
      starts[v + 1] += starts[v];
    }
    targets = new int[starts[vertexCount]];
    // Going backwards leaves the lists of a sorted file sorted.
    for (int[] ends : chunks.reversed()) {
      for (int at = ends.length - 1; at >= 0; at--) {
        targets[--starts[ends[at]]] = ends[at ^ 1] << 1 | (at & 1);
      }
    }
  }

  Arcs.Merged merge(IntFunction<String> labels, boolean mutual) {
    int vertexCount = starts.length - 1;
    int kept = 0;
    long oneWayEnds = 0;
    long twoWayEnds = 0;
    for (int v = 0; v < vertexCount; v++) {
      int at = starts[v];
      int end = starts[v + 1];
      Arrays.sort(targets, at, end);
      starts[v] = kept;
      while (at < end) {
        int first = targets[at++];
        while (at < end && targets[at] >> 1 == first >> 1) {
          at++;
        }
        boolean twoWay = targets[at - 1] != first;
        twoWayEnds += twoWay ? 1 : 0;
        oneWayEnds += twoWay ? 0 : 1;
        if (twoWay || !mutual) {
          targets[kept++] = first >> 1;
        }
      }
    }
    starts[vertexCount] = kept;
    return new Arcs.Merged(
        new SparseGraph(starts, targets, labels), oneWayEnds / 2, twoWayEnds / 2);
  }
}
