package dev.quartic.io;

import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads graphs: {@code GraphReader.of(path).read().graph()}. */
public final class GraphReader {
  /** Receives the graphs of a file in turn. */
  @FunctionalInterface
  public interface Handler {
    /** Returns whether to go on to the next graph. */
    boolean accept(LoadedGraph loaded) throws IOException;
  }

  private final @Nullable Path path;
  private final InputStream stream;
  private final String name;
  private @Nullable Format format;
  private boolean mutual;

  private GraphReader(@Nullable Path path, InputStream stream, String name) {
    this.path = path;
    this.stream = stream;
    this.name = name;
  }

  /** A reader of the file. */
  public static GraphReader of(Path path) {
    return new GraphReader(path, InputStream.nullInputStream(), path.toString());
  }

  /** A reader of the stream, which it leaves open. Messages call it by the name. */
  public static GraphReader of(InputStream stream, String name) {
    return new GraphReader(null, stream, name);
  }

  /** Names the format; null, the default, recognises it. */
  public GraphReader format(@Nullable Format format) {
    this.format = format;
    return this;
  }

  /** Whether a directed graph keeps only its two-way arcs. By default any arc makes an edge. */
  public GraphReader mutual(boolean mutual) {
    this.mutual = mutual;
    return this;
  }

  /** Passes each graph of the file to the handler. */
  public void forEach(Handler handler) throws IOException {
    handler.accept(read());
  }

  /** The file's only graph. */
  public LoadedGraph read() throws IOException {
    if (path != null && !Files.exists(path)) {
      throw new InvalidInputException("cannot read " + path + ": there is no such file");
    }
    try (InputStream file = path == null ? null : Files.newInputStream(path)) {
      Input input = new Input(new Lines(file == null ? stream : file), mutual);
      Format chosen = format == null ? detect(input.lines) : format;
      Graph graph =
          switch (chosen) {
            case DIMACS -> DimacsReader.readText(input);
            case DIMACS_BINARY -> DimacsReader.readBinary(input);
            case EDGE_LIST -> readEdgeList(input);
          };
      return new LoadedGraph(graph, chosen, input.notices);
    } catch (InvalidInputException e) {
      throw new InvalidInputException(name + ": " + e.getMessage(), e);
    }
  }

  private static Format detect(Lines lines) throws IOException {
    Lines sample = new Lines(lines.peek(1 << 15));
    boolean lengthFirst = sample.nextFilled() && Character.isDigit(sample.first());
    do {
      if (sample.text().stripLeading().startsWith("p ")) {
        return lengthFirst ? Format.DIMACS_BINARY : Format.DIMACS;
      }
    } while (sample.nextFilled());
    return Format.EDGE_LIST;
  }

  private static Graph readEdgeList(Input input) throws IOException {
    Map<String, Integer> vertices = new LinkedHashMap<>();
    Fields fields = new Fields(input.lines, Fields.SPACE);
    Edges edges = input.edges();
    edges.directionUnstated();
    while (input.lines.nextFilled()) {
      if (input.lines.first() != '#' && input.lines.first() != '%') {
        if (fields.split() != 2) {
          throw input.lines.expected("two vertices");
        }
        int tail = vertices.computeIfAbsent(fields.text(0), _ -> vertices.size());
        edges.arc(tail, vertices.computeIfAbsent(fields.text(1), _ -> vertices.size()));
      }
    }
    if (vertices.isEmpty()) {
      throw new InvalidInputException("it holds no graph");
    }
    List<String> labels = new ArrayList<>(vertices.keySet());
    return edges.build(labels.size(), labels::get);
  }
}
