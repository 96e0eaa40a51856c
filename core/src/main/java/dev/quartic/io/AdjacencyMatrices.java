package dev.quartic.io;

import dev.quartic.graph.Graph;
import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads a square table as a graph: a cell that is neither zero nor missing is an arc. */
final class AdjacencyMatrices {
  private AdjacencyMatrices() {}

  static InvalidInputException notSquare(int rows, int columns) {
    return new InvalidInputException(
        ("it reads as a table of %d rows and %d columns, and an adjacency matrix is square;"
                + " if it lists edges, give --format edge-list")
            .formatted(rows, columns));
  }

  static Graph graph(Table table, Input input) {
    int n = table.rowCount();
    if (n != table.columnCount()) {
      throw notSquare(n, table.columnCount());
    }
    int[] vertexOfColumn = matchColumns(table, input.notices);
    Edges edges = input.edges(n);
    edges.listedFromBothEnds();
    for (int u = 0; u < n; u++) {
      double[] row = table.row(u);
      for (int column = 0; column < n; column++) {
        if (Math.abs(row[column]) > 0) {
          edges.arc(u, vertexOfColumn[column]);
          if (row[column] != 1) {
            edges.weightsUnused();
          }
        }
      }
    }
    if (table.missingCount() > 0) {
      input.notices.add(Words.count(table.missingCount(), "missing cell") + " made no edge");
    }
    boolean rowsUnnamed = table.rowLabels().equals(Table.countingLabels(n));
    boolean inOrder = IntStream.range(0, n).allMatch(v -> vertexOfColumn[v] == v);
    List<String> labels = rowsUnnamed && inOrder ? table.columnLabels() : table.rowLabels();
    return edges.build(n, labels::get);
  }

  /** By name where rows and columns have the same names, or else by position. */
  private static int[] matchColumns(Table table, List<String> notices) {
    int n = table.rowCount();
    Map<String, Integer> rows = new HashMap<>();
    for (String label : table.rowLabels()) {
      rows.put(label, rows.size());
    }
    List<String> columns = table.columnLabels();
    if (rows.keySet().containsAll(columns)) {
      return columns.stream().mapToInt(label -> rows.getOrDefault(label, -1)).toArray();
    }
    List<String> counting = Table.countingLabels(n);
    if (!columns.equals(counting) && !table.rowLabels().equals(counting)) {
      notices.add("rows and columns have different names, and were matched by position");
    }
    return IntStream.range(0, n).toArray();
  }
}
