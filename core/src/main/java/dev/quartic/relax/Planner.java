package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.proof.Strength;
import dev.quartic.run.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Chooses the next blocks, among those that fit the memory and the time left. */
final class Planner {
  /** A rung that is priced but not yet built, since its rows depend on the solution before it. */
  record Step(Cost cost, Function<Attempt.Outcome, Rung> build) {}

  /** With time for fewer iterations, a rung would not overtake the one before it. */
  private static final int FEWEST_ITERATIONS = 40;

  /** The first selection adds this share of all edges to those of the best solutions. */
  private static final double EXTRA_PAIRS = 0.12;

  /** Past this share of the edges, selecting saves too little. */
  private static final double MOST_PAIRS = 0.75;

  /** Stars stall when the best solutions cover more than this share of the edges. */
  private static final double CROWDED = 0.25;

  private static final String CLUSTERS = "clusters";

  private final Instance<?> instance;
  private final Graph graph;
  private final Relaxation relaxation;
  private final Run run;
  private final Set<List<Integer>> clusters = new LinkedHashSet<>();
  private Status obstacle = Status.TIME_LIMIT;

  Planner(Instance<?> instance, Relaxation relaxation, Run run) {
    this.instance = instance;
    graph = instance.graph();
    this.relaxation = relaxation;
    this.run = run;
  }

  /** What kept the planner from its last rung. */
  Status obstacle() {
    return obstacle;
  }

  /** The degree-2 rung, which everything starts from. */
  Optional<Rung> first() {
    Strength strength = relaxation == Relaxation.THETA ? Strength.THETA : Strength.SCHRIJVER;
    return isAffordable(whole(strength), 3)
        ? Optional.of(Rung.of(strength, graph))
        : Optional.empty();
  }

  /** The degree-2 block with more clusters, if the last solution violates any new ones. */
  Optional<Rung> moreClusters(double[] vertexMoments) {
    if (relaxation != Relaxation.AUTO || !clusters.addAll(instance.clusters(vertexMoments))) {
      return Optional.empty();
    }
    Rung rung = Rung.of(Strength.SCHRIJVER, graph).with(CLUSTERS, clusters, graph);
    return ifAffordable(new Step(Cost.of(rung.orders(), run.threads()), last -> rung))
        .map(step -> rung);
  }

  /** The cheapest rung, other than more clusters, that is stronger than this one. */
  Optional<Step> cheapest(Rung last) {
    boolean belowStars =
        last.strength().compareTo(Strength.STAR) < 0 || last.name().equals(CLUSTERS);
    if (relaxation != Relaxation.AUTO || last.isFull()) {
      return belowStars && relaxation == Relaxation.STAR
          ? ifAffordable(whole(Strength.STAR))
          : full(last);
    }
    boolean hadStars =
        !belowStars && last.blocks().size() > graph.vertexCount() / 2 + clusters.size();
    Optional<Step> pairs =
        selection(last.blocks().getFirst().length - 1L - graph.vertexCount(), hadStars)
            .or(() -> full(last));
    Optional<Step> stars = belowStars ? ifAffordable(whole(Strength.STAR)) : Optional.empty();
    boolean crowded = instance.solutions().edgeCount() > CROWDED * graph.edgeCount();
    return crowded ? pairs.or(() -> stars) : stars.or(() -> pairs);
  }

  /** The whole moment matrix, if that is wanted and is not this rung. */
  Optional<Step> full(Rung last) {
    return relaxation.strength() == Strength.FULL && !last.isFull()
        ? ifAffordable(whole(Strength.FULL))
        : Optional.empty();
  }

  private Optional<Step> ifAffordable(Step step) {
    int iterations = relaxation == Relaxation.AUTO ? FEWEST_ITERATIONS : FEWEST_ITERATIONS / 4;
    return isAffordable(step, iterations) ? Optional.of(step) : Optional.empty();
  }

  private Step whole(Strength strength) {
    return new Step(
        Cost.of(Rung.orders(strength, graph), run.threads()),
        last ->
            strength == Strength.STAR
                ? Rung.of(strength, graph).with("star", clusters, graph)
                : Rung.of(strength, graph));
  }

  /** One block with half as many pairs again, or as many of those as are affordable. */
  private Optional<Step> selection(long before, boolean hadStars) {
    long edges = graph.edgeCount();
    long wanted =
        (long) Math.max(1.5 * before, instance.solutions().edgeCount() + EXTRA_PAIRS * edges);
    long fewest = Math.max(graph.vertexCount() / 2, before + before / 5);
    for (long count = wanted;
        instance.gainsFromPairs() && count <= MOST_PAIRS * edges && count > fewest;
        count = count * 4 / 5) {
      long pairs = count;
      // Few pairs are weaker than the stars, so those stay.
      boolean withStars = hadStars && pairs < EXTRA_PAIRS * edges;
      DoubleStream stars =
          withStars ? Arrays.stream(Rung.orders(Strength.STAR, graph)) : DoubleStream.empty();
      double[] orders =
          DoubleStream.concat(DoubleStream.of(1.0 + graph.vertexCount() + pairs), stars).toArray();
      Step step =
          new Step(Cost.of(orders, run.threads()), last -> selectedRung(pairs, withStars, last));
      if (isAffordable(step, 2 * FEWEST_ITERATIONS)) {
        return Optional.of(step);
      }
    }
    return Optional.empty();
  }

  /** The edges of the best solutions first, and then those that carry the most weight. */
  private Rung selectedRung(long count, boolean withStars, Attempt.Outcome last) {
    Solutions solutions = instance.solutions();
    long[] pairs =
        Arrays.stream(Rung.edges(graph))
            .boxed()
            .sorted(
                Comparator.comparingDouble(edge ->
                    -solutions.containing(edge)
                        - last.assembly().valueOf(edge, last.iterate().moments())))
            .limit(count)
            .mapToLong(edge -> edge)
            .sorted()
            .toArray();
    List<long[]> blocks =
        new ArrayList<>(Rung.of(withStars ? Strength.STAR : Strength.SCHRIJVER, graph).blocks());
    blocks.set(0, Rung.withPairs(graph, pairs));
    return new Rung("pairs", Strength.FULL, false, blocks).with("pairs", clusters, graph);
  }

  private boolean isAffordable(Step step, int iterations) {
    boolean fits = graph.vertexCount() < Sets.VERTEX_LIMIT && step.cost.memory().fits();
    obstacle = fits ? Status.TIME_LIMIT : Status.MEMORY_LIMIT;
    return fits && step.cost.seconds(iterations) < run.remainingSeconds();
  }
}
