package dev.quartic.cli;

import dev.quartic.graph.Graph;
import dev.quartic.io.Format;
import dev.quartic.io.GraphReader;
import dev.quartic.io.LoadedGraph;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The argument and options of every command that reads a graph. */
final class GraphInput {
  /** What a command does with one graph. */
  @FunctionalInterface
  interface Action {
    void accept(Graph graph) throws IOException;
  }

  @Parameters(index = "0", paramLabel = "GRAPH", description = "A graph file, or - for stdin.")
  private String file;

  @Option(
      names = "--format",
      order = 80,
      paramLabel = "FORMAT",
      description = "One of ${COMPLETION-CANDIDATES} (default: by content).")
  private @Nullable Format format;

  @Option(names = "--mutual", order = 84, description = "Keep only the two-way arcs of a digraph.")
  private boolean mutual;

  /** The file's only graph. */
  Graph single(Terminal terminal) throws IOException {
    return announce(reader(terminal).read(), terminal);
  }

  /** Acts on each graph as it is read, until the output is closed or the user interrupts. */
  void forEach(Terminal terminal, Action action) throws IOException {
    reader(terminal)
        .forEach(loaded -> {
          action.accept(announce(loaded, terminal));
          return !terminal.out().checkError();
        });
  }

  private GraphReader reader(Terminal terminal) {
    GraphReader reader =
        file.equals("-")
            ? GraphReader.of(terminal.in(), "standard input")
            : GraphReader.of(Path.of(file));
    return reader.format(format).mutual(mutual);
  }

  private static Graph announce(LoadedGraph loaded, Terminal terminal) {
    loaded.notices().forEach(terminal::notice);
    return loaded.graph();
  }
}
