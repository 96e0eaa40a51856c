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
import tools.jackson.core.JsonGenerator;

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
    bound.forEachGraph(input, terminal, graph -> solve(graph, terminal));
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
    terminal.print(
        options.json, json -> writeJson(json, graph, result), out -> printText(out, graph, result));
    BoundOptions.advise(result.status(), terminal);
    bound.save(result.certificate());
  }

  private void writeJson(JsonGenerator json, Graph graph, CliqueBound.Result result) {
    Json.graph(json, graph);
    json.writeStringProperty("relaxation", Names.of(relaxation));
    json.writeNumberProperty("lower", result.lower());
    json.writeNumberProperty("upper", result.upper());
    Json.strings(json, "clique", result.clique());
    json.writeNumberProperty("sizeAtMost", result.sizeAtMost());
    json.writeBooleanProperty("proved", result.proved());
    json.writeStringProperty("status", Names.of(result.status()));
    json.writeStringProperty("rung", result.rung());
    Json.seconds(json, result.seconds());
  }

  private void printText(PrintWriter out, Graph graph, CliqueBound.Result result) {
    String noun = stableSet ? "stable set" : "clique";
    boolean degreeFour = relaxation == Relaxation.AUTO || relaxation == Relaxation.FULL;
    Text.graph(out, graph);
    Text.vertices(out, noun, result.clique());
    Text.row(
        out,
        degreeFour ? "Val(G;4)" : Names.of(relaxation),
        Figures.interval(result.lower(), result.upper()));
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
