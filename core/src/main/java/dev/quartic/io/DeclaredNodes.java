package dev.quartic.io;

import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** The nodes of GML and GraphML, which edges refer to by id, before or after they are declared. */
final class DeclaredNodes {
  private final Map<String, Integer> vertices = new HashMap<>();
  private final List<String> ids = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final BitSet declared = new BitSet();

  int vertex(String id) {
    Integer known = vertices.putIfAbsent(id, ids.size());
    if (known != null) {
      return known;
    }
    ids.add(id);
    names.add(id);
    return ids.size() - 1;
  }

  int declare(String id, long line) {
    int vertex = vertex(id);
    if (declared.get(vertex)) {
      throw new InvalidInputException(
          "line " + line + ": two nodes have the id " + Lines.quote(id));
    }
    declared.set(vertex);
    return vertex;
  }

  void name(int vertex, String name) {
    if (!name.isBlank()) {
      names.set(vertex, name.strip());
    }
  }

  /** Labels the vertices by their names if those are distinct, or else by their ids. */
  Graph build(Edges edges, List<String> notices) {
    int missing = declared.nextClearBit(0);
    if (missing < ids.size()) {
      throw new InvalidInputException(
          "an edge ends at " + Lines.quote(ids.get(missing)) + ", but no node has that id");
    }
    List<String> labels = names;
    if (new HashSet<>(names).size() < names.size()) {
      notices.add("some nodes share a label, so vertices are named by their ids");
      labels = ids;
    }
    return edges.build(labels.size(), labels::get);
  }
}
