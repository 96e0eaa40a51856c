package dev.quartic.witness;

import dev.quartic.run.InvalidInputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The small graph that defines a random matrix: an entry is the product of g over the edges, summed
 * over the places of the vertices that index neither rows nor columns.
 *
 * @param rows the vertices that index the rows
 * @param columns those that index the columns; a name in both is one shared vertex
 * @param isolated further vertices that no edge or index mentions
 */
public record Shape(
    List<String> rows, List<String> columns, List<Edge> edges, List<String> isolated) {
  /** One factor g. */
  public record Edge(String one, String other) {}

  private static final int MAX_VERTICES = 500;

  /** Refuses loops and repeats, for which the separator rule does not hold. */
  public Shape {
    rows = List.copyOf(rows);
    columns = List.copyOf(columns);
    edges = List.copyOf(edges);
    isolated = List.copyOf(isolated);
    if (Set.copyOf(rows).size() < rows.size() || Set.copyOf(columns).size() < columns.size()) {
      throw new InvalidInputException("a shape's rows, or its columns, name a vertex twice");
    }
    Set<Set<String>> seen = new HashSet<>();
    for (Edge edge : edges) {
      if (edge.one.equals(edge.other) || !seen.add(Set.of(edge.one, edge.other))) {
        throw new InvalidInputException(
            "the edge "
                + edge.one
                + "-"
                + edge.other
                + " is a loop or a repeat; a shape has neither");
      }
    }
  }

  /** V, the number of vertices. */
  public int vertexCount() {
    return vertices().size();
  }

  /** w, the number of vertices that have no edge and are in neither index. */
  public int isolatedCount() {
    return vertexCount() - new Shape(rows, columns, edges, List.of()).vertexCount();
  }

  /** Up to logarithms, the norm on G(n,p) grows as n to this power, (V − s + w)/2. */
  public double exponent() {
    return (vertexCount() - separator().size() + isolatedCount()) / 2.0;
  }

  /**
   * A smallest set of vertices that meets every path from the rows to the columns; its size is s.
   */
  public List<String> separator() {
    List<String> vertices = vertices();
    int count = vertices.size();
    if (count > MAX_VERTICES) {
      throw new InvalidInputException("a shape may have at most " + MAX_VERTICES + " vertices");
    }
    // Menger's theorem as a flow: vertex v is an arc of capacity 1 from node v to node count + v.
    int source = 2 * count;
    int sink = source + 1;
    int[][] capacity = new int[sink + 1][sink + 1];
    for (int v = 0; v < count; v++) {
      capacity[v][count + v] = 1;
      capacity[source][v] = rows.contains(vertices.get(v)) ? sink : 0;
      capacity[count + v][sink] = columns.contains(vertices.get(v)) ? sink : 0;
    }
    for (Edge edge : edges) {
      capacity[count + vertices.indexOf(edge.one)][vertices.indexOf(edge.other)] = sink;
      capacity[count + vertices.indexOf(edge.other)][vertices.indexOf(edge.one)] = sink;
    }
    boolean[] reached;
    do {
      reached = new boolean[sink + 1];
    } while (augment(capacity, source, reached));
    List<String> cut = new ArrayList<>();
    for (int v = 0; v < count; v++) {
      if (reached[v] && !reached[count + v]) {
        cut.add(vertices.get(v));
      }
    }
    return cut;
  }

  /** Sends one unit to the last node, if there is a way. */
  private static boolean augment(int[][] capacity, int node, boolean[] reached) {
    reached[node] = true;
    for (int next = capacity.length - 1; next >= 0; next--) {
      if (capacity[node][next] > 0
          && !reached[next]
          && (next == capacity.length - 1 || augment(capacity, next, reached))) {
        capacity[node][next]--;
        capacity[next][node]++;
        return true;
      }
    }
    return false;
  }

  private List<String> vertices() {
    Set<String> vertices = new LinkedHashSet<>(rows);
    vertices.addAll(columns);
    edges.forEach(edge -> vertices.addAll(List.of(edge.one, edge.other)));
    vertices.addAll(isolated);
    return List.copyOf(vertices);
  }
}
