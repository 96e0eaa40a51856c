package dev.quartic.cli;

import dev.quartic.matrix.Table;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The argument and options of every command that reads a table. */
final class MatrixInput {
  @Parameters(index = "0", paramLabel = "MATRIX", description = "A table file, or - for stdin.")
  private String file;

  @Mixin private ReadOptions options;

  /** Refuses an output that cannot be written, or that would replace the input. */
  void requireSafeOutput(Path output) throws IOException {
    ReadOptions.requireSafeOutput(file, output);
  }

  /** Reads the table, and prints the notices. */
  Table read(Terminal terminal) throws IOException {
    return options.readTable(file, terminal);
  }
}
