package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.proof.Strength;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** Chooses the next blocks, among those that fit the memory and the time left. */
final class Planner {
  /**
   * A rung that is priced but not yet built, since its rows depend on the solution before it.
   *
   * @param thin whether it adds so little to degree 2 that it cannot close a wide gap
   */
  record Step(Cost cost, boolean thin, Function<Attempt.Outcome, Rung> build) {
    Step(Cost cost, Function<Attempt.Outcome, Rung> build) {
      this(cost, false, build);
    }
  }

  /** With time for fewer iterations, a rung would not overtake the one before it. */
  private static final int FEWEST_ITERATIONS = 40;

  /** The first selection adds this share of all edges to those of the best solutions. */
  private static final double EXTRA_PAIRS = 0.12;

  /** Past this share of the edges, selecting saves too little. */
  private static final double MOST_PAIRS = 0.75;

  /** Stars stall when the best solutions cover more than this share of the edges. */
  private static final double CROWDED = 0.25;

  private final Instance<?> instance;
  private final Graph graph;
  private final Relaxation relaxation;
  private final Budget budget;
  private final int threads;
  private final Set<List<Integer>> clusters = new LinkedHashSet<>();

  Planner(Instance<?> instance, Relaxation relaxation, Budget budget) {
    this.instance = instance;
    graph = instance.graph();
    this.relaxation = relaxation;
    this.budget = budget;
    threads = budget.run().threads();
  }

  /** The degree-2 rung, which everything starts from. */
  Optional<Rung> first() {
    Strength strength = relaxation == Relaxation.THETA ? Strength.THETA : Strength.SCHRIJVER;
    return isAffordable(whole(strength), 3, budget.seconds())
        ? Optional.of(Rung.of(strength, graph))
        : Optional.empty();
  }

  /** The degree-2 block with more clusters, if the last solution violates any new ones. */
  Optional<Rung> moreClusters(double[] vertexMoments) {
    if (relaxation != Relaxation.AUTO || !clusters.addAll(instance.clusters(vertexMoments))) {
      return Optional.empty();
    }
    Rung rung = Rung.of(Strength.SCHRIJVER, graph).with("clusters", clusters, graph);
    return ifAffordable(new Step(Cost.of(rung.orders(), threads), last -> rung), budget.seconds())
        .map(step -> rung);
  }

  /** The cheapest rung, other than more clusters, that is stronger than this one. */
  Optional<Step> cheapest(Rung last) {
    return cheapest(last, budget.seconds());
  }

  /** The whole moment matrix, if that is wanted and is not this rung. */
  Optional<Step> full(Rung last) {
    return full(last, budget.seconds());
  }

  /** Whether more time would pay for a rung after this one, or for the first. */
  boolean lacksOnlyTime(Optional<Rung> last) {
    return last.map(rung -> cheapest(rung, Double.POSITIVE_INFINITY).isPresent())
        .orElseGet(() -> isAffordable(whole(Strength.SCHRIJVER), 0, Double.POSITIVE_INFINITY));
  }

  private Optional<Step> cheapest(Rung last, double seconds) {
    boolean belowStars = !last.stars() && last.pairCount(graph) == 0;
    if (relaxation != Relaxation.AUTO || last.isFull()) {
      return belowStars && relaxation == Relaxation.STAR
          ? ifAffordable(whole(Strength.STAR), seconds)
          : full(last, seconds);
    }
    Supplier<Optional<Step>> pairs = () -> selection(last, seconds).or(() -> full(last, seconds));
    Supplier<Optional<Step>> stars =
        () -> belowStars ? ifAffordable(whole(Strength.STAR), seconds) : Optional.empty();
    boolean crowded = instance.solutions().edgeCount() > CROWDED * graph.edgeCount();
    return crowded ? pairs.get().or(stars) : stars.get().or(pairs);
  }

  private Optional<Step> full(Rung last, double seconds) {
    return relaxation.strength() == Strength.FULL && !last.isFull()
        ? ifAffordable(whole(Strength.FULL), seconds)
        : Optional.empty();
  }

  private Step whole(Strength strength) {
    double[] orders = Rung.orders(strength, graph);
    return strength == Strength.STAR
        ? new Step(
            withClusters(orders), last -> Rung.of(strength, graph).with("star", clusters, graph))
        : new Step(Cost.of(orders, threads), last -> Rung.of(strength, graph));
  }

  /** One block with half as many pairs again, or as many of those as are affordable. */
  private Optional<Step> selection(Rung last, double seconds) {
    if (instance.pairsNeedStars() && !last.stars()) {
      return Optional.empty();
    }
    long edges = graph.edgeCount();
    long before = last.pairCount(graph);
    long wanted =
        (long) Math.max(1.5 * before, instance.solutions().edgeCount() + EXTRA_PAIRS * edges);
    long fewest = Math.max(graph.vertexCount() / 2, before + before / 5);
    for (long count = wanted;
        count <= MOST_PAIRS * edges && count > fewest;
        count = count * 4 / 5) {
      long pairs = count;
      // Few pairs are weaker than the stars, so those stay.
      boolean few = pairs < EXTRA_PAIRS * edges;
      Strength base =
          last.stars() && (few || instance.pairsNeedStars()) ? Strength.STAR : Strength.SCHRIJVER;
      double[] orders = Rung.orders(base, graph);
      orders[0] += (double) pairs;
      Step step =
          new Step(
              withClusters(orders),
              few && !last.stars(),
              outcome -> selectedRung(pairs, base, outcome));
      if (isAffordable(step, 2 * FEWEST_ITERATIONS, seconds)) {
        return Optional.of(step);
      }
    }
    return Optional.empty();
  }

  /** The edges of the best solutions first, and then those that carry the most weight. */
  private Rung selectedRung(long count, Strength base, Attempt.Outcome last) {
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
    Rung below = Rung.of(base, graph);
    List<long[]> blocks = new ArrayList<>(below.blocks());
    blocks.set(0, Rung.withPairs(graph, pairs));
    return new Rung("pairs", Strength.FULL, false, below.stars(), blocks)
        .with("pairs", clusters, graph);
  }

  private Cost withClusters(double[] orders) {
    DoubleStream more =
        clusters.stream().mapToDouble(cluster -> Rung.inside(cluster, graph).length);
    return Cost.of(DoubleStream.concat(Arrays.stream(orders), more).toArray(), threads);
  }

  private Optional<Step> ifAffordable(Step step, double seconds) {
    int iterations = relaxation == Relaxation.AUTO ? FEWEST_ITERATIONS : FEWEST_ITERATIONS / 4;
    return isAffordable(step, iterations, seconds) ? Optional.of(step) : Optional.empty();
  }

  private boolean isAffordable(Step step, int iterations, double seconds) {
    return graph.vertexCount() < Sets.VERTEX_LIMIT
        && step.cost.seconds(iterations) < seconds
        && step.cost.memory().fits();
  }
}
