package dev.quartic.bench;

import dev.quartic.graph.Graph;
import dev.quartic.graph.GraphBuilder;
import dev.quartic.io.AtomicFile;
import dev.quartic.io.GraphWriter;
import dev.quartic.io.TableWriter;
import dev.quartic.matrix.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;

/** Generated inputs, and their files in one folder. A file's suffix names its format. */
record Inputs(Path folder, long seed) {
  private static final long LARGE_PRIME = 2_654_435_761L;

  /**
   * A text format that {@link GraphWriter} lacks. Its patterns use $N, $M, $U and $V for numbers.
   */
  private record Syntax(String head, String vertex, String edge, String foot) {}

  /** Each end of an edge is a uniform number cubed, so that degrees follow a power law. */
  Graph network(int edges) {
    SplittableRandom random = new SplittableRandom(seed);
    int n = edges / 10 + 10;
    GraphBuilder builder = new GraphBuilder();
    for (int edge = 0; edge < edges; edge++) {
      builder.addEdge(scatteredVertex(n, 3, random), scatteredVertex(n, 3, random));
    }
    return builder.build(n);
  }

  /** A uniform number to this power, scaled and scattered over the numbers below n. */
  static int scatteredVertex(int n, int power, SplittableRandom random) {
    long rank = (long) (n * Math.pow(random.nextDouble(), power));
    return (int) (rank * LARGE_PRIME % n);
  }

  Path path(String name) {
    return folder.resolve(name);
  }

  Path save(Table table, String name) throws IOException {
    return write(table, path(name));
  }

  static Path write(Table table, Path file) throws IOException {
    AtomicFile.write(
        file,
        file.toString().endsWith(".npy")
            ? out -> TableWriter.writeNpy(table, out)
            : out -> TableWriter.writeCsv(table, out));
    return file;
  }

  Path save(Graph graph, String name) throws IOException {
    Path file = path(name);
    String suffix = name.substring(name.lastIndexOf('.') + 1);
    switch (suffix) {
      case "clq" -> AtomicFile.write(file, out -> GraphWriter.writeDimacs(graph, List.of(), out));
      case "b" ->
          AtomicFile.write(file, out -> GraphWriter.writeDimacsBinary(graph, List.of(), out));
      default -> write(graph, syntax(suffix), file);
    }
    return file;
  }

  /** Samples of G(9,1/2) in graph6, whose 36 pairs fill six bytes. */
  Path saveSmallGraphs(int count, String name) throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    AtomicFile.write(path(name), out -> writeSmallGraphs(count, random, out));
    return path(name);
  }

  private static void writeSmallGraphs(int count, SplittableRandom random, OutputStream out)
      throws IOException {
    for (int graph = 0; graph < count; graph++) {
      out.write('?' + 9);
      for (int i = 0; i < 6; i++) {
        out.write('?' + random.nextInt(64));
      }
      out.write('\n');
    }
  }

  private static Syntax syntax(String suffix) {
    return switch (suffix) {
      case "edges" -> new Syntax("", "", "$U $V\n", "");
      case "ncol" -> new Syntax("", "", "user$U user$V\n", "");
      case "net" -> new Syntax("*vertices $N\n*edges\n", "", "$U $V\n", "");
      case "mtx" ->
          new Syntax(
              "%%MatrixMarket matrix coordinate pattern symmetric\n$N $N $M\n", "", "$U $V\n", "");
      case "gml" ->
          new Syntax("graph [\n", "node [ id $U ]\n", "edge [ source $U target $V ]\n", "]\n");
      case "graphml" ->
          new Syntax(
              "<graphml xmlns='http://graphml.graphdrawing.org/xmlns'><graph edgedefault='undirected'>\n",
              "<node id='n$U'/>\n",
              "<edge source='n$U' target='n$V'/>\n",
              "</graph></graphml>\n");
      default -> throw new IllegalArgumentException(suffix);
    };
  }

  private static void write(Graph graph, Syntax syntax, Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(
          syntax
              .head
              .replace("$N", Integer.toString(graph.vertexCount()))
              .replace("$M", Long.toString(graph.edgeCount())));
      for (int u = 0; u < graph.vertexCount(); u++) {
        out.write(syntax.vertex.replace("$U", graph.label(u)));
      }
      for (int u = 0; u < graph.vertexCount(); u++) {
        String edge = syntax.edge.replace("$U", graph.label(u));
        for (int v : graph.neighbours(u)) {
          out.write(v < u ? edge.replace("$V", graph.label(v)) : "");
        }
      }
      out.write(syntax.foot);
    }
  }
}
