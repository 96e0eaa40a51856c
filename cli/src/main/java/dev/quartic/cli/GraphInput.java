package dev.quartic.cli;

import dev.quartic.graph.Graph;
import dev.quartic.io.GraphReader;
import dev.quartic.io.LoadedGraph;
import dev.quartic.matrix.Table;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The argument and options of every command that reads a graph. */
final class GraphInput {
  static final String MUTUAL = "Keep only the two-way arcs of a directed graph.";

  /** What a command does with one graph. */
  @FunctionalInterface
  interface Action {
    void accept(Graph graph) throws IOException;
  }

  @Parameters(index = "0", paramLabel = "GRAPH", description = "A graph file, or - for stdin.")
  private String file;

  @Mixin private ReadOptions options;

  @Option(names = "--mutual", order = 79, description = MUTUAL)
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
          return terminal.wantsMore();
        });
  }

  /** Refuses an output that cannot be written, or that would replace the input. */
  void requireSafeOutput(Path output) throws IOException {
    ReadOptions.requireSafeOutput(file, output);
  }

  /** The same file as a table, for a command that takes either. */
  Table table(Terminal terminal) throws IOException {
    return MatrixInput.read(file, options, terminal);
  }

  private GraphReader reader(Terminal terminal) {
    return options.graphs(file, terminal).mutual(mutual);
  }

  private static Graph announce(LoadedGraph loaded, Terminal terminal) {
    loaded.notices().forEach(terminal::notice);
    return loaded.graph();
  }
}
