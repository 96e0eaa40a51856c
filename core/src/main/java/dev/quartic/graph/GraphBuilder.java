package dev.quartic.graph;

import dev.quartic.run.InvalidInputException;
import java.util.HashSet;
import java.util.List;
import java.util.function.IntFunction;

/** Collects edges between vertices numbered from 0. Loops are dropped and repeats merged. */
public final class GraphBuilder {
  private final Arcs arcs = new Arcs();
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
      arcs.add(u, v);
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
    return arcs.merge(vertexCount, labels, false).graph();
  }
}
