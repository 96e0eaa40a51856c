package dev.quartic.cli;

import dev.quartic.CliqueBound;
import dev.quartic.graph.Graph;
import dev.quartic.relax.Relaxation;
import dev.quartic.run.Names;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code quartic clique bound}. */
@Command(name = "bound", description = "Find a large clique, and prove how large one can be.")
final class CliqueBoundCommand extends Subcommand {
  @Mixin private GraphInput input;

  @Option(
      names = "--relaxation",
      order = 10,
      paramLabel = "NAME",
      description = "auto (the default: the degree-4 value), theta, schrijver, star or full.")
  private Relaxation relaxation = Relaxation.AUTO;

  @Option(
      names = "--until",
      order = 11,
      paramLabel = "GOAL",
      description = "value (the default), or proved: stop once the clique is proved a largest one.")
  private CliqueBound.Until until = CliqueBound.Until.VALUE;

  @Option(names = "--stable-set", order = 12, description = "Bound stable sets instead of cliques.")
  private boolean stableSet;

  @Mixin private BoundOptions bound;
  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    if (bound.certificate == null) {
      input.forEach(terminal, graph -> solve(graph, terminal));
    } else {
      input.requireSafeOutput(bound.certificate);
      solve(input.single(terminal), terminal);
    }
    return ExitStatus.RESULT;
  }

  private void solve(Graph graph, Terminal terminal) throws IOException {
    CliqueBound.Result result =
        options
            .configure(CliqueBound.of(graph), terminal)
            .stableSet(stableSet)
            .relaxation(relaxation)
            .until(until)
            .tolerance(bound.tolerance)
            .onProgress(BoundOptions.liveDisplay(terminal))
            .solve();
    if (options.json) {
      printJson(graph, result, terminal.out());
    } else {
      printText(graph, result, terminal.out());
    }
    terminal.out().flush();
    BoundOptions.advise(result.status(), terminal);
    if (bound.certificate != null) {
      result.certificate().write(bound.certificate);
    }
  }

  private void printJson(Graph graph, CliqueBound.Result result, PrintWriter out) {
    Json.print(
        out,
        json -> {
          json.writeNumberProperty("n", graph.vertexCount());
          json.writeNumberProperty("m", graph.edgeCount());
          json.writeStringProperty("relaxation", Names.of(relaxation));
          json.writeNumberProperty("lower", result.lower());
          json.writeNumberProperty("upper", result.upper());
          Json.strings(json, "clique", result.clique());
          json.writeNumberProperty("sizeAtMost", result.sizeAtMost());
          json.writeBooleanProperty("proved", result.proved());
          json.writeStringProperty("status", Names.of(result.status()));
          json.writeStringProperty("rung", result.rung());
          json.writeNumberProperty("seconds", Math.round(1000 * result.seconds()) / 1000.0);
        });
  }

  private void printText(Graph graph, CliqueBound.Result result, PrintWriter out) {
    String noun = stableSet ? "stable set" : "clique";
    boolean degreeFour = relaxation == Relaxation.AUTO || relaxation == Relaxation.FULL;
    Text.row(out, "graph", graph.vertexCount() + " vertices, " + graph.edgeCount() + " edges");
    Text.row(out, noun, result.clique().size() + " vertices: " + Text.labels(result.clique()));
    Text.row(
        out,
        degreeFour ? "Val(G;4)" : Names.of(relaxation),
        "in [" + result.lower().toPlainString() + ", " + result.upper().toPlainString() + "]");
    Text.row(
        out,
        "proved",
        result.proved()
            ? "this " + noun + " is a largest one"
            : "no " + noun + " has more than " + result.sizeAtMost() + " vertices");
    Text.row(
        out,
        "status",
        Text.format(
            "%s after %.1f s (rung: %s)",
            Names.of(result.status()), result.seconds(), result.rung()));
  }
}
