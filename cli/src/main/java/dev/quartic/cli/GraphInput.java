package dev.quartic.cli;

import dev.quartic.graph.Graph;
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
    return options.readGraph(file, mutual, terminal);
  }

  /** Acts on each graph as it is read, until the output is closed or the user interrupts. */
  void forEach(Terminal terminal, Action action) throws IOException {
    options
        .graphs(file, terminal)
        .mutual(mutual)
        .forEach(loaded -> {
          loaded.notices().forEach(terminal::notice);
          action.accept(loaded.graph());
          return terminal.wantsMore();
        });
  }

  /** Refuses an output that cannot be written, or that would replace the input. */
  void requireSafeOutput(Path output) throws IOException {
    ReadOptions.requireSafeOutput(file, output);
  }
}
