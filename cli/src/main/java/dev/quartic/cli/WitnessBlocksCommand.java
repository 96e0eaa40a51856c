package dev.quartic.cli;

import static dev.quartic.cli.WitnessOutput.number;
import static dev.quartic.cli.WitnessOutput.numbers;

import dev.quartic.WitnessBlocks;
import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import dev.quartic.witness.Alpha;
import dev.quartic.witness.BlockReport;
import dev.quartic.witness.EdgeProbability;
import dev.quartic.witness.ExpectedSpectrum;
import dev.quartic.witness.Family;
import dev.quartic.witness.Projectors;
import dev.quartic.witness.Proposition;
import dev.quartic.witness.Proposition.Condition;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.core.JsonGenerator;

@Command(
    name = "blocks",
    modelTransformer = OptionalGraph.class,
    customSynopsis = "quartic witness blocks [OPTIONS] (GRAPH | --n N)",
    description =
        "Split H into projected blocks and check Proposition 4.1, on a graph or at any n.")
final class WitnessBlocksCommand extends Subcommand {
  /** The share of Theorem 1's largest κ at which the asymptotic conditions hold with C = 1. */
  private static final double ASYMPTOTIC_SHARE = 1e-4;

  @Spec private CommandSpec command;
  @Mixin private GraphInput input;

  @Option(
      names = "--family",
      order = 1,
      paramLabel = "NAME",
      description =
          "proof (default), printed, plain or factorial. The default kappa is n^(-2/3)/log n on a"
              + " graph, and 1e-4 of that with --n.")
  private @Nullable Family named;

  @Mixin private AlphaOptions moments;

  @Option(
      names = "--n",
      order = 6,
      paramLabel = "N",
      description =
          "In place of a graph: the asymptotic conditions on G(N,p), with p = 0.5 by default.")
  private @Nullable Double size;

