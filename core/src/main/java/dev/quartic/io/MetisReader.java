package dev.quartic.io;

import dev.quartic.graph.Arcs;
import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A line "N M [FLAGS [WEIGHTS]]", then one line for each vertex, blank if it has no neighbours. */
final class MetisReader {
  private static final List<Long> FLAGS = List.of(0L, 1L, 10L, 11L, 100L, 101L, 110L, 111L);

  /** In an edge list, at least this share of the lines are equally long. */
  private static final double EDGE_LIST_REGULARITY = 0.9;

  private MetisReader() {}

  /**
   * METIS has no signature: it is numbers, under a suffix of its own or in lines of all lengths.
   */
  static boolean recognises(Sample sample, String name) {
    List<long[]> rows = new ArrayList<>();
    for (String line : sample.lines()) {
      if (!Sample.isComment(line) && !(rows.isEmpty() && line.isBlank())) {
        rows.add(Words.naturals(line));
        if (rows.getLast().length == 0 && !line.isBlank()) {
          return false;
        }
      }
    }
    long[] header = rows.isEmpty() ? new long[0] : rows.removeFirst();
    if (header.length < 2
        || header.length > 4
        || (header.length > 2 && !FLAGS.contains(header[2]))) {
      return false;
    }
    List<long[]> filled = rows.stream().filter(row -> row.length > 0).toList();
    boolean plain = header.length == 2 || header[2] == 0;
    if (filled.size() > header[0] || (plain && !areNeighbourLists(rows, header[0]))) {
      return filled.stream().mapToInt(row -> row.length).distinct().count() > 1 && isNamed(name);
    }
    long entries = filled.stream().mapToLong(row -> row.length).sum();
    boolean addsUp = plain && sample.complete() && entries == 2 * header[1];
    return isNamed(name) || isRagged(filled) || (addsUp && isSymmetric(rows));
  }

  private static boolean isNamed(String name) {
    return Detection.hasSuffix(name, ".graph") || Detection.hasSuffix(name, ".metis");
  }

  private static boolean areNeighbourLists(List<long[]> rows, long vertexCount) {
    return rows.stream().flatMapToLong(Arrays::stream).allMatch(v -> v >= 1 && v <= vertexCount);
  }

  /** Leaves out the last row, which in a truncated edge list is short. */
  private static boolean isRagged(List<long[]> filled) {
    List<long[]> rows = filled.subList(0, Math.max(0, filled.size() - 1));
    Map<Integer, Integer> counts = new HashMap<>();
    int commonest = 0;
    for (long[] row : rows) {
      commonest = Math.max(commonest, counts.merge(row.length, 1, Integer::sum));
    }
    return commonest < EDGE_LIST_REGULARITY * rows.size();
  }

  private static boolean isSymmetric(List<long[]> rows) {
    for (int u = 1; u <= rows.size(); u++) {
      long vertex = u;
      for (long v : rows.get(u - 1)) {
        if (v == u
            || v > rows.size()
            || Arrays.stream(rows.get((int) v - 1)).noneMatch(w -> w == vertex)) {
          return false;
        }
      }
    }
    return !rows.isEmpty();
  }

  static Graph read(Input input) throws IOException {
    Lines lines = input.lines;
    Fields fields = new Fields(lines, Fields.SPACE);
    if (!lines.nextData() || fields.split() < 2) {
      throw lines.expected("the numbers of vertices and edges");
    }
    int vertexCount = (int) fields.size(0, "vertices", Arcs.MAX_VERTICES);
    long declared = fields.size(1, "edges", Long.MAX_VALUE);
    long flags = fields.count() > 2 ? fields.natural(2) : 0;
    if (!FLAGS.contains(flags)) {
      throw lines.expected("METIS flags such as 011 after the two counts");
    }
    long weights = fields.count() > 3 ? fields.size(3, "vertex weights", Short.MAX_VALUE) : 1;
    int leading = (int) (flags / 100 + flags / 10 % 10 * weights);
    Edges edges = input.edges(vertexCount);
    edges.listedFromBothEnds();
    int rows = readRows(lines, edges, vertexCount, leading, 1 + (int) (flags % 10));
    // Editors drop trailing blank lines, which is harmless once every edge has been seen twice.
    if (rows < vertexCount && edges.listed() < 2 * declared) {
      throw Words.truncated(vertexCount, rows, "vertices (read as METIS)");
    }
    if (leading > 0) {
      input.notices.add("vertex weights left unused");
    }
    Graph graph = edges.build(vertexCount);
    if (edges.listed() + edges.loops() < 2 * declared && edges.listed() != declared) {
      throw Words.truncated(declared, edges.listed() / 2, "edges (read as METIS)");
    }
    if (edges.listed() > 2 * declared + edges.loops()) {
      throw new InvalidInputException(
          "it holds more than the "
              + declared
              + " edges that it declares (read as METIS);"
              + " name another format with --format");
    }
    return graph;
  }

  private static int readRows(Lines lines, Edges edges, int vertexCount, int leading, int stride)
      throws IOException {
    Fields fields = new Fields(lines, Fields.SPACE);
    if (stride > 1) {
      edges.weightsUnused();
    }
    int vertex = 0;
    while (lines.next()) {
      if (lines.isComment() || (vertex == vertexCount && lines.first() < 0)) {
        continue;
      }
      if (vertex == vertexCount) {
        throw lines.error(
            "more lines than the "
                + vertexCount
                + " vertices (read as METIS, where a blank line"
                + " is a vertex); name another format with --format");
      }
      int count = fields.split();
      if (count < leading || (count - leading) % stride != 0) {
        throw lines.error("a weight is missing");
      }
      for (int field = leading; field < count; field += stride) {
        edges.arc(vertex, fields.index(field, "vertex", vertexCount));
      }
      vertex++;
    }
    return vertex;
  }
}
