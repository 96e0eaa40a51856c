package dev.quartic.io;

import dev.quartic.graph.Arcs;
import dev.quartic.graph.Graph;
import java.io.IOException;

/** One line of nauty's graph6, sparse6 or digraph6. Vertices are labelled from 0, as in nauty. */
final class Graph6Reader {
  /** Each byte holds six bits, plus this. */
  private static final int BIAS = 63;

  private final Input input;
  private final Lines lines;
  private int start;
  private int end;

  /** How many bits after {@link #start} have been read. */
  private long position;

  private Graph6Reader(Input input) {
    this.input = input;
    lines = input.lines;
  }

  /** Moves to the next line that holds a graph, if there is one. */
  static boolean advance(Lines lines) throws IOException {
    while (lines.nextData()) {
      if (lines.first() != '>' || !lines.text().strip().endsWith("<<")) {
        return true;
      }
    }
    return false;
  }

  /** The graph in the current line. */
  static Graph read(Input input) {
    return new Graph6Reader(input).read();
  }

  private Graph read() {
    trim();
    byte kind = start < end ? lines.bytes[start] : 0;
    start += kind == ':' || kind == '&' ? 1 : 0;
    for (int at = start; at < end; at++) {
      if (lines.bytes[at] < BIAS || lines.bytes[at] > 2 * BIAS) {
        throw lines.expected("a graph in graph6, sparse6 or digraph6");
      }
    }
    int n = readVertexCount();
    Edges edges = input.edges(n);
    switch (kind) {
      case ':' -> readSparse(n, edges);
      case '&' -> readMatrix(n, edges, true);
      default -> readMatrix(n, edges, false);
    }
    return edges.build(n, Integer::toString);
  }

  /** Leaves out white space and a header such as ">>graph6<<". */
  private void trim() {
    start = lines.start;
    end = lines.end;
    while (Lines.isSpace(lines.bytes[end - 1])) {
      end--;
    }
    while (Lines.isSpace(lines.bytes[start])) {
      start++;
    }
    if (lines.bytes[start] == '>') {
      int close = lines.text().strip().indexOf("<<");
      start += close < 0 ? 0 : close + 2;
    }
  }

  private int readVertexCount() {
    long count = sizeBits(6);
    if (count == BIAS) {
      count = sizeBits(6);
      count = count == BIAS ? sizeBits(36) : count << 12 | sizeBits(12);
    }
    if (count > Arcs.MAX_VERTICES) {
      throw lines.error(count + " vertices are more than the limit of " + Arcs.MAX_VERTICES);
    }
    return (int) count;
  }

  private long sizeBits(int count) {
    if (remaining() < count) {
      throw lines.error("the line is truncated inside its number of vertices");
    }
    return bits(count);
  }

  private void readMatrix(int n, Edges edges, boolean directed) {
    long needed = Math.ceilDiv(directed ? (long) n * n : n * (n - 1L) / 2, 6);
    long present = remaining() / 6;
    if (present != needed) {
      throw lines.error(
          "%s: %d vertices need %d data bytes, and %d are present"
              .formatted(present < needed ? "truncated graph6" : "not graph6", n, needed, present));
    }
    int at = start + (int) (position / 6);
    int word = 0;
    int left = 0;
    for (int u = 0; u < n; u++) {
      for (int v = 0; v < (directed ? n : u); v++) {
        if (left == 0) {
          word = lines.bytes[at++] - BIAS;
          left = 6;
        }
        if ((word >> --left & 1) != 0) {
          edges.add(u, v, directed);
        }
      }
    }
  }

  /** Pairs of a bit, which steps the current vertex, and a number, which jumps or joins. */
  private void readSparse(int n, Edges edges) {
    int width = n <= 1 ? 1 : Integer.SIZE - Integer.numberOfLeadingZeros(n - 1);
    long v = 0;
    while (remaining() > width && v < n) {
      v += bits(1);
      long x = bits(width);
      if (x > v) {
        v = x;
      } else if (v < n) {
        edges.edge((int) x, (int) v);
      }
    }
    // Padding is ones, and some writers add whole bytes of it.
    for (boolean wholeByte = remaining() >= 6; wholeByte && remaining() > 0; ) {
      if (bits(1) == 0) {
        throw lines.error("the sparse6 line is truncated or damaged: its last edge is incomplete");
      }
    }
  }

  private long remaining() {
    return 6L * (end - start) - position;
  }

  private long bits(int count) {
    long value = 0;
    for (int i = 0; i < count; i++, position++) {
      int word = lines.bytes[start + (int) (position / 6)] - BIAS;
      value = value << 1 | (word >> (5 - (int) (position % 6)) & 1);
    }
    return value;
  }
}
