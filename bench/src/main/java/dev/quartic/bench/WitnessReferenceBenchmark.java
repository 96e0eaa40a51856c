package dev.quartic.bench;

import dev.quartic.WitnessBlocks;
import dev.quartic.WitnessCheck;
import dev.quartic.WitnessMoments;
import dev.quartic.WitnessShapes;
import dev.quartic.graph.Graph;
import dev.quartic.graph.GraphBuilder;
import dev.quartic.model.NamedGraphs;
import dev.quartic.run.Run;
import dev.quartic.search.CliqueSearch;
import dev.quartic.witness.Alpha;
import dev.quartic.witness.BlockReport;
import dev.quartic.witness.Family;
import dev.quartic.witness.Fluctuation;
import dev.quartic.witness.MomentReport;
import dev.quartic.witness.MomentReport.Moment;
import dev.quartic.witness.MomentReport.StarCensus;
import dev.quartic.witness.ShapeNorm;
import dev.quartic.witness.WitnessMatrix;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Recomputes a file of values from an independent implementation, and compares every one. */
@Command(name = "WitnessReference", mixinStandardHelpOptions = true)
public final class WitnessReferenceBenchmark implements Callable<Integer> {
  @Parameters(description = "The reference values, as JSON.")
  private Path file;

  /** Our values, by their place in the file. */
  private final Map<String, Object> ours = new HashMap<>();

  private int compared;
  private int wrong;

  public static void main(String[] arguments) {
    Benchmarks.run(new WitnessReferenceBenchmark(), arguments);
  }

  @Override
  public Integer call() {
    JsonNode reference = JsonMapper.shared().readTree(file);
    reference
        .get("graphs")
        .properties()
        .forEach(graph -> computeGraph(graph.getKey(), graph.getValue()));
    WitnessMoments.of(5, 0.5).analyse(Fluctuation.all()).forEach(this::putMoments);
    for (String section : reference.propertyNames()) {
      if (!section.equals("conventions")) {
        compare("/" + section, reference.get(section), JsonMapper.shared().missingNode());
      }
    }
    System.out.printf("%d values compared, %d wrong or missing%n", compared, wrong);
    return wrong == 0 ? 0 : 1;
  }

  private void computeGraph(String name, JsonNode given) {
    Graph graph = name.equals("petersen") ? petersen() : NamedGraphs.paley(given.get("n").asInt());
    String at = "/graphs/" + name + "/";
    WitnessCheck check = WitnessCheck.of(graph);
    ours.put(at + "n", graph.vertexCount());
    ours.put(at + "p", check.p());
    ours.put(at + "edges", graph.edgeCount());
    try (Run run = Run.unlimited(1, 1)) {
      ours.put(at + "clique_number", CliqueSearch.find(graph, run).clique().length);
    }
    ours.put(at + "best_n_alpha1", check.best().value());
    for (WitnessMatrix matrix : WitnessMatrix.values()) {
      ours.put(at + "rows_" + matrix, matrix.order(graph));
      for (Family family : Family.values()) {
        ours.put(
            at + "n_kappa_star/" + family.name().toLowerCase(Locale.ROOT) + "/" + matrix,
            check.matrix(matrix).largestKappa(family).value());
      }
    }
    for (int i = 0; i < given.get("cases").size(); i++) {
      computeCase(at + "cases/" + i + "/", graph, given.get("cases").get(i));
    }
    for (ShapeNorm measured : WitnessShapes.of(graph).measure(Fluctuation.all())) {
      String key = key(measured.shape(), "/").replace("Jdiff", "Jtilde_minus_J");
      ours.put(at + "unit_norms/" + key, measured.norm().value());
    }
  }

