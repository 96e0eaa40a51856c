package dev.quartic.bench;

import static dev.quartic.bench.Benchmarks.print;

import dev.quartic.CliqueBound;
import dev.quartic.CliqueFind;
import dev.quartic.CliqueTest;
import dev.quartic.SubmatrixBound;
import dev.quartic.SubmatrixFind;
import dev.quartic.SubmatrixTest;
import dev.quartic.WitnessBlocks;
import dev.quartic.WitnessCheck;
import dev.quartic.WitnessMoments;
import dev.quartic.WitnessShapes;
import dev.quartic.bench.Benchmarks.Call;
import dev.quartic.graph.Graph;
import dev.quartic.matrix.Table;
import dev.quartic.model.RandomGraphs;
import dev.quartic.model.RandomTables;
import dev.quartic.run.Computation;
import dev.quartic.search.Method;
import dev.quartic.witness.Family;
import dev.quartic.witness.Fluctuation;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How long Java calls take with a limit of one second, on jobs that need far longer. */
final class LimitSurvey {
  private static final Duration LIMIT = Duration.ofSeconds(1);
  private static final double ALLOWED_SECONDS = 2;

  private LimitSurvey() {}

  static void run(Inputs inputs, String only) throws IOException {
    print("%n| call, with a limit of 1 s | seconds |%n|---|--:|");
    for (Map.Entry<String, Call> job : jobs(inputs).entrySet()) {
      if (job.getKey().contains(only)) {
        System.gc();
        double seconds = Benchmarks.seconds(job.getValue());
        print(
            seconds > ALLOWED_SECONDS ? "| %s | **%.2f** |" : "| %s | %.2f |",
            job.getKey(),
            seconds);
      }
    }
  }

  private static Map<String, Call> jobs(Inputs inputs) {
    Graph huge = RandomGraphs.gnp(30_000, 0.5, inputs.seed());
    Graph large = RandomGraphs.gnp(3000, 0.5, inputs.seed());
    Graph medium = RandomGraphs.gnp(1000, 0.5, inputs.seed());
    Graph nearlyComplete = RandomGraphs.gnp(20_000, 0.0005, inputs.seed()).complement();
    Table table = RandomTables.symmetric(4000, 0, 0, inputs.seed()).table();
    Map<String, Call> jobs = new LinkedHashMap<>();
    for (Method method : List.of(Method.AUTO, Method.FEIGE_RON, Method.DGP, Method.SPECTRAL)) {
      jobs.put(
          "`CliqueFind` by " + method + ", n = 30,000",
          () -> limit(CliqueFind.of(huge)).method(method).solve());
    }
    jobs.put(
        "`CliqueFind`, stable set of a sparse graph, n = 20,000",
        () -> limit(CliqueFind.of(nearlyComplete)).solve());
    jobs.put(
        "`CliqueFind` by nuclear, n = 3000",
        () -> limit(CliqueFind.of(large)).method(Method.NUCLEAR).solve());
    jobs.put("`CliqueBound`, n = 3000", () -> limit(CliqueBound.of(large)).solve());
    jobs.put("`CliqueTest`, n = 1000", () -> limit(CliqueTest.of(medium, 25)).decide());
    jobs.put("`SubmatrixFind`, n = 4000", () -> limit(SubmatrixFind.of(table)).count(9).solve());
    jobs.put("`SubmatrixBound`, n = 4000", () -> limit(SubmatrixBound.of(table, 20)).solve());
    jobs.put(
        "`SubmatrixTest`, combinatorial, n = 4000",
        () ->
            limit(SubmatrixTest.of(table, 20, 3)).kind(SubmatrixTest.Kind.COMBINATORIAL).decide());
    jobs.put(
        "`WitnessCheck`, largest κ, n = 3000",
        () -> limit(WitnessCheck.of(large)).largestKappa(Family.PLAIN));
    jobs.put(
        "`WitnessCheck`, one κ, n = 1000",
        () -> limit(WitnessCheck.of(medium)).at(Family.PRINTED, 0.01));
    jobs.put(
        "`WitnessBlocks`, n = 3000", () -> limit(WitnessBlocks.of(large)).at(Family.PROOF, 1e-4));
    jobs.put(
        "`WitnessShapes`, n = 3000",
        () -> limit(WitnessShapes.of(large)).measure(Fluctuation.all()));
    jobs.put(
        "`WitnessMoments`, m = 6",
        () -> limit(WitnessMoments.of(1000, 0.5)).maxM(6).analyse(Fluctuation.matching("J11")));
    return jobs;
  }

  private static <T extends Computation<T>> T limit(T computation) {
    return computation.timeLimit(LIMIT);
  }
}
