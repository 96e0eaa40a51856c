package dev.quartic.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quartic.graph.Graph;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.nio.GraphExporter;
import org.jgrapht.nio.gml.GmlExporter;
import org.jgrapht.nio.graph6.Graph6Sparse6Exporter;
import org.jgrapht.nio.graphml.GraphMLExporter;

/** Writes a graph in each format, through JGraphT where it can. All keep the vertices' order. */
enum GraphFiles {
  DIMACS,
  DIMACS_BINARY,
  EDGE_LIST,
  MATRIX,
  MATRIX_MARKET,
  METIS,
  GML,
  GRAPHML,
  PAJEK,
  GRAPH6,
  SPARSE6;

  byte[] write(Graph graph) throws IOException {
    int n = graph.vertexCount();
    long m = graph.edgeCount();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    switch (this) {
      case DIMACS -> GraphWriter.writeDimacs(graph, List.of("two\nlines"), out);
      case DIMACS_BINARY -> GraphWriter.writeDimacsBinary(graph, List.of("two\nlines"), out);
      default -> {}
    }
    String text =
        switch (this) {
          case DIMACS, DIMACS_BINARY -> "";
          // Loops keep the isolated vertices.
          case EDGE_LIST ->
              "# Nodes: %d Edges: %d\n".formatted(n, m + n)
                  + rows(n, v -> (v + 1) + " " + (v + 1))
                  + pairs(graph);
          case MATRIX ->
              rows(n, u -> join(IntStream.range(0, n).map(v -> graph.adjacent(u, v) ? 1 : 0)));
          case MATRIX_MARKET ->
              "%%%%MatrixMarket matrix coordinate pattern symmetric\n%d %d %d\n".formatted(n, n, m)
                  + pairs(graph);
          case METIS ->
              n
                  + " "
                  + m
                  + "\n"
                  + rows(n, u -> join(Arrays.stream(graph.neighbours(u)).map(v -> v + 1)));
          case PAJEK -> "*Vertices " + n + "\n*Edges\n" + pairs(graph);
          case GML -> export(graph, new GmlExporter<>());
          case GRAPHML -> export(graph, new GraphMLExporter<>());
          case GRAPH6 ->
              export(graph, new Graph6Sparse6Exporter<>(Graph6Sparse6Exporter.Format.GRAPH6));
          case SPARSE6 ->
              export(graph, new Graph6Sparse6Exporter<>(Graph6Sparse6Exporter.Format.SPARSE6));
        };
    out.writeBytes(text.getBytes(UTF_8));
    return out.toByteArray();
  }

  private static String rows(int count, IntFunction<String> row) {
    return IntStream.range(0, count)
        .mapToObj(v -> row.apply(v) + "\n")
        .collect(Collectors.joining());
  }

  private static String join(IntStream numbers) {
    return numbers.mapToObj(Integer::toString).collect(Collectors.joining(" "));
  }

  private static String pairs(Graph graph) {
    StringBuilder text = new StringBuilder();
    for (int u = 0; u < graph.vertexCount(); u++) {
      for (int v : graph.neighbours(u)) {
        text.append(v < u ? (u + 1) + " " + (v + 1) + "\n" : "");
      }
    }
    return text.toString();
  }

  private static String export(Graph graph, GraphExporter<Integer, DefaultEdge> exporter) {
    SimpleGraph<Integer, DefaultEdge> copy = new SimpleGraph<>(DefaultEdge.class);
    for (int u = 0; u < graph.vertexCount(); u++) {
      copy.addVertex(u);
      for (int v : graph.neighbours(u)) {
        if (v < u) {
          copy.addEdge(u, v);
        }
      }
    }
    StringWriter text = new StringWriter();
    exporter.exportGraph(copy, text);
    return text.toString();
  }
}
