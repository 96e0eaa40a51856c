package dev.quartic.cli;

import dev.quartic.WitnessMoments;
import dev.quartic.witness.MomentReport;
import dev.quartic.witness.MomentReport.Moment;
import dev.quartic.witness.MomentReport.StarCensus;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonGenerator;

@Command(
    name = "moments",
    description = "Run the moment method on G(n,p): v*, exact expected traces and norm bounds.")
final class WitnessMomentsCommand extends Subcommand {
  private static final String COLUMNS = "%-10s%-8s%-14s%-22s%s";

  @Mixin private ShapeOptions shapes;

  @Option(
      names = "--n",
      order = 2,
      paramLabel = "N",
      description = "Vertices, up to 1e100 (default: 100).")
  private BigDecimal n = BigDecimal.valueOf(100);

  @Option(
      names = "--p",
      order = 3,
      paramLabel = "P",
      description = "Edge probability (default: 0.5).")
  private double p = 0.5;

  @Option(
      names = "--m",
      order = 4,
      paramLabel = "M",
      description = "Enumerate closed graphs of length 2, 4, ..., 2M (default: 3).")
  private int maxM = 3;

  @Option(
      names = "--failure",
      order = 5,
      paramLabel = "PROB",
      description = "The probability with which each norm bound may fail (default: 0.01).")
  private double failure = 0.01;

  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) {
    List<MomentReport> reports =
        options
            .configure(WitnessMoments.of(n, p), terminal)
            .maxM(maxM)
            .failureProbability(failure)
            .analyse(shapes.chosen());
    terminal.print(options.json, json -> write(json, reports), out -> print(out, reports));
    if (reports.stream().anyMatch(report -> report.moments().size() < maxM)) {
      terminal.notice("some shapes lack their highest moments: " + WitnessOutput.STOPPED);
    }
    return ExitStatus.RESULT;
  }

  private void write(JsonGenerator json, List<MomentReport> reports) {
    json.writeNumberProperty("n", n);
    json.writeNumberProperty("p", p);
    json.writeNumberProperty("failure", failure);
    json.writeArrayPropertyStart("shapes");
    reports.forEach(report -> write(json, report));
    json.writeEndArray();
  }

  private static void write(JsonGenerator json, MomentReport report) {
    json.writeStartObject();
    json.writeStringProperty("name", report.shape().name());
    json.writeStringProperty("graph", report.shape().ring());
    json.writeArrayPropertyStart("moments");
    report.moments().forEach(moment -> write(json, moment));
    json.writeEndArray();
    report
        .bound()
        .ifPresent(bound ->
            json.writeNumberProperty("normBound", bound.value())
                .writeNumberProperty("boundMoment", bound.m())
                .writeBooleanProperty("boundFromExactTrace", bound.fromExactTrace()));
    json.writeEndObject();
  }

  private static void write(JsonGenerator json, Moment moment) {
    json.writeStartObject();
    json.writeNumberProperty("m", moment.m());
    json.writeNumberProperty("vStar", moment.vStar());
    json.writeNumberProperty("expectedTrace", moment.expectedTrace());
    for (StarCensus census : moment.stars()) {
      json.writeObjectPropertyStart(census.likeEndsOnly() ? "likeEndStars" : "stars");
      json.writeObjectPropertyStart("byVStar");
      census.ribbonsByVStar().forEach((v, count) -> json.writeNumberProperty(v.toString(), count));
      json.writeEndObject().writeArrayPropertyStart("vertexCounts");
      census.vertexCounts().forEach(json::writeNumber);
      json.writeEndArray().writeEndObject();
    }
    json.writeEndObject();
  }

  private void print(PrintWriter out, List<MomentReport> reports) {
    out.println(
        "G("
            + Figures.rounded(n, 15, RoundingMode.HALF_EVEN)
            + ", "
            + p
            + "), without prefactors; each bound fails with probability at most "
            + failure);
    out.println(
        Text.format(COLUMNS, "shape", "graph", "v*", "norm at most", "E Tr (X'X)^m, from m = 1"));
    for (MomentReport report : reports) {
      out.println(
          Text.format(
              COLUMNS,
              report.shape(),
              report.shape().ring(),
              list(report, moment -> moment.vStar() + "") + " ",
              report
                  .bound()
                  .map(bound ->
                      Figures.rounded(bound.value(), 6, RoundingMode.CEILING)
                          + " (m = "
                          + bound.m()
                          + ") ")
                  .orElse("-"),
              list(
                  report,
                  moment -> Figures.rounded(moment.expectedTrace(), 8, RoundingMode.HALF_EVEN))));
    }
    for (MomentReport report : reports) {
      report.moments().stream()
          .filter(moment -> !moment.stars().isEmpty())
          .forEach(moment -> printStars(out, moment));
    }
  }

  private static void printStars(PrintWriter out, Moment moment) {
    out.println(
        moment.stars().getFirst().ribbonsByVStar().entrySet().stream()
            .map(entry -> entry.getValue() + " with v* = " + entry.getKey())
            .collect(Collectors.joining(", ", "star ribbons, m = " + moment.m() + ": ", "")));
  }

  private static String list(MomentReport report, Function<Moment, String> column) {
    return report.moments().stream().map(column).collect(Collectors.joining(" "));
  }
}
