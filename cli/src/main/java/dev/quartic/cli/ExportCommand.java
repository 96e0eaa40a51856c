package dev.quartic.cli;

import dev.quartic.SdpaExport;
import dev.quartic.graph.Graph;
import dev.quartic.io.AtomicFile;
import dev.quartic.relax.Relaxation;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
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
  private @Nullable Path output;

  @Override
  int run(Terminal terminal) throws IOException {
    Graph graph = input.single(terminal);
    AtomicFile.Content content =
        out -> SdpaExport.write(stableSet ? graph.complement() : graph, relaxation, out);
    if (output == null || output.toString().equals("-")) {
      content.writeTo(terminal.bytesOut());
    } else {
      input.requireSafeOutput(output);
      AtomicFile.write(output, content);
    }
    return ExitStatus.RESULT;
  }
}
