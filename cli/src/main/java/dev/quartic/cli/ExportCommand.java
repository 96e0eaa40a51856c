package dev.quartic.cli;

import dev.quartic.SdpaExport;
import dev.quartic.graph.Graph;
import dev.quartic.relax.Relaxation;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code quartic export}. */
@Command(
    name = "export",
    description = {
      "Write a graph's relaxation in SDPA format.",
      "The format minimises, so a solver reports minus the value."
    })
final class ExportCommand extends Subcommand {
  @Mixin private GraphInput input;

  @Option(
      names = "--relaxation",
      order = 10,
      paramLabel = "NAME",
      description = "theta, schrijver, star or full (the default).")
  private Relaxation relaxation = Relaxation.FULL;

  @Option(names = "--stable-set", order = 11, description = "For stable sets instead of cliques.")
  private boolean stableSet;

  @Option(
      names = {"-o", "--output"},
      order = 12,
      paramLabel = "FILE",
      description = "Default: standard output.")
  private Path output = Terminal.STANDARD_OUTPUT;

  @Override
  int run(Terminal terminal) throws IOException {
    if (!output.equals(Terminal.STANDARD_OUTPUT)) {
      input.requireSafeOutput(output);
    }
    Graph graph = input.single(terminal);
    terminal.write(
        output, out -> SdpaExport.write(stableSet ? graph.complement() : graph, relaxation, out));
    return ExitStatus.RESULT;
  }
}
