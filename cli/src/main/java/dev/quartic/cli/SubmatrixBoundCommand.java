package dev.quartic.cli;

import dev.quartic.SubmatrixBound;
import dev.quartic.matrix.Table;
import dev.quartic.relax.Relaxation;
import dev.quartic.run.Names;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonGenerator;

/** The command {@code quartic submatrix bound}. */
@Command(
    name = "bound",
    description = "Find a block of large sum, and prove how large the sum of its size can be.")
final class SubmatrixBoundCommand extends Subcommand {
  @Mixin private MatrixInput input;

  @Option(
      names = "--size",
      required = true,
      order = 10,
      paramLabel = "K|KxL",
      description = "K rows and L columns; K alone is a principal block of a symmetric table.")
  private String size;

  @Option(
      names = "--relaxation",
      order = 11,
      paramLabel = "NAME",
      description = "auto (the default: as strong as needed), schrijver (degree 2), star or full.")
  private Relaxation relaxation = Relaxation.AUTO;

  @Mixin private BoundOptions bound;
  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    BlockSize shape = BlockSize.parse("--size", size);
    Table table = bound.readTable(input, terminal);
    SubmatrixBound job =
        shape.apply(k -> SubmatrixBound.of(table, k), (k, l) -> SubmatrixBound.of(table, k, l));
    SubmatrixBound.Result result =
        options
            .configure(job, terminal)
            .relaxation(relaxation)
            .tolerance(bound.tolerance)
            .onProgress(BoundOptions.liveDisplay(terminal))
            .solve();
    terminal.print(
        options.json, json -> writeJson(json, table, result), out -> printText(out, table, result));
    BoundOptions.advise(result.status(), terminal);
    bound.save(result.certificate());
    return ExitStatus.RESULT;
  }

  private void writeJson(JsonGenerator json, Table table, SubmatrixBound.Result result) {
    SubmatrixOutput.writeTable(json, table, result.principal());
    SubmatrixOutput.writeBlock(json, result.block());
    json.writeStringProperty("relaxation", Names.of(relaxation));
    SubmatrixOutput.writeInterval(json, result);
  }

  private static void printText(PrintWriter out, Table table, SubmatrixBound.Result result) {
    SubmatrixOutput.printTable(out, table, result.principal());
    SubmatrixOutput.printBlock(out, "best block", result.block(), result.principal());
    double sum = result.block().sum();
    double gap = Math.max(0, result.upper().doubleValue() - sum);
    Text.row(
        out,
        "proved",
        "no block of this size has a sum above "
            + result.upper().stripTrailingZeros().toPlainString()
            + (sum == 0 ? "" : Text.format(" (%.3g%% more)", 100 * gap / Math.abs(sum))));
    Text.row(out, "bound by", SubmatrixOutput.strength(result));
    Text.row(
        out, "status", Text.format("%s after %.1f s", Names.of(result.status()), result.seconds()));
  }
}