  private void computeCase(String at, Graph graph, JsonNode given) {
    Family family = Family.valueOf(given.get("family").asString().toUpperCase(Locale.ROOT));
    Alpha alpha = family.at(given.get("n_kappa").asDouble() / graph.vertexCount(), graph.density());
    ours.put(at + "alpha_1_to_4", IntStream.rangeClosed(1, 4).mapToDouble(alpha::of).toArray());
    for (WitnessMatrix matrix : WitnessMatrix.values()) {
      double lowest =
          WitnessCheck.of(graph).matrix(matrix).at(alpha).smallestEigenvalue().orElseThrow();
      ours.put(at + "lambda_min/" + matrix, lowest);
    }
    BlockReport report = WitnessBlocks.of(graph).at(alpha);
    ours.put(
        at + "EH22_eigenvalues",
        IntStream.range(0, 3).mapToDouble(report.expected()::lambda).toArray());
    ours.put(
        at + "blocks",
        Map.of(
            "D", report.d(),
            "u", report.u(),
            "q", report.q(),
            "W_paper", report.paperForm().w(),
            "W_direct", report.directForm().w()));
    ours.put(at + "certified_paper", report.paperForm().failure().isEmpty());
    ours.put(at + "certified_direct", report.directForm().failure().isEmpty());
  }

  private void putMoments(MomentReport report) {
    List<Moment> moments = report.moments();
    ours.put(
        "/expected_trace_n5_p0.5_m1_m2/" + key(report.shape(), "_"),
        moments.stream().limit(2).map(Moment::expectedTrace).toList());
    String ring =
        key(report.shape(), "/")
            .replaceFirst("^g", "cycle")
            .replace("L21", "bridge")
            .replace("L11", "half_bridge")
            .replace("Jtilde", "ribbon")
            .replace("Jdiff", "ribbon_faces_overlapping")
            .replace("J", "ribbon_faces_disjoint");
    ours.put("/v_star/" + ring, moments.stream().map(Moment::vStar).toList());
    ours.put("/v_star/m", moments.stream().map(Moment::m).toList());
    for (Moment moment : moments) {
      for (StarCensus census : moment.stars()) {
        ours.put(
            "/v_star/" + (census.likeEndsOnly() ? "star_hh_tt/" : "star_all_four/") + moment.m(),
            Map.of(
                "max", Collections.max(census.ribbonsByVStar().keySet()),
                "histogram", census.ribbonsByVStar(),
                "vertex_counts", census.vertexCounts()));
      }
    }
  }

  /** The file writes J32 as J, a separator, and "3,2". */
  private static String key(Fluctuation shape, String separator) {
    return shape.name().replaceFirst("(J\\D*)(\\d)(\\d)", "$1" + separator + "$2,$3");
  }

  /** Walks the file, so that a value which was not recomputed counts as missing. */
  private void compare(String place, JsonNode expected, JsonNode inherited) {
    JsonNode actual =
        ours.containsKey(place) ? JsonMapper.shared().valueToTree(ours.get(place)) : inherited;
    if (expected.isObject()) {
      expected
          .properties()
          .forEach(field ->
              compare(place + "/" + field.getKey(), field.getValue(), actual.path(field.getKey())));
    } else if (expected.isArray()) {
      for (int i = 0; i < expected.size(); i++) {
        compare(place + "/" + i, expected.get(i), actual.path(i));
      }
    } else if (!place.endsWith("/family") && !place.endsWith("/n_kappa")) {
      compared++;
      if (!agrees(place, expected, actual)) {
        wrong++;
        System.out.println(place + ": expected " + expected + ", got " + actual);
      }
    }
  }

  /** The tolerances are those that the file states. Its null is an undefined matrix. */
  private static boolean agrees(String place, JsonNode expected, JsonNode actual) {
    if (!expected.isNumber() || !actual.isNumber()) {
      return expected.isNull() ? actual.isArray() && actual.isEmpty() : expected.equals(actual);
    }
    double value = expected.asDouble();
    double tolerance =
        place.contains("best")
            ? 1e-5
            : place.contains("n_kappa_star") ? 1e-7 : 1e-9 * Math.abs(value) + 1e-12;
    return Math.abs(actual.asDouble() - value) <= tolerance;
  }

  private static Graph petersen() {
    GraphBuilder builder = new GraphBuilder();
    for (int i = 0; i < 5; i++) {
      builder.addEdge(i, (i + 1) % 5).addEdge(i, i + 5).addEdge(i + 5, (i + 2) % 5 + 5);
    }
    return builder.build(10);
  }
}
