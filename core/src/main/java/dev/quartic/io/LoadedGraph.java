package dev.quartic.io;

import dev.quartic.graph.Graph;
import java.util.List;

/**
 * A graph, and how it was read.
 *
 * @param notices one line for each way in which the graph differs from the file, such as loops
 *     dropped; show them to the user
 */
public record LoadedGraph(Graph graph, Format format, List<String> notices) {
  /** Copies the notices. */
  public LoadedGraph {
    notices = List.copyOf(notices);
  }
}
