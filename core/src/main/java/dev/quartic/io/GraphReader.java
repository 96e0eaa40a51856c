package dev.quartic.io;

import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Reads graphs in any {@link Format}: {@code GraphReader.of(path).read().graph()}. Loops are
 * dropped, duplicates merged, and direction and weights ignored, each with a notice.
 */
public final class GraphReader extends InputReader<GraphReader> {
  /** Receives the graphs of a file in turn. */
  @FunctionalInterface
  public interface Handler {
    /** Returns whether to go on to the next graph. */
    boolean accept(LoadedGraph loaded) throws IOException;
  }

  private GraphReader(Path path) {
    super(path);
  }

  private GraphReader(InputStream stream, String name) {
    super(stream, name);
  }

  /** A reader of the file. */
  public static GraphReader of(Path path) {
    return new GraphReader(path);
  }

  /** A reader of the stream, which it leaves open. Messages call it by the name. */
  public static GraphReader of(InputStream stream, String name) {
    return new GraphReader(stream, name);
  }

  /** Whether a directed graph keeps only its two-way arcs. By default any arc makes an edge. */
  public GraphReader mutual(boolean mutual) {
    choices.mutual = mutual;
    return this;
  }

  /** The file's only graph. A file of several is refused. */
  public LoadedGraph read() throws IOException {
    try (Input input = open()) {
      Format format = input.attempt(input::begin);
      LoadedGraph loaded = input.attempt(() -> first(input, format));
      if (input.attempt(() -> hasMore(input, format))) {
        throw new InvalidInputException(
            input.name + ": it holds several graphs, and one is needed");
      }
      return loaded;
    }
  }

  /** Passes each graph to the handler as soon as it is read, and keeps none. */
  public void forEach(Handler handler) throws IOException {
    try (Input input = open()) {
      forEach(input, input.attempt(input::begin), handler);
    }
  }

  /** As {@link #forEach}, but a file that looks more like a table than a graph is read as one. */
  public void forEachOrTable(Handler graphs, Consumer<LoadedTable> table) throws IOException {
    try (Input input = open()) {
      Format format = input.attempt(input::begin);
      if (input.attempt(() -> isTable(input, format))) {
        table.accept(input.attempt(() -> TableReader.load(input, format)));
      } else {
        forEach(input, format, graphs);
      }
    }
  }

  @Override
  GraphReader self() {
    return this;
  }

  private static boolean isTable(Input input, Format format) throws IOException {
    return switch (format) {
      case TABLE, GCT, NPY -> true;
      case MATRIX_MARKET -> !new MatrixMarketReader(input).isLikelyGraph();
      default -> false;
    };
  }

  private static void forEach(Input input, Format format, Handler handler) throws IOException {
    LoadedGraph loaded = input.attempt(() -> first(input, format));
    while (handler.accept(loaded) && input.attempt(() -> hasMore(input, format))) {
      Graph graph = input.attempt(() -> Graph6Reader.read(input));
      loaded = new LoadedGraph(graph, format, input.takeNotices());
    }
  }

  private static boolean hasMore(Input input, Format format) throws IOException {
    return (format == Format.GRAPH6 || format == Format.SPARSE6)
        && Graph6Reader.advance(input.lines);
  }

  private static LoadedGraph first(Input input, Format format) throws IOException {
    Graph graph =
        switch (format) {
          case DIMACS -> DimacsReader.readText(input);
          case DIMACS_BINARY -> DimacsReader.readBinary(input);
          case EDGE_LIST -> EdgeListReader.read(input);
          case ADJACENCY_LIST -> AdjacencyListReader.read(input);
          case MATRIX_MARKET -> new MatrixMarketReader(input).graph();
          case METIS -> MetisReader.read(input);
          case GML -> GmlReader.read(input);
          case GRAPHML -> GraphMlReader.read(input);
          case PAJEK -> PajekReader.read(input);
          case GRAPH6, SPARSE6 -> {
            if (!hasMore(input, format)) {
              throw new InvalidInputException("it holds no graph");
            }
            yield Graph6Reader.read(input);
          }
          case ADJACENCY_MATRIX, TABLE, GCT, NPY ->
              AdjacencyMatrices.graph(TableReader.cells(input, format), input);
        };
    Format shown = format == Format.TABLE ? Format.ADJACENCY_MATRIX : format;
    return new LoadedGraph(graph, shown, input.takeNotices());
  }
}
