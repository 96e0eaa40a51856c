package dev.quartic.cli;

import dev.quartic.FoundSubmatrices;
import dev.quartic.FoundSubmatrices.Found;
import dev.quartic.SubmatrixFind;
import dev.quartic.detect.TableNull;
import dev.quartic.matrix.Table;
import dev.quartic.run.Names;
import dev.quartic.submatrix.Method;
import dev.quartic.submatrix.Standardisation;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonGenerator;

/** The command {@code quartic submatrix find}. */
@Command(
    name = "find",
    description = "Find blocks of unusually high values, and say whether they could be chance.")
final class SubmatrixFindCommand extends Subcommand {
  @Mixin private MatrixInput input;
  @Mixin private RunOptions options;

  @Option(
      names = "--size",
      order = 1,
      paramLabel = "K|KxL",
      description = "K rows and L columns (default: the most significant size).")
  private @Nullable String size;

  @Option(names = "--count", order = 2, paramLabel = "N", description = "Find N blocks.")
  private int count = 1;

  @Option(names = "--low", order = 3, description = "Find unusually low blocks instead.")
  private boolean low;

  @Option(
      names = "--method",
      order = 4,
      paramLabel = "METHOD",
      description = "One of ${COMPLETION-CANDIDATES} (default: auto).")
  private Method method = Method.AUTO;

  @Option(
      names = {"--standardise", "--standardize"},
      order = 5,
      paramLabel = "HOW",
      description =
          "One of ${COMPLETION-CANDIDATES} (default: auto, which is columns, or global for a"
              + " symmetric table or under 30 rows).")
  private Standardisation standardisation = Standardisation.AUTO;

  @Option(
      names = "--rectangular",
      order = 6,
      description = "Let the columns differ from the rows even if the table is symmetric.")
  private boolean rectangular;

  @Option(
      names = "--permutations",
      order = 7,
      paramLabel = "N",
      description = "Also search N shuffled tables, for an empirical p-value.")
  private int permutations;

  @Option(
      names = "--restarts",
      order = 8,
      paramLabel = "N",
      description = "Starts of the local search for each block (default: until it settles).")
  private @Nullable Integer restarts;

  @Option(
      names = "--plot",
      order = 9,
      paramLabel = "FILE",
      description = "Draw a reordered heat map into a .png or .svg file.")
  private @Nullable Path plot;

  @Override
  int run(Terminal terminal) throws IOException {
    BlockSize shape = size == null ? null : BlockSize.parse("--size", size);
    if (plot != null) {
      PlotFile.requireKnownFormat(plot);
      input.requireSafeOutput(plot);
    }
    Table table = input.read(terminal);
    SubmatrixFind search =
        SubmatrixFind.of(table)
            .method(method)
            .standardise(standardisation)
            .rectangular(rectangular)
            .count(count)
            .low(low)
            .permutations(permutations);
    if (shape != null) {
      search = shape.apply(search::size, search::size);
    }
    if (restarts != null) {
      search.restarts(restarts);
    }
    FoundSubmatrices found = options.configure(search, terminal).solve();
    terminal.print(
        options.json, json -> writeJson(json, table, found), out -> printText(out, table, found));
    advise(table, found, terminal);
    if (plot != null) {
      PlotFile.write(plot, table, found);
    }
    return ExitStatus.RESULT;
  }

  private void writeJson(JsonGenerator json, Table table, FoundSubmatrices found) {
    SubmatrixOutput.writeTable(json, table, found.principal());
    json.writeStringProperty("method", method.toString());
    json.writeBooleanProperty("low", low);
    json.writeStringProperty("standardisation", found.standardisation().toString());
    Json.strings(json, "rowsLeftOut", found.rowsLeftOut());
    json.writeStringProperty("nullModel", Names.of(found.nullModel()));
    json.writeNumberProperty("permutations", found.permutations());
    json.writeStringProperty("status", Names.of(found.status()));
    json.writeArrayPropertyStart("blocks");
    for (Found block : found.blocks()) {
      json.writeStartObject();
      SubmatrixOutput.writeBlock(json, block.submatrix());
      json.writeNumberProperty("score", block.score());
      json.writeNumberProperty("log10PValue", block.log10PValue());
      if (block.permutationPValue().isPresent()) {
        json.writeNumberProperty("permutationPValue", block.permutationPValue().getAsDouble());
      }
      json.writeBooleanProperty("optimal", block.optimal());
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void printText(PrintWriter out, Table table, FoundSubmatrices found) {
    SubmatrixOutput.printTable(out, table, found.principal());
    Text.row(out, "standardised", SubmatrixOutput.describe(found.standardisation()));
    if (!found.rowsLeftOut().isEmpty()) {
      List<String> labels = found.rowsLeftOut();
      Text.row(
          out,
          "left out",
          "rows that are constant or empty: "
              + Text.labels(labels.subList(0, Math.min(labels.size(), 10)))
              + (labels.size() > 10 ? " and " + (labels.size() - 10) + " more" : ""));
    }
    Text.row(out, "null model", found.nullModel().description());
    int number = 0;
    for (Found block : found.blocks()) {
      out.println();
      SubmatrixOutput.printBlock(out, "block " + ++number, block.submatrix(), found.principal());
      Text.row(
          out, "score", Text.format("%.2f", block.score()) + (block.optimal() ? " (optimal)" : ""));
      Text.row(out, "p-value", Figures.pValue(block.log10PValue()));
      if (block.permutationPValue().isPresent()) {
        Text.row(
            out,
            "empirical p",
            Text.format(
                "%.3g, from %d shuffled tables",
                block.permutationPValue().getAsDouble(), found.permutations()));
      }
    }
    if (number < count && found.status() == FoundSubmatrices.Status.FINISHED) {
      out.println();
      Text.row(out, "block " + (number + 1), "none: no cells stand out from the rest");
    }
  }

  private void advise(Table table, FoundSubmatrices found, Terminal terminal) {
    if (found.status() != FoundSubmatrices.Status.FINISHED) {
      terminal.notice(
          (found.status() == FoundSubmatrices.Status.CANCELLED
                  ? "interrupted"
                  : "out of time (raise --time-limit to search on)")
              + "; these are the best blocks so far"
              + (permutations > 0 ? ", with " + found.permutations() + " shuffled tables" : ""));
    }
    if (standardisation == Standardisation.AUTO
        && found.nullModel() == TableNull.COLUMNS_SHUFFLED
        && !found.blocks().isEmpty()
        && found.blocks().getFirst().log10PValue() < -2
        && found.blocks().getFirst().submatrix().columns().size() > 0.9 * table.columnCount()) {
      terminal.notice(
          "block 1 spans nearly every column, so its rows differ in level; --standardise rows"
              + " looks for blocks relative to each row's own level");
    }
  }
}
