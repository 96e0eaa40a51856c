package dev.quartic.io;

import dev.quartic.graph.Arcs;
import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** The text and binary formats of the second DIMACS challenge. */
final class DimacsReader {
  private static final int MAX_PREAMBLE = 1 << 24;

  private final Input input;
  private final Lines lines;
  private final Fields fields;
  private final int vertexCount;
  private final long declaredEdges;
  private final Edges edges;
  private boolean vertexWeights;

  /** Reads as far as the problem line. */
  private DimacsReader(Input input, Lines lines) throws IOException {
    this.input = input;
    this.lines = lines;
    fields = new Fields(lines, Fields.SPACE);
    findProblemLine();
    // Some writers leave out the word between "p" and the counts.
    int at = fields.natural(1) < 0 ? 2 : 1;
    vertexCount = (int) fields.size(at, "vertices", Arcs.MAX_VERTICES);
    declaredEdges = fields.size(at + 1, "edges", Long.MAX_VALUE);
    edges = input.edges(vertexCount);
  }

  static Graph readText(Input input) throws IOException {
    DimacsReader reader = new DimacsReader(input, input.lines);
    reader.readEdgeLines();
    return reader.finish();
  }

  static Graph readBinary(Input input) throws IOException {
    Fields first = new Fields(input.lines, Fields.SPACE);
    if (!input.lines.next() || first.split() != 1) {
      throw input.lines.expected("the length of the preamble");
    }
    int length = (int) first.size(0, "preamble bytes", MAX_PREAMBLE);
    InputStream bytes = input.lines.rest();
    DimacsReader reader = new DimacsReader(input, new Lines(bytes.readNBytes(length)));
    reader.readTriangle(bytes);
    return reader.finish();
  }

  private void findProblemLine() throws IOException {
    while (lines.nextFilled()) {
      int letter = Character.toLowerCase(lines.first());
      if ((letter == 'p' || letter == 'e') && fields.split() > 2 && isLetter()) {
        if (letter == 'e') {
          throw lines.error("an edge comes before the line \"p edge VERTICES EDGES\"");
        }
        if (fields.text(1).equalsIgnoreCase("cnf")) {
          throw lines.error("this is a formula in CNF, not a graph");
        }
        return;
      }
    }
    throw new InvalidInputException("the line \"p edge VERTICES EDGES\" is missing");
  }

  private boolean isLetter() {
    return fields.end(0) - fields.start(0) == 1;
  }

  private void readEdgeLines() throws IOException {
    int[] ends = new int[512];
    while (true) {
      int count = lines.nextPlainPairs('e', ' ', 1, vertexCount, ends);
      for (int at = 0; at < count; at += 2) {
        edges.edge(ends[at] - 1, ends[at + 1] - 1);
      }
      if (count == 0) {
        if (!lines.nextFilled()) {
          return;
        }
        readLine(Character.toLowerCase(lines.first()));
      }
    }
  }

  private void readLine(int letter) throws IOException {
    switch (letter) {
      case 'c', '#', '%', 'd', 'v', 'x' -> {}
      case 'n' -> vertexWeights = true;
      case 'p' -> throw lines.error("a second \"p\" line; a DIMACS file holds one graph");
      case 'e', 'a' -> {
        if (fields.split() > 3) {
          edges.weightsUnused();
        }
        if (!isLetter()) {
          throw lines.expected("\"e VERTEX VERTEX\"");
        }
        int u = fields.index(1, "vertex", vertexCount);
        edges.add(u, fields.index(2, "vertex", vertexCount), letter == 'a');
      }
      default -> {
        // The PACE challenges keep the problem line and drop the "e".
        if (fields.split() != 2 || fields.natural(0) < 0) {
          throw lines.expected("\"e VERTEX VERTEX\"");
        }
        edges.edge(fields.index(0, "vertex", vertexCount), fields.index(1, "vertex", vertexCount));
      }
    }
  }

  /** Row u holds a bit for each vertex up to u, highest bit first, and is padded to whole bytes. */
  private void readTriangle(InputStream in) throws IOException {
    for (int u = 0; u < vertexCount; u++) {
      long[] row = new long[Bits.words(u + 1)];
      ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * row.length);
      if (in.readNBytes(bytes.array(), 0, u / 8 + 1) <= u / 8) {
        throw Words.truncated(vertexCount, u, "rows");
      }
      bytes.asLongBuffer().get(row);
      for (int word = 0; word < row.length; word++) {
        row[word] = Long.reverse(row[word]);
      }
      if (row[row.length - 1] >>> u >>> 1 != 0) {
        throw new InvalidInputException("row " + (u + 1) + " of the bit matrix is damaged");
      }
      edges.edges(u, row);
    }
    if (in.read() >= 0) {
      throw new InvalidInputException("more bytes follow the last row of the bit matrix");
    }
  }

  private Graph finish() {
    long listed = edges.listed();
    if (listed < declaredEdges && 2 * listed != declaredEdges) {
      throw Words.truncated(declaredEdges, listed, "edges");
    }
    Graph graph = edges.build(vertexCount);
    // A header counts the lines, the distinct edges, or twice those. Any other count means a loss.
    long distinct = graph.edgeCount() + edges.loops();
    if (listed != declaredEdges && distinct < Math.min(listed, declaredEdges)) {
      throw Words.truncated(declaredEdges, distinct, "distinct edges");
    }
    if (listed < declaredEdges) {
      input.notices.add(
          "the header's "
              + declaredEdges
              + " edges were taken to count each edge twice; if they do not, half are lost");
    } else if (listed > declaredEdges && graph.edgeCount() != declaredEdges) {
      input.notices.add("the header declares " + declaredEdges + " edges; all listed were read");
    }
    if (vertexWeights) {
      input.notices.add("vertex weights left unused");
    }
    return graph;
  }
}
