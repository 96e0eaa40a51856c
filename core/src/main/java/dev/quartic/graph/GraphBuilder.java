package dev.quartic.graph;

import dev.quartic.run.InvalidInputException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.function.IntFunction;

/** Collects edges between vertices numbered from 0. Loops are dropped and repeats merged. */
public final class GraphBuilder {
  /** Up to this many vertices a bit matrix is small whatever the density. */
  private static final int ALWAYS_DENSE = 2048;

  private int[] ends = new int[64];
  private int size;
  private int largestVertex = -1;

  /** Starts with no edges. */
  public GraphBuilder() {}

  /** Adds the undirected edge, and returns this builder. */
  public GraphBuilder addEdge(int u, int v) {
    if (u < 0 || v < 0) {
      throw new InvalidInputException("vertex numbers start at 0, not " + Math.min(u, v));
    }
    largestVertex = Math.max(largestVertex, Math.max(u, v));
    if (u != v) {
      if (size == ends.length) {
        ends = Arrays.copyOf(ends, Math.multiplyExact(size, 2));
      }
      ends[size++] = u;
      ends[size++] = v;
    }
    return this;
  }

  /** The graph on vertices labelled 1 to n. */
  public Graph build(int vertexCount) {
    return build(vertexCount, Graph::countingLabel);
  }

  /** The graph with one vertex for each of these distinct labels. */
  public Graph build(List<String> labels) {
    List<String> names = List.copyOf(labels);
    if (new HashSet<>(names).size() != names.size()) {
      throw new InvalidInputException("vertex labels must be distinct");
    }
    return build(names.size(), names::get);
  }

  /** The graph whose labels come on demand from a function that never gives two the same. */
  public Graph build(int vertexCount, IntFunction<String> labels) {
    if (largestVertex >= vertexCount) {
      throw new InvalidInputException(
          "an edge ends at vertex " + largestVertex + " of a graph with " + vertexCount);
    }
    boolean dense = vertexCount <= ALWAYS_DENSE || (long) vertexCount * vertexCount <= 32L * size;
    return dense ? dense(vertexCount, labels) : sparse(vertexCount, labels);
  }

  private Graph dense(int vertexCount, IntFunction<String> labels) {
    long[][] rows = DenseGraph.emptyRows(vertexCount);
    for (int at = 0; at < size; at++) {
      Bits.set(rows[ends[at]], ends[at ^ 1]);
    }
    return new DenseGraph(rows, labels);
  }

  private Graph sparse(int vertexCount, IntFunction<String> labels) {
    int[] starts = new int[vertexCount + 1];
    for (int at = 0; at < size; at++) {
      starts[ends[at]]++;
    }
    for (int v = 0; v < vertexCount; v++) {
      starts[v + 1] += starts[v];
    }
    int[] targets = new int[size];
    for (int at = size - 1; at >= 0; at--) {
      targets[--starts[ends[at]]] = ends[at ^ 1];
    }
    int kept = 0;
    for (int v = 0; v < vertexCount; v++) {
      int from = starts[v];
      Arrays.sort(targets, from, starts[v + 1]);
      starts[v] = kept;
      for (int at = from; at < starts[v + 1]; at++) {
        if (at == from || targets[at] != targets[kept - 1]) {
          targets[kept++] = targets[at];
        }
      }
    }
    starts[vertexCount] = kept;
    return new SparseGraph(starts, targets, labels);
  }
}
