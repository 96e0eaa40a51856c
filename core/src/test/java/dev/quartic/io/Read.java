package dev.quartic.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quartic.graph.Graph;
import dev.quartic.matrix.Table;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Readers of text in memory, and results spelled out for comparison. In text, "~" ends a line. */
final class Read {
  private Read() {}

  static GraphReader graph(String text) {
    return graph(text.replace('~', '\n').getBytes(UTF_8));
  }

  static GraphReader graph(byte[] bytes) {
    return GraphReader.of(new ByteArrayInputStream(bytes), "input");
  }

  static TableReader table(String text) {
    return table(text.replace('~', '\n').getBytes(UTF_8));
  }

  static TableReader table(byte[] bytes) {
    return TableReader.of(new ByteArrayInputStream(bytes), "input");
  }

  /** Edges by label in sorted order, with any isolated vertices: "a-b b-c d". */
  static String spell(Graph graph) {
    Set<String> parts = new TreeSet<>();
    for (int u = 0; u < graph.vertexCount(); u++) {
      if (graph.degree(u) == 0) {
        parts.add(graph.label(u));
      }
      for (int v : graph.neighbours(u)) {
        parts.add(String.join("-", new TreeSet<>(List.of(graph.label(u), graph.label(v)))));
      }
    }
    return String.join(" ", parts);
  }

  /** Column labels, then each row: "a b / r 1 2.5 / s NaN 4". */
  static String spell(Table table) {
    List<String> rows = new ArrayList<>(List.of(String.join(" ", table.columnLabels())));
    for (int i = 0; i < table.rowCount(); i++) {
      StringBuilder row = new StringBuilder(table.rowLabels().get(i));
      for (double value : table.row(i)) {
        row.append(' ').append(Double.toString(value).replaceFirst("\\.0$", ""));
      }
      rows.add(row.toString());
    }
    return String.join(" / ", rows);
  }
}
