package dev.quartic.io;

import dev.quartic.graph.Arcs;
import dev.quartic.graph.Graph;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Takes graphs from JGraphT. Only a program that calls this needs jgrapht-core. */
public final class JGraphTGraphs {
  private JGraphTGraphs() {}

  /**
   * The simple graph in which any edge or arc joins its ends. Vertices keep the order of {@code
   * vertexSet()}, and are labelled by their {@code toString()}.
   */
  public static <V, E> Graph copyOf(org.jgrapht.Graph<V, E> source) {
    return copyOf(source, false, _ -> {});
  }

  /**
   * As {@link #copyOf(org.jgrapht.Graph)}, with a choice about direction.
   *
   * @param mutual whether a directed graph keeps only its two-way arcs
   * @param notices receives one line for each change, such as loops dropped
   */
  public static <V, E> Graph copyOf(
      org.jgrapht.Graph<V, E> source, boolean mutual, Consumer<String> notices) {
    Map<V, Integer> vertices = new HashMap<>();
    List<String> names = new ArrayList<>();
    for (V vertex : source.vertexSet()) {
      vertices.put(vertex, names.size());
      names.add(vertex.toString());
    }
    List<String> changes = new ArrayList<>();
    Edges edges = new Edges(new Arcs(names.size()), mutual, changes);
    boolean directed = source.getType().isDirected();
    for (E edge : source.edgeSet()) {
      int tail = Objects.requireNonNull(vertices.get(source.getEdgeSource(edge)));
      edges.add(tail, Objects.requireNonNull(vertices.get(source.getEdgeTarget(edge))), directed);
    }
    if (source.getType().isWeighted()) {
      edges.weightsUnused();
    }
    List<String> labels = Tables.distinct(names, "vertex", changes);
    Graph graph = edges.build(labels.size(), labels::get);
    changes.forEach(notices);
    return graph;
  }
}
