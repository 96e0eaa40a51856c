package dev.quartic.cli;

import dev.quartic.graph.Graph;
import dev.quartic.run.Names;
import dev.quartic.witness.WitnessResult;
import dev.quartic.witness.WitnessResult.Entry;
import dev.quartic.witness.WitnessResult.Verdict;
import java.io.PrintWriter;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.core.JsonGenerator;

/** What {@code quartic witness check} prints for one graph. */
record WitnessCheckOutput(Graph graph, String family, double p, WitnessResult result) {
  private static final int ENTRIES_SHOWN = 5;

  void write(JsonGenerator json) {
    Verdict verdict = result.verdict();
    Json.graph(json, graph);
    json.writeStringProperty("matrix", result.matrix().name());
    json.writeNumberProperty("order", result.order());
    json.writeStringProperty("family", family);
    json.writeNumberProperty("p", p);
    WitnessOutput.alpha(json, result.alpha());
    json.writeNumberProperty("value", result.value());
    if (verdict == Verdict.UNDECIDED) {
      json.writeNullProperty("psd");
    } else {
      json.writeBooleanProperty("psd", verdict != Verdict.NOT_PSD);
    }
    json.writeBooleanProperty("rigorous", verdict == Verdict.PSD || verdict == Verdict.NOT_PSD);
    json.writeStringProperty("status", Names.of(verdict));
    result.smallestEigenvalue().ifPresent(value -> json.writeNumberProperty("lambdaMin", value));
    json.writeNumberProperty("products", result.products());
    Json.seconds(json, result.seconds());
    if (!result.violation().isEmpty()) {
      json.writeArrayPropertyStart("violation");
      for (Entry entry : result.violation()) {
        json.writeStartObject();
        Json.strings(json, "row", entry.row());
        json.writeNumberProperty("value", entry.value()).writeEndObject();
      }
      json.writeEndArray();
    }
  }

  void print(PrintWriter out) {
    Text.graph(out, graph);
    boolean usesP = !family.equals("best") && !family.equals("custom");
    Text.row(
        out,
        "matrix",
        result.matrix()
            + " of order "
            + result.order()
            + ", "
            + family
            + " moments"
            + (usesP ? ", p = " + Figures.number(p) : ""));
    Text.row(out, "alpha", WitnessOutput.alpha(result.alpha()));
    Text.row(out, "kappa", figure(result.kappa()) + note());
    Text.row(
        out,
        "n kappa",
        figure(result.value()) + (provesValue() ? " (a lower bound on Val(G;4))" : ""));
    Text.row(out, "psd", verdict());
    result
        .smallestEigenvalue()
        .ifPresent(value ->
            Text.row(
                out,
                "lambda min",
                Figures.number(value, 4)
                    + (result.verdict() == Verdict.UNDECIDED ? " or lower" : " (estimate)")));
    if (!result.violation().isEmpty()) {
      Text.row(out, "violation", largest(result.violation()));
    }
  }

  private boolean wasSearched() {
    return result.smallestEigenvalue().isEmpty();
  }

  private boolean provesValue() {
    return result.verdict() == Verdict.PSD && result.alpha().a3() >= 0 && result.alpha().a4() >= 0;
  }

  private String figure(double value) {
    return result.verdict() == Verdict.PSD
        ? Figures.rounded(value, 8, RoundingMode.FLOOR)
        : Figures.rounded(value, wasSearched() ? 4 : 6, RoundingMode.HALF_EVEN);
  }

  private String note() {
    if (!wasSearched()) {
      return "";
    }
    return switch (result.verdict()) {
      case PSD -> " (the largest feasible)";
      case PSD_ESTIMATED -> " (an estimate of the largest feasible)";
      case NOT_PSD, UNDECIDED -> " (unfinished: the largest feasible is at most about this)";
    };
  }

  private String verdict() {
    return switch (result.verdict()) {
      case PSD -> "yes, proved by a dense factorisation";
      case PSD_ESTIMATED -> "yes by estimate, not proved (--rigour dense attempts a proof)";
      case NOT_PSD -> "no, proved by a violating vector";
      case UNDECIDED -> "undecided";
    };
  }

  private static String largest(List<Entry> entries) {
    return entries.stream()
            .sorted(Comparator.comparingDouble(entry -> -Math.abs(entry.value())))
            .limit(ENTRIES_SHOWN)
            .map(entry -> "{" + Text.labels(entry.row()) + "} " + Figures.number(entry.value(), 3))
            .collect(Collectors.joining(", "))
        + " (the largest entries; --json has all)";
  }
}
