package dev.quartic.io;

import dev.quartic.graph.Arcs;
import dev.quartic.graph.Graph;
import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Matrix Market, also as Network Repository bends it: one % in the banner, or no size line. */
final class MatrixMarketReader {
  /** Receives the listed entries. */
  @FunctionalInterface
  private interface Entries {
    void accept(int row, int column, double value);
  }

  private final Input input;
  private final Lines lines;
  private final Fields fields;
  private final Numbers numbers;
  private final List<String> banner;
  private final boolean coordinate;
  private final boolean mirrored;
  private final boolean skew;
  private int rowCount;
  private int columnCount;
  private long declared;
  private long zeros;

  MatrixMarketReader(Input input) throws IOException {
    this.input = input;
    lines = input.lines;
    fields = new Fields(lines, Fields.SPACE);
    numbers = Numbers.of(input.choices);
    banner = banner(input.sample());
    coordinate = !banner.contains("array");
    skew = banner.contains("skew-symmetric");
    mirrored = skew || banner.contains("symmetric") || banner.contains("hermitian");
  }

  static boolean recognises(Sample sample) {
    return !banner(sample).isEmpty();
  }

  private static List<String> banner(Sample sample) {
    for (String line : sample.lines()) {
      String text = line.strip().toLowerCase(Locale.ROOT);
      if (text.startsWith("%") && Words.key(text).startsWith("matrixmarket")) {
        return Words.split(text);
      }
    }
    return List.of();
  }

  /** Whether the entries are listed one by one in a square, as a graph's are. */
  boolean isLikelyGraph() throws IOException {
    long[] size = sizeLine();
    return coordinate && (lacksSizeLine() || size[0] == size[1]);
  }

  private long[] sizeLine() throws IOException {
    for (String line : input.sample().data()) {
      if (!Character.isLetter(line.charAt(0))) {
        return Words.naturals(line);
      }
    }
    return new long[0];
  }

  private boolean lacksSizeLine() throws IOException {
    long[] size = sizeLine();
    return coordinate && (size.length != 3 || (mirrored && size[0] != size[1]));
  }

  Graph graph() throws IOException {
    if (lacksSizeLine()) {
      input.notices.add("there is no size line, so the entries were read as an edge list");
      return EdgeListReader.read(input);
    }
    if (!coordinate) {
      return AdjacencyMatrices.graph(table(), input);
    }
    readSize();
    if (rowCount != columnCount) {
      throw AdjacencyMatrices.notSquare(rowCount, columnCount);
    }
    Edges edges = input.edges(rowCount);
    edges.listedFromBothEnds();
    readEntries((row, column, value) -> addEdge(edges, row, column, value));
    if (zeros > 0) {
      input.notices.add(Words.count(zeros, "listed zero") + " made no edge");
    }
    return edges.build(rowCount);
  }

  private void addEdge(Edges edges, int row, int column, double value) {
    if (value == 0) {
      zeros++;
      return;
    }
    if (value != 1) {
      edges.weightsUnused();
    }
    edges.add(row, column, !mirrored);
  }

  /** Entries that are not listed are 0, and repeated ones add up, as the format intends. */
  Table table() throws IOException {
    if (banner.contains("complex") || lacksSizeLine()) {
      throw new InvalidInputException("a table needs real entries and a size line");
    }
    readSize();
    double[][] cells = Tables.allocate(rowCount, columnCount);
    readEntries((row, column, value) -> {
      cells[row][column] += value;
      if (mirrored && row != column) {
        cells[column][row] += skew ? -value : value;
      }
    });
    return Table.adopt(cells);
  }

  private void readSize() throws IOException {
    boolean found = lines.nextData();
    while (found && Character.isLetter(lines.first())) {
      found = lines.nextData();
    }
    if (!found || fields.split() < 2) {
      throw lines.expected("the numbers of rows and columns");
    }
    rowCount = (int) fields.size(0, "rows", Arcs.MAX_VERTICES);
    columnCount = (int) fields.size(1, "columns", Arcs.MAX_VERTICES);
    if (mirrored && rowCount != columnCount) {
      throw lines.error("a symmetric matrix must be square");
    }
    long triangle = rowCount * (rowCount + (skew ? -1L : 1L)) / 2;
    long full = mirrored ? triangle : (long) rowCount * columnCount;
    declared = coordinate ? fields.size(2, "entries", Long.MAX_VALUE) : full;
  }

  private void readEntries(Entries entries) throws IOException {
    long found = coordinate ? readCoordinates(entries) : readArray(entries);
    if (found < declared) {
      throw Words.truncated(declared, found, "entries");
    }
    if (found > declared) {
      input.notices.add("the header declares " + declared + " entries; all listed were read");
    }
  }

  private long readCoordinates(Entries entries) throws IOException {
    boolean pattern = banner.contains("pattern") || banner.isEmpty();
    boolean complex = banner.contains("complex");
    int largest = pattern ? Math.min(rowCount, columnCount) : 0;
    int[] ends = new int[512];
    long found = 0;
    while (true) {
      int count = lines.nextPlainPairs('\0', ' ', 1, largest, ends);
      for (int at = 0; at < count; at += 2) {
        entries.accept(ends[at] - 1, ends[at + 1] - 1, 1);
      }
      found += count / 2;
      if (count == 0) {
        if (!lines.nextData()) {
          return found;
        }
        if (fields.split() < (pattern ? 2 : 3)) {
          throw lines.expected(pattern ? "a row and a column" : "a row, a column and a value");
        }
        double value = fields.count() > 2 ? numbers.parse(fields, 2, lines) : 1;
        value = complex ? Math.hypot(value, numbers.parse(fields, 3, lines)) : value;
        entries.accept(
            fields.index(0, "row", rowCount), fields.index(1, "column", columnCount), value);
        found++;
      }
    }
  }

  /** Column by column; from the diagonal down if the matrix is symmetric. */
  private long readArray(Entries entries) throws IOException {
    long found = 0;
    int column = 0;
    int row = skew ? 1 : 0;
    while (lines.nextData()) {
      for (int field = 0, count = fields.split(); field < count; field++) {
        if (found++ == declared) {
          throw lines.error("more than the " + declared + " entries that the header declares");
        }
        entries.accept(row, column, numbers.parse(fields, field, lines));
        if (++row == rowCount) {
          column++;
          row = mirrored ? column + (skew ? 1 : 0) : 0;
        }
      }
    }
    return found;
  }
}
