package dev.quartic.cli;

import dev.quartic.WitnessCheck;
import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Names;
import dev.quartic.witness.Alpha;
import dev.quartic.witness.Family;
import dev.quartic.witness.Rigour;
import dev.quartic.witness.WitnessMatrix;
import dev.quartic.witness.WitnessResult;
import dev.quartic.witness.WitnessResult.Entry;
import dev.quartic.witness.WitnessResult.Verdict;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonGenerator;

@Command(
    name = "check",
    description = "Find the largest kappa at which the witness is PSD, or check one witness.")
final class WitnessCheckCommand extends Subcommand {
  private static final int ENTRIES_SHOWN = 5;

  /** A {@link Family}, or the best of all moments. */
  enum Choice {
    PLAIN,
    PRINTED,
    PROOF,
    FACTORIAL,
    BEST
  }

  @Mixin private GraphInput input;

  @Option(
      names = "--family",
      order = 1,
      paramLabel = "NAME",
      description =
          "plain (default), printed, proof, factorial, or best to optimise all 4 moments.")
  private @Nullable Choice choice;

  @Mixin private AlphaOptions moments;

  @Option(names = "--matrix", order = 6, paramLabel = "M|N|H", description = "Default: M.")
  private WitnessMatrix matrix = WitnessMatrix.M;

  @Option(
      names = "--rigour",
      order = 7,
      paramLabel = "MODE",
      description =
          "auto (default): prove PSD where the dense matrix fits; dense: always; estimate: never.")
  private Rigour rigour = Rigour.AUTO;

  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    boolean fixed = moments.areGiven(choice != null);
    if (fixed && choice == Choice.BEST) {
      throw new InvalidInputException("--family best chooses kappa itself, so do not give one");
    }
    Optional<Alpha> explicit = moments.explicit();
    input.forEach(terminal, graph -> check(graph, fixed, explicit, terminal));
    return ExitStatus.RESULT;
  }

  private void check(Graph graph, boolean fixed, Optional<Alpha> explicit, Terminal terminal) {
    WitnessCheck check =
        options.configure(WitnessCheck.of(graph), terminal).matrix(matrix).rigour(rigour);
    if (moments.p != null) {
      check.p(moments.p);
    }
    String name = "best";
    WitnessResult result;
    if (choice == Choice.BEST) {
      result = check.best();
    } else {
      Family family = choice == null ? Family.PLAIN : Family.valueOf(choice.name());
      name = moments.name(family);
      result =
          fixed
              ? check.at(
                  explicit.orElseGet(
                      () -> family.at(moments.kappa(graph.vertexCount(), 0), check.p())))
              : check.largestKappa(family);
    }
    Report report = new Report(graph, name, check.p(), result);
    if (options.json) {
      Json.print(terminal.out(), report::write);
    } else {
      report.print(terminal.out());
    }
    if (result.verdict() == Verdict.UNDECIDED) {
      terminal.notice(WitnessOutput.STOPPED);
    }
  }

  private record Report(Graph graph, String family, double p, WitnessResult result) {
    void write(JsonGenerator json) {
      Verdict verdict = result.verdict();
      json.writeNumberProperty("n", graph.vertexCount());
      json.writeNumberProperty("m", graph.edgeCount());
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
      json.writeNumberProperty("seconds", result.seconds());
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
      Text.row(out, "graph", graph.vertexCount() + " vertices, " + graph.edgeCount() + " edges");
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
              + (usesP ? ", p = " + WitnessOutput.number(p) : ""));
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
                  WitnessOutput.rounded(value, 4, RoundingMode.HALF_EVEN)
                      + (result.verdict() == Verdict.UNDECIDED ? " or lower" : " (estimate)")));
      if (!result.violation().isEmpty()) {
        Text.row(out, "violation", largest(result.violation()));
      }
    }

    private boolean wasSearched() {
      return result.smallestEigenvalue().isEmpty();
    }

    private boolean provesValue() {
      return result.verdict() == Verdict.PSD
          && result.alpha().a3() >= 0
          && result.alpha().a4() >= 0;
    }

    private String figure(double value) {
      return result.verdict() == Verdict.PSD
          ? WitnessOutput.rounded(value, 8, RoundingMode.FLOOR)
          : WitnessOutput.rounded(value, wasSearched() ? 4 : 6, RoundingMode.HALF_EVEN);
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
              .map(entry ->
                  "{"
                      + Text.labels(entry.row())
                      + "} "
                      + WitnessOutput.rounded(entry.value(), 3, RoundingMode.HALF_EVEN))
              .collect(Collectors.joining(", "))
          + " (the largest entries; --json has all)";
    }
  }
}
