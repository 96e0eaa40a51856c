package dev.quartic.cli;

import dev.quartic.CliqueBound;
import dev.quartic.CliqueTest;
import dev.quartic.CliqueTest.Decision;
import dev.quartic.graph.Graph;
import dev.quartic.run.Names;
import java.io.IOException;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonGenerator;

/** The command {@code quartic clique test}. */
@Command(
    name = "test",
    description = "Rule out a clique of a given size by the degree-4 relaxation, if it can.")
final class CliqueTestCommand extends Subcommand {
  @Mixin private GraphInput input;

  @Option(
      names = "--size",
      required = true,
      order = 10,
      paramLabel = "K",
      description = "The clique's size.")
  private int size;

  @Option(
      names = "--c-star",
      order = 11,
      paramLabel = "C",
      description = "Accept when Val(G;4) is at least C times K (default: 1).")
  private double share = 1;

  @Mixin private BoundOptions bound;
  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    bound.forEachGraph(input, terminal, graph -> decide(graph, terminal));
    return ExitStatus.RESULT;
  }

  private void decide(Graph graph, Terminal terminal) throws IOException {
    CliqueTest.Result result =
        options
            .configure(CliqueTest.of(graph, size), terminal)
            .thresholdShare(share)
            .tolerance(bound.tolerance)
            .onProgress(BoundOptions.liveDisplay(terminal))
            .decide();
    terminal.print(
        options.json, json -> writeJson(json, graph, result), out -> printText(out, graph, result));
    if (result.decision() == Decision.UNDECIDED) {
      BoundOptions.advise(result.bound().status(), terminal);
    }
    bound.save(result.bound().certificate());
  }

  private void writeJson(JsonGenerator json, Graph graph, CliqueTest.Result result) {
    CliqueBound.Result interval = result.bound();
    Json.graph(json, graph);
    json.writeNumberProperty("size", size);
    json.writeNumberProperty("threshold", result.threshold());
    json.writeStringProperty("decision", Names.of(result.decision()));
    json.writeBooleanProperty("found", result.found());
    json.writeNumberProperty("lower", interval.lower());
    json.writeNumberProperty("upper", interval.upper());
    Json.strings(json, "clique", interval.clique());
    Json.seconds(json, interval.seconds());
  }

  private void printText(PrintWriter out, Graph graph, CliqueTest.Result result) {
    CliqueBound.Result interval = result.bound();
    Text.graph(out, graph);
    Text.vertices(out, "clique", interval.clique());
    Text.row(
        out,
        "Val(G;4)",
        Figures.interval(interval.lower(), interval.upper())
            + ", against the threshold "
            + Figures.number(result.threshold()));
    Text.row(out, "decision", Names.of(result.decision()) + ": " + meaning(result));
  }

  private String meaning(CliqueTest.Result result) {
    String clique = "clique of " + size + " vertices";
    return switch (result.decision()) {
      case RULED_OUT ->
          "there is no "
              + clique
              + (bound.certificate == null ? " (--certificate FILE saves the proof)" : "");
      case ACCEPTED ->
          result.found()
              ? "there is a " + clique
              : "the value reaches the threshold, but no " + clique + " was found";
      case UNDECIDED -> "the interval still holds the threshold";
    };
  }
}
