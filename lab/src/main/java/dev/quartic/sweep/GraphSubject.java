package dev.quartic.sweep;

import dev.quartic.CliqueFind;
import dev.quartic.CliqueTest;
import dev.quartic.FoundClique;
import dev.quartic.WitnessCheck;
import dev.quartic.WitnessShapes;
import dev.quartic.detect.CliquePValue;
import dev.quartic.graph.Graph;
import dev.quartic.model.NamedGraphs;
import dev.quartic.model.PlantedClique;
import dev.quartic.model.RandomGraphs;
import dev.quartic.relax.CliqueLadder;
import dev.quartic.relax.Goal;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.Status;
import dev.quartic.run.Run;
import dev.quartic.search.CliqueSearch;
import dev.quartic.search.Finder;
import dev.quartic.search.Method;
import dev.quartic.witness.Family;
import dev.quartic.witness.Fluctuation;
import dev.quartic.witness.Norm;
import dev.quartic.witness.Rigour;
import dev.quartic.witness.WitnessResult;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A trial's graph. Outcomes keep only what does not depend on the clock. */
final class GraphSubject implements Subject {
  /** A clique whose size has a smaller logarithm of its chance can only be the planted one. */
  private static final double BEYOND_CHANCE = -3;

  /** Up to this many vertices an exact search is quick beside any bound. */
  private static final int SEARCHED_EXACTLY = 300;

  private final Point point;
  private final Graph graph;
  private final int[] planted;

  private GraphSubject(Point point, Graph graph, int... planted) {
    this.point = point;
    this.graph = graph;
    this.planted = planted;
  }

  static GraphSubject draw(Point point, long seed) {
    int length = point.whole(Parameter.LENGTH);
    int distance = point.whole(Parameter.DISTANCE);
    return switch (point.model()) {
      case PALEY -> new GraphSubject(point, NamedGraphs.paley(point.n()));
      case HAMMING -> new GraphSubject(point, NamedGraphs.hamming(length, distance));
      case JOHNSON ->
          new GraphSubject(
              point, NamedGraphs.johnson(length, point.whole(Parameter.WEIGHT), distance));
      default -> {
        int k = point.model().plants() ? point.k() : 0;
        PlantedClique drawn =
            RandomGraphs.plantedClique(point.n(), point.get(Parameter.P), k, seed);
        yield new GraphSubject(point, drawn.graph(), drawn.planted());
      }
    };
  }

  @Override
  public Outcome undergo(Procedure procedure, Allowance allowance) {
    return switch (procedure.kind()) {
      case FINDER -> {
        Method method = procedure.among(Method.values());
        yield method == Method.AUTO || method == Method.EXACT
            ? search(method, allowance)
            : recover(method, allowance);
      }
      case TEST -> test(allowance);
      case BOUND -> bound(procedure.relaxation(), allowance);
      case WITNESS -> witness(procedure, allowance);
      case SHAPE -> shape(Fluctuation.named(procedure.variant()), allowance);
    };
  }

  private Outcome recover(Method method, Allowance allowance) {
    FoundClique found = find(graph, method, point.k(), allowance);
    if (planted.length == 0) {
      return Outcome.of(isCutOff(found), reachesSize(found), found.size());
    }
    long shared = Subject.shared(found.vertices(), planted);
    return Outcome.of(isCutOff(found), shared == planted.length, found.size())
        .withOverlap((double) shared / planted.length);
  }

  /** The clock decides which of several equal cliques these methods return, so sizes are judged. */
  private Outcome search(Method method, Allowance allowance) {
    int k = point.k();
    if (planted.length > 0
        && CliquePValue.log10(point.n(), point.get(Parameter.P), k) < BEYOND_CHANCE) {
      FoundClique found = find(graph, method, k, allowance);
      return Outcome.of(isCutOff(found), found.size() >= k, Math.min(k, found.size()));
    }
    FoundClique largest = find(graph, method, 0, allowance);
    if (planted.length == 0) {
      return Outcome.of(isCutOff(largest), reachesSize(largest), largest.size());
    }
    boolean plantedIsInALargest =
        largest.optimal() && k + largestExtension(allowance) == largest.size();
    return Outcome.of(isCutOff(largest), plantedIsInALargest, largest.size());
  }

