package dev.quartic.cli;

import static dev.quartic.cli.Figures.columns;
import static dev.quartic.cli.Figures.number;

import dev.quartic.witness.BlockReport;
import dev.quartic.witness.ExpectedSpectrum;
import dev.quartic.witness.Projectors;
import dev.quartic.witness.Proposition;
import dev.quartic.witness.Proposition.Condition;
import java.io.PrintWriter;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.core.JsonGenerator;

/** What {@code quartic witness blocks} prints for the moments of one family. */
record WitnessBlocksOutput(String family) {
  void write(JsonGenerator json, BlockReport report) {
    write(json, report.expected());
    Json.matrix(json, "D", report.d());
    Json.numbers(json, "u", report.u());
    Json.numbers(json, "q", report.q());
    Json.numbers(json, "z", report.z());
    write(json, "paper", report.paperForm(), report.converged());
    write(json, "direct", report.directForm(), report.converged());
    json.writeBooleanProperty("converged", report.converged());
  }

  void write(
      JsonGenerator json, ExpectedSpectrum expected, double constant, Proposition asymptotic) {
    write(json, expected);
    json.writeNumberProperty("constant", constant);
    write(json, "asymptotic", asymptotic, true);
  }

  private void write(JsonGenerator json, ExpectedSpectrum expected) {
    json.writeName("n").writeNumber(Figures.number(expected.n(), 17));
    json.writeNumberProperty("p", expected.p());
    json.writeStringProperty("family", family);
    WitnessOutput.alpha(json, expected.alpha());
    Json.numbers(json, "ranks", bySpace(space -> Projectors.rank(space, expected.n())));
    Json.numbers(json, "lambda", bySpace(expected::lambda));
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
    Json.matrix(json, "W", proposition.w());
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

  void print(PrintWriter out, BlockReport report) {
    print(out, report.expected());
    print(out, "D", report.d());
    Text.row(out, "u", columns(report.u()));
    Text.row(out, "q", columns(report.q()));
    Text.row(out, "z", report.z().length == 0 ? "undefined" : columns(report.z()));
    String success = "holds on these estimated norms, so H is PSD";
    print(out, "paper form", report.paperForm(), report.converged(), success);
    print(out, "direct form", report.directForm(), report.converged(), success);
  }

  void print(PrintWriter out, ExpectedSpectrum expected, double constant, Proposition asymptotic) {
    print(out, expected);
    print(
        out,
        "asymptotic",
        asymptotic,
        true,
        "holds, if the norm bounds do with C = " + number(constant));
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
            + family
            + " moments, n kappa = "
            + number(expected.n() * expected.alpha().a1()));
    Text.row(out, "alpha", WitnessOutput.alpha(expected.alpha()));
    Text.row(
        out,
        "E H spectrum",
        expected.eigenvalues().stream()
            .map(each -> number(each.value()) + " (x " + number(each.multiplicity()) + ")")
            .collect(Collectors.joining(", ")));
    Text.row(out, "gamma, rho, b", columns(expected.gamma(), expected.rho(), expected.b()));
    out.println();
    Text.row(out, "space", Text.format("%-14s%-14s%s", "V0", "V1", "V2"));
    Text.row(out, "rank", columns(bySpace(space -> Projectors.rank(space, expected.n()))));
    Text.row(out, "lambda", columns(bySpace(expected::lambda)));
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
      Text.row(out, i == 0 ? name : "", columns(rows[i]));
    }
  }

  private static double[] bySpace(IntToDoubleFunction value) {
    return IntStream.range(0, Projectors.COUNT).mapToDouble(value).toArray();
  }
}
