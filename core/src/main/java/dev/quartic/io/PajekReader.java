package dev.quartic.io;

import dev.quartic.graph.Arcs;
import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A Pajek network: *Vertices, then any of *Edges, *Arcs, *Edgeslist, *Arcslist and *Matrix. */
final class PajekReader {
  private static final int BYTES_PER_LABEL = 120;

  private final Input input;
  private final Lines lines;
  private final Fields fields;
  private final int vertexCount;

  /** In a two-mode network, the size of the first mode; otherwise 0. */
  private final int firstMode;

  private final Edges edges;
  private String[] labels = {};
  private int labelLines;
  private long matrixCells;
  private boolean hasLinks;

  private PajekReader(Input input) throws IOException {
    this.input = input;
    lines = input.lines;
    fields = new Fields(lines, Fields.SPACE);
    do {
      if (!lines.nextData()) {
        throw new InvalidInputException("the line \"*Vertices N\" is missing");
      }
    } while (!keyword().equals("*vertices"));
    fields.split();
    vertexCount = (int) fields.size(1, "vertices", Arcs.MAX_VERTICES);
    firstMode = fields.natural(2) < 0 ? 0 : (int) fields.size(2, "vertices", vertexCount);
    edges = input.edges(vertexCount);
  }

  static Graph read(Input input) throws IOException {
    return new PajekReader(input).read();
  }

  private String keyword() {
    return lines.first() == '*'
        ? Words.split(lines.text()).getFirst().toLowerCase(Locale.ROOT)
        : "";
  }

  private Graph read() throws IOException {
    String section = "*vertices";
    while (lines.nextData()) {
      if (lines.first() == '*') {
        requireWholeMatrix(section);
        section = nextSection(section);
      } else if (!section.isEmpty()) {
        fields.split();
        readLine(section);
      }
    }
    requireWholeMatrix(section);
    if (!hasLinks && (labelLines > 0 || lines.isUnterminated())) {
      throw new InvalidInputException("no *Edges or *Arcs follow the vertices; is it truncated?");
    }
    if (labels.length == 0) {
      return edges.build(vertexCount);
    }
    List<String> names = Tables.distinct(Arrays.asList(labels), "vertex", input.notices);
    return edges.build(vertexCount, names::get);
  }

  /** Returns an empty name for a section about something else, such as a partition. */
  private String nextSection(String current) {
    String keyword = keyword();
    switch (keyword) {
      case "*edges", "*arcs", "*edgeslist", "*arcslist", "*matrix" -> hasLinks = true;
      case "*partition", "*vector", "*permutation", "*cluster", "*hierarchy" -> keyword = "";
      default -> {
        if (!keyword.equals("*vertices") || !current.isEmpty()) {
          throw lines.expected("a section of this network, such as *Edges");
        }
        keyword = "";
      }
    }
    matrixCells = 0;
    return keyword;
  }

  private void readLine(String section) {
    switch (section) {
      case "*vertices" -> readLabel();
      case "*matrix" -> readMatrixLine();
      case "*edges", "*arcs" -> {
        edges.add(vertex(0), vertex(1), section.equals("*arcs"));
        if (fields.count() > 2 && fields.natural(2) != 1) {
          edges.weightsUnused();
        }
      }
      default -> {
        for (int field = 1; field < fields.count(); field++) {
          edges.add(vertex(0), vertex(field), section.equals("*arcslist"));
        }
      }
    }
  }

  private int vertex(int field) {
    return fields.index(field, "vertex", vertexCount);
  }

  private void readLabel() {
    if (labels.length == 0) {
      Memory.onHeap((double) BYTES_PER_LABEL * vertexCount).require(vertexCount + " names");
      labels = new String[vertexCount];
      Arrays.fill(labels, "");
    }
    labels[vertex(0)] = fields.name(1);
    labelLines++;
  }

  /** A two-mode matrix has the first mode in its rows and the second in its columns. */
  private void readMatrixLine() {
    Numbers numbers = Numbers.of(input.choices);
    int columns = vertexCount - firstMode;
    for (int field = 0; field < fields.count(); field++, matrixCells++) {
      if (matrixCells == matrixSize()) {
        throw lines.error("the matrix has more than " + matrixSize() + " cells");
      }
      double value = numbers.parse(fields, field, lines);
      if (Math.abs(value) > 0) {
        int column = firstMode + (int) (matrixCells % columns);
        edges.add((int) (matrixCells / columns), column, firstMode == 0);
        if (value != 1) {
          edges.weightsUnused();
        }
      }
    }
  }

  private long matrixSize() {
    return (long) (firstMode == 0 ? vertexCount : firstMode) * (vertexCount - firstMode);
  }

  private void requireWholeMatrix(String section) {
    if (section.equals("*matrix") && matrixCells < matrixSize()) {
      throw Words.truncated(matrixSize(), matrixCells, "matrix cells");
    }
  }
}
