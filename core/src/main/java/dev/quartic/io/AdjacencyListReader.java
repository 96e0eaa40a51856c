package dev.quartic.io;

import dev.quartic.graph.Graph;
import java.io.IOException;

/** Lines that each hold a vertex and then its neighbours. */
final class AdjacencyListReader {
  private AdjacencyListReader() {}

  static Graph read(Input input) throws IOException {
    Fields fields = new Fields(input.lines, input.grid().separator());
    Edges listed = input.edges();
    listed.directed(false);
    NamedEdges edges = new NamedEdges(listed, true);
    while (input.lines.nextData()) {
      int count = fields.split();
      String first = fields.name(0);
      String vertex = first.endsWith(":") ? first.substring(0, first.length() - 1) : first;
      if (vertex.isEmpty() && fields.filledCount() > 0) {
        throw input.lines.expected("a vertex and its neighbours");
      }
      if (fields.filledCount() == 1) {
        edges.addVertex(vertex);
      }
      for (int field = 1; field < count; field++) {
        if (!fields.isEmpty(field)) {
          edges.addEnd(vertex);
          edges.addEnd(fields, field);
        }
      }
    }
    return edges.build(input.notices);
  }
}
