package dev.quartic.io;

import dev.quartic.graph.Arcs;
import dev.quartic.io.Grid.Row;
import dev.quartic.run.InvalidInputException;

/**
 * The first row of an edge list when it is all numbers: an edge, or the counts "N M" or "N N M".
 * Only the rest of the file can tell which.
 *
 * @param certain whether it has another width than the edges, or the user calls it a header
 */
record CountLine(Row row, long vertices, long edges, boolean certain) {
  /** Fewer rows than this are too few to suggest that more are missing. */
  private static final int TELLING_ROWS = 8;

  static boolean hasShape(Row row) {
    return (row.filled() == 2 || (row.filled() == 3 && row.cell(0).equals(row.cell(1))))
        && row.cells().subList(0, row.filled()).stream().allMatch(Words::isNatural);
  }

  static CountLine of(Row row, boolean certain) {
    long edges = Long.parseLong(row.cell(row.filled() - 1));
    return new CountLine(row, Long.parseLong(row.cell(0)), edges, certain);
  }

  /** Whether the row gives the counts of what follows. Refuses a file that leaves it in doubt. */
  boolean isCounts(VertexNames names, long listed) {
    boolean numbersFit = names.largest() <= vertices;
    if (!numbersFit && names.count() != vertices) {
      return false;
    }
    boolean isEdgeToo = !certain && vertices != edges && names.contains(edges);
    boolean listedTwice = listed == 2 * edges && !isEdgeToo && (certain || listed >= TELLING_ROWS);
    if (listed == edges || listedTwice) {
      boolean mayBeChance = !certain && listed < TELLING_ROWS && (!numbersFit || edges < vertices);
      if (isEdgeToo || mayBeChance) {
        throw doubt("is an edge, or the numbers of vertices and edges");
      }
      return listed > 0;
    }
    if (certain && listed < edges) {
      throw Words.truncated(edges, listed, "edges");
    }
    boolean possible = edges > vertices + 1 && edges <= (double) vertices * vertices;
    if (numbersFit && possible && listed < edges && listed >= TELLING_ROWS) {
      throw doubt("declares " + edges + " edges, yet " + listed + " follow; is the file truncated");
    }
    return false;
  }

  /** Adds the vertices that have no edge, where they are plainly numbered from 0 or 1. */
  void addIsolated(VertexNames names) {
    if (vertices > Arcs.MAX_VERTICES) {
      throw new InvalidInputException(
          vertices + " vertices are more than the limit of " + Arcs.MAX_VERTICES);
    }
    int first = names.contains(0) ? 0 : 1;
    if (names.largest() < vertices + first) {
      for (int v = first; v < vertices + first; v++) {
        names.code(v);
      }
    }
  }

  private InvalidInputException doubt(String readings) {
    return new InvalidInputException(
        "line %d, %s, %s? Give --header if it holds the counts, or --no-header if it is an edge"
            .formatted(row.line(), Lines.quote(row.text()), readings));
  }
}