  @Option(
      names = "--constant",
      order = 7,
      paramLabel = "C",
      description = "The constant in the asymptotic norm bounds (default: 1).")
  private double constant = 1;

  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    moments.areGiven(named != null);
    if (OptionalGraph.isGiven(command) == (size != null)) {
      throw new InvalidInputException("give either a graph, or --n for the asymptotic conditions");
    }
    if (size == null) {
      measure(input.single(terminal), terminal);
    } else {
      evaluate(ExpectedSpectrum.requireSize(size), terminal.out());
    }
    return ExitStatus.RESULT;
  }

  private Family family() {
    return Objects.requireNonNullElse(named, Family.PROOF);
  }

  private void evaluate(double n, PrintWriter out) {
    double p = EdgeProbability.require(Objects.requireNonNullElse(moments.p, 0.5));
    double kappa = moments.kappa(n, ASYMPTOTIC_SHARE * Family.theoremKappa(n));
    Alpha alpha = moments.explicit().orElseGet(() -> family().at(kappa, p));
    ExpectedSpectrum expected = new ExpectedSpectrum(n, p, alpha);
    Proposition proposition = WitnessBlocks.asymptotic(expected, constant);
    if (options.json) {
      Json.print(
          out,
          json -> {
            write(json, expected);
            json.writeNumberProperty("constant", constant);
            write(json, "asymptotic", proposition, true);
          });
    } else {
      print(out, expected);
      print(
          out,
          "asymptotic",
          proposition,
          true,
          "holds, if the norm bounds do with C = " + number(constant));
    }
  }

  private void measure(Graph graph, Terminal terminal) {
    double n = ExpectedSpectrum.requireSize(graph.vertexCount());
    WitnessBlocks blocks = options.configure(WitnessBlocks.of(graph), terminal);
    if (moments.p != null) {
      blocks.p(moments.p);
    }
    BlockReport report =
        moments
            .explicit()
            .map(blocks::at)
            .orElseGet(() -> blocks.at(family(), moments.kappa(n, Family.theoremKappa(n))));
    if (options.json) {
      Json.print(terminal.out(), json -> write(json, report));
    } else {
      print(terminal.out(), report);
    }
    if (!report.converged()) {
      terminal.notice("the norms may be far too low: " + WitnessOutput.STOPPED);
    }
  }

  private void write(JsonGenerator json, BlockReport report) {
    write(json, report.expected());
    WitnessOutput.matrix(json, "D", report.d());
    numbers(json, "u", report.u());
    numbers(json, "q", report.q());
    numbers(json, "z", report.z());
    write(json, "paper", report.paperForm(), report.converged());
    write(json, "direct", report.directForm(), report.converged());
    json.writeBooleanProperty("converged", report.converged());
  }

  private void write(JsonGenerator json, ExpectedSpectrum expected) {
    json.writeName("n")
        .writeNumber(WitnessOutput.rounded(expected.n(), 17, RoundingMode.HALF_EVEN));
    json.writeNumberProperty("p", expected.p());
    json.writeStringProperty("family", moments.name(family()));
    WitnessOutput.alpha(json, expected.alpha());
    numbers(json, "ranks", bySpace(space -> Projectors.rank(space, expected.n())));
    numbers(json, "lambda", bySpace(expected::lambda));
    json.writeNumberProperty("gamma", expected.gamma());
    json.writeNumberProperty("rho", expected.rho());
    json.writeNumberProperty("b", expected.b());
    json.writeArrayPropertyStart("expectedSpectrum");
    for (ExpectedSpectrum.Eigenvalue eigenvalue : expected.eigenvalues()) {
      json.writeStartObject()
          .writeNumberProperty("value", eigenvalue.value())
          .writeNumberProperty("multiplicity", eigenvalue.multiplicity())
          .writeEndObject();
    }
    json.writeEndArray();
  }

  private static void write(
      JsonGenerator json, String name, Proposition proposition, boolean converged) {
    json.writeObjectPropertyStart(name);
    if (converged || proposition.failure().isPresent()) {
      json.writeBooleanProperty("holds", proposition.failure().isEmpty());
    } else {
      json.writeNullProperty("holds");
    }
    json.writeStringProperty("fails", proposition.failure().map(Condition::name).orElse(null));
    WitnessOutput.matrix(json, "W", proposition.w());
    json.writeArrayPropertyStart("conditions");
    for (Condition condition : proposition.conditions()) {
      json.writeStartObject()
          .writeStringProperty("name", condition.name())
          .writeNumberProperty("left", condition.left())
          .writeNumberProperty("right", condition.right())
          .writeBooleanProperty("holds", condition.holds())
          .writeEndObject();
    }
    json.writeEndArray().writeEndObject();
  }

  private void print(PrintWriter out, BlockReport report) {
    print(out, report.expected());
    print(out, "D", report.d());
    Text.row(out, "u", numbers(report.u()));
    Text.row(out, "q", numbers(report.q()));
    Text.row(out, "z", report.z().length == 0 ? "undefined" : numbers(report.z()));
    String success = "holds on these estimated norms, so H is PSD";
    print(out, "paper form", report.paperForm(), report.converged(), success);
    print(out, "direct form", report.directForm(), report.converged(), success);
  }

  private void print(PrintWriter out, ExpectedSpectrum expected) {
    Text.row(
        out,
        "model",
        "n = "
            + number(expected.n())
            + ", p = "
            + number(expected.p())
            + ", "
            + moments.name(family())
            + " moments, n kappa = "
            + number(expected.n() * expected.alpha().a1()));
    Text.row(out, "alpha", WitnessOutput.alpha(expected.alpha()));
    Text.row(
        out,
        "E H spectrum",
        expected.eigenvalues().stream()
            .map(each -> number(each.value()) + " (x " + number(each.multiplicity()) + ")")
            .collect(Collectors.joining(", ")));
    Text.row(out, "gamma, rho, b", numbers(expected.gamma(), expected.rho(), expected.b()));
    out.println();
    Text.row(out, "space", Text.format("%-14s%-14s%s", "V0", "V1", "V2"));
    Text.row(out, "rank", numbers(bySpace(space -> Projectors.rank(space, expected.n()))));
    Text.row(out, "lambda", numbers(bySpace(expected::lambda)));
  }

  private static void print(
      PrintWriter out, String name, Proposition proposition, boolean converged, String success) {
    out.println();
    if (!converged && proposition.failure().isEmpty()) {
      Text.row(out, name, "undecided, because the norms are unfinished");
      return;
    }
    Text.row(
        out,
        name,
        proposition
            .failure()
            .map(first -> "is inconclusive: " + first.name() + " fails")
            .orElse(success));
    print(out, "W", proposition.w());
    for (Condition each : proposition.conditions()) {
      Text.row(
          out,
          each.holds() ? "  holds" : "  FAILS",
          each.name() + ": " + number(each.left()) + " against " + number(each.right()));
    }
  }

  private static void print(PrintWriter out, String name, double[][] rows) {
    for (int i = 0; i < rows.length; i++) {
      Text.row(out, i == 0 ? name : "", numbers(rows[i]));
    }
  }

  private static double[] bySpace(IntToDoubleFunction value) {
    return IntStream.range(0, Projectors.COUNT).mapToDouble(value).toArray();
  }
}
