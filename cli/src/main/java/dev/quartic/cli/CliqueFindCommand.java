package dev.quartic.cli;

import dev.quartic.CliqueFind;
import dev.quartic.FoundClique;
import dev.quartic.graph.Graph;
import dev.quartic.run.Names;
import dev.quartic.search.Method;
import java.io.IOException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonGenerator;

@Command(
    name = "find",
    description = "Find the largest clique, and say whether it could be chance.")
final class CliqueFindCommand extends Subcommand {
  @Mixin private GraphInput input;
  @Mixin private RunOptions options;

  @Option(
      names = "--method",
      order = 1,
      paramLabel = "METHOD",
      description = "One of ${COMPLETION-CANDIDATES} (default: auto).")
  private Method method = Method.AUTO;

  @Option(
      names = "--size",
      order = 2,
      paramLabel = "K",
      description = "Aim at a clique of this size, and stop once one is found.")
  private @Nullable Integer size;

  @Option(names = "--stable-set", order = 3, description = "Find a stable (independent) set.")
  private boolean stableSet;

  @Override
  int run(Terminal terminal) throws IOException {
    input.forEach(terminal, graph -> find(graph, terminal));
    return ExitStatus.RESULT;
  }

  private void find(Graph graph, Terminal terminal) {
    CliqueFind search =
        CliqueFind.of(stableSet ? graph.complement() : graph)
            .method(method)
            .onGrowth(found -> terminal.progress("searching; largest so far: " + found));
    if (size != null) {
      search.size(size);
    }
    FoundClique found = options.configure(search, terminal).solve();
    terminal.print(
        options.json, json -> writeJson(json, graph, found), out -> printText(out, graph, found));
  }

  private void writeJson(JsonGenerator json, Graph graph, FoundClique found) {
    Json.graph(json, graph);
    json.writeStringProperty("method", method.toString());
    json.writeBooleanProperty("stableSet", stableSet);
    json.writeNumberProperty("size", found.size());
    Json.strings(json, "clique", found.labels());
    json.writeBooleanProperty("optimal", found.optimal());
    json.writeStringProperty("status", Names.of(found.status()));
    json.writeNumberProperty("log10PValue", found.log10PValue());
    json.writeStringProperty("nullModel", "G(n,p)");
    json.writeNumberProperty("p", graph.density());
  }

  private void printText(PrintWriter out, Graph graph, FoundClique found) {

    Text.graph(out, graph);
    Text.row(out, "size", found.size() + " (" + verdict(found) + ")");
    Text.row(out, stableSet ? "stable set" : "clique", Text.labels(found.labels()));
    Text.row(out, "p-value", Figures.pValue(found.log10PValue()));
    Text.row(
        out,
        "null model",
        Text.format(
            "G(n,p) with p = %.4g: every pair equally likely to be an edge", graph.density()));
  }

  private String verdict(FoundClique found) {
    String unproved = "not proved optimal: ";
    return switch (found.status()) {
      case OPTIMAL -> "optimal";
      case SIZE_REACHED -> unproved + "stopped at --size; leave it out to search on";
      case FINISHED -> unproved + "--method auto searches further";
      case TIME_LIMIT -> unproved + "out of time; raise --time-limit to search on";
      case CANCELLED -> unproved + "interrupted";
    };
  }
}