  /** The most vertices that can join the planted clique together. */
  private int largestExtension(Allowance allowance) {
    int[] common =
        IntStream.range(0, point.n())
            .filter(v -> Arrays.stream(planted).allMatch(member -> graph.adjacent(v, member)))
            .toArray();
    return common.length == 0 ? 0 : find(graph.induced(common), Method.EXACT, 0, allowance).size();
  }

  private boolean reachesSize(FoundClique found) {
    return point.k() > 0 ? found.size() >= point.k() : found.optimal();
  }

  private static FoundClique find(Graph graph, Method method, int size, Allowance allowance) {
    CliqueFind search = allowance.applyTo(CliqueFind.of(graph).method(method));
    return (size > 0 ? search.size(size) : search).solve();
  }

  private static boolean isCutOff(FoundClique found) {
    return found.status() == FoundClique.Status.TIME_LIMIT;
  }

  private Outcome test(Allowance allowance) {
    CliqueTest.Decision decision =
        allowance
            .applyTo(CliqueTest.of(graph, point.k()))
            .tolerance(allowance.settings().tolerance())
            .decide()
            .decision();
    return Outcome.ofTest(
        decision == CliqueTest.Decision.UNDECIDED,
        decision == CliqueTest.Decision.ACCEPTED,
        planted.length > 0 || (!point.model().isRandom() && hasClique(allowance)));
  }

  /** A fixed graph is neither null nor alternative, so a test on it is judged by the truth. */
  private boolean hasClique(Allowance allowance) {
    return find(graph, Method.EXACT, point.k(), allowance).size() >= point.k();
  }

  /** Unlike {@code CliqueBound}, this starts from a clique that no timed search has chosen. */
  private Outcome bound(Relaxation relaxation, Allowance allowance) {
    double tolerance = allowance.settings().tolerance();
    CliqueLadder.requireMemory(graph, relaxation, 1);
    try (Run run = allowance.start()) {
      Method method = graph.vertexCount() <= SEARCHED_EXACTLY ? Method.EXACT : Method.FEIGE_RON;
      CliqueSearch.Result found = Finder.find(method, graph, 0, _ -> {}, run);
      int[] clique = found.clique().length > planted.length ? found.clique() : planted;
      CliqueLadder.Result bound =
          CliqueLadder.enclose(graph, clique, relaxation, Goal.value(tolerance), run, _ -> {});
      int best = planted.length > 0 ? planted.length : bound.clique().length;
      return Outcome.ofInterval(
          bound.status() != Status.CONVERGED,
          bound.upper().doubleValue() < best + 1,
          bound.lower(),
          bound.upper(),
          tolerance);
    }
  }

  /** Whether a proof would fit depends on the machine, so none is tried. */
  private Outcome witness(Procedure procedure, Allowance allowance) {
    WitnessCheck check = allowance.applyTo(WitnessCheck.of(graph)).rigour(Rigour.ESTIMATE).p(p());
    WitnessResult result =
        procedure.variant().equals(Procedure.BEST)
            ? check.best()
            : check.largestKappa(procedure.among(Family.values()));
    boolean undecided = result.verdict() == WitnessResult.Verdict.UNDECIDED;
    return Outcome.of(undecided, !undecided, result.value());
  }

  private Outcome shape(Fluctuation shape, Allowance allowance) {
    Norm norm =
        allowance.applyTo(WitnessShapes.of(graph)).p(p()).measure(List.of(shape)).getFirst().norm();
    return Outcome.of(!norm.converged(), norm.converged(), norm.value());
  }

  private double p() {
    return point.model().isRandom() ? point.get(Parameter.P) : graph.density();
  }
}
