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

  private boolean printedBefore;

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
    if (options.json) {
      printJson(terminal.out(), graph, found);
    } else {
      printText(terminal.out(), graph, found);
    }
  }

  private void printJson(PrintWriter out, Graph graph, FoundClique found) {
    Json.print(
        out,
        json -> {
          json.writeNumberProperty("n", graph.vertexCount());
          json.writeNumberProperty("m", graph.edgeCount());
          json.writeStringProperty("method", method.toString());
          json.writeBooleanProperty("stableSet", stableSet);
          json.writeNumberProperty("size", found.size());
          Json.strings(json, "clique", found.labels());
          json.writeBooleanProperty("optimal", found.optimal());
          json.writeStringProperty("status", Names.of(found.status()));
          json.writeNumberProperty("log10PValue", found.log10PValue());
          json.writeStringProperty("nullModel", "G(n,p)");
          json.writeNumberProperty("p", graph.density());
        });
  }

  private void printText(PrintWriter out, Graph graph, FoundClique found) {
    if (printedBefore) {
      out.println();
    }
    printedBefore = true;
    Text.row(out, "graph", graph.vertexCount() + " vertices, " + graph.edgeCount() + " edges");
    Text.row(out, "size", found.size() + " (" + verdict(found) + ")");
    Text.row(out, stableSet ? "stable set" : "clique", Text.labels(found.labels()));
    Text.row(out, "p-value", pValue(found.log10PValue()));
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

  /** Rounded up, as it is a bound, and from the logarithm, as it may lie far below any double. */
  static String pValue(double log10) {
    if (log10 >= -2) {
      return Text.format("at most %.3f", Math.ceil(Math.pow(10, log10 + 3)) / 1000)
          + (log10 > Math.log10(0.05) ? " (could be chance)" : "");
    }
    long exponent = (long) Math.floor(log10);
    double mantissa = Math.ceil(Math.pow(10, log10 - (double) exponent + 1)) / 10;
    return mantissa < 10
        ? Text.format("at most %.1fe%d", mantissa, exponent)
        : "at most 1.0e" + (exponent + 1);
  }
}
