package dev.quartic.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quartic.graph.Graph;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/**
 * Writes graphs as DIMACS, which numbers the vertices from 1 and has no place for their labels. The
 * stream is flushed and left open.
 */
public final class GraphWriter {
  private static final int BUFFER = 1 << 16;

  /** Room for "e", two numbers of nine digits and their separators. */
  private static final int LONGEST_LINE = 32;

  private GraphWriter() {}

  /** Writes the text format, with each comment on a "c" line before the graph. */
  public static void writeDimacs(Graph graph, List<String> comments, OutputStream out)
      throws IOException {
    out.write(preamble(graph, comments));
    byte[] buffer = new byte[BUFFER];
    int used = 0;
    for (int u = 0; u < graph.vertexCount(); u++) {
      byte[] prefix = ("e " + (u + 1) + " ").getBytes(US_ASCII);
      for (int v : graph.neighbours(u)) {
        if (v > u) {
          System.arraycopy(prefix, 0, buffer, used, prefix.length);
          used = appendNumber(v + 1, buffer, used + prefix.length);
          buffer[used++] = '\n';
          if (used > BUFFER - LONGEST_LINE) {
            out.write(buffer, 0, used);
            used = 0;
          }
        }
      }
    }
    out.write(buffer, 0, used);
    out.flush();
  }

  /** Writes the binary format, which takes one bit for each pair of vertices. */
  public static void writeDimacsBinary(Graph graph, List<String> comments, OutputStream out)
      throws IOException {
    byte[] preamble = preamble(graph, comments);
    out.write((preamble.length + "\n").getBytes(US_ASCII));
    out.write(preamble);
    for (int u = 0; u < graph.vertexCount(); u++) {
      long[] neighbours = graph.neighbourBits(u);
      neighbours[u / Long.SIZE] &= (1L << u) - 1;
      byte[] row = new byte[u / 8 + 1];
      for (int at = 0; at < row.length; at++) {
        row[at] = (byte) (Integer.reverse((int) (neighbours[at / 8] >>> (8 * at))) >>> 24);
      }
      out.write(row);
    }
    out.flush();
  }

  private static byte[] preamble(Graph graph, List<String> comments) {
    StringBuilder text = new StringBuilder();
    for (String comment : comments) {
      comment.lines().forEach(line -> text.append("c ").append(line).append('\n'));
    }
    text.append("p edge ").append(graph.vertexCount()).append(' ').append(graph.edgeCount());
    return text.append('\n').toString().getBytes(UTF_8);
  }

  private static int appendNumber(int number, byte[] buffer, int from) {
    int end = from + 1;
    for (long power = 10; power <= number; power *= 10) {
      end++;
    }
    for (int at = end - 1, rest = number; at >= from; at--, rest /= 10) {
      buffer[at] = (byte) ('0' + rest % 10);
    }
    return end;
  }
}
