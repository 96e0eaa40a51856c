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
    if (bound.certificate == null) {
      input.forEach(terminal, graph -> decide(graph, terminal));
    } else {
      input.requireSafeOutput(bound.certificate);
      decide(input.single(terminal), terminal);
    }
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
    if (options.json) {
      printJson(graph, result, terminal.out());
    } else {
      printText(graph, result, terminal.out());
    }
    terminal.out().flush();
    if (result.decision() == Decision.UNDECIDED) {
      BoundOptions.advise(result.bound().status(), terminal);
    }
    if (bound.certificate != null) {
      result.bound().certificate().write(bound.certificate);
    }
  }

  private void printJson(Graph graph, CliqueTest.Result result, PrintWriter out) {
    CliqueBound.Result interval = result.bound();
    Json.print(
        out,
        json -> {
          json.writeNumberProperty("n", graph.vertexCount());
          json.writeNumberProperty("m", graph.edgeCount());
          json.writeNumberProperty("size", size);
          json.writeNumberProperty("threshold", result.threshold());
          json.writeStringProperty("decision", Names.of(result.decision()));
          json.writeBooleanProperty("found", result.found());
          json.writeNumberProperty("lower", interval.lower());
          json.writeNumberProperty("upper", interval.upper());
          Json.strings(json, "clique", interval.clique());
          json.writeNumberProperty("seconds", interval.seconds());
        });
  }

  private void printText(Graph graph, CliqueTest.Result result, PrintWriter out) {
    CliqueBound.Result interval = result.bound();
    Text.row(out, "graph", graph.vertexCount() + " vertices, " + graph.edgeCount() + " edges");
    Text.row(
        out, "clique", interval.clique().size() + " vertices: " + Text.labels(interval.clique()));
    Text.row(
        out,
        "Val(G;4)",
        "in ["
            + interval.lower().toPlainString()
            + ", "
            + interval.upper().toPlainString()
            + "], against the threshold "
            + WitnessOutput.number(result.threshold()));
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
