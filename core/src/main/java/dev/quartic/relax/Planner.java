package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.proof.Strength;
import dev.quartic.run.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Chooses the next blocks, among those that fit the memory and the time left. */
final class Planner {
  /** A rung that is priced but not yet built, since its rows depend on the solution before it. */
  record Step(Cost cost, Function<Attempt.Outcome, Rung> build) {}

  /** With time for fewer iterations, a rung would not overtake the one before it. */
  private static final int FEWEST_ITERATIONS = 40;

  /** The first selection adds this share of all edges to those of the best solutions. */
  private static final double EXTRA_PAIRS = 0.2;

  /** Past this share of the edges, selecting saves too little. */
  private static final double MOST_PAIRS = 0.75;

  private final Instance<?> instance;
  private final Graph graph;
  private final Relaxation relaxation;
  private final Run run;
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

  /** The cheapest rung that is stronger than this one. */
  Optional<Step> cheapest(Rung last) {
    if (last.strength().compareTo(Strength.STAR) < 0
        && (relaxation == Relaxation.STAR || relaxation == Relaxation.AUTO)) {
      return ifAffordable(whole(Strength.STAR));
    }
    if (relaxation == Relaxation.AUTO && !last.isFull()) {
      return selection(last.blocks().getFirst().length - 1L - graph.vertexCount())
          .or(() -> full(last));
    }
    return full(last);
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
        Cost.of(Rung.orders(strength, graph), run.threads()), last -> Rung.of(strength, graph));
  }

  /** One block with half as many pairs again, or as many of those as are affordable. */
  private Optional<Step> selection(long before) {
    long[] edges = Rung.edges(graph);
    long used =
        Arrays.stream(edges).filter(edge -> instance.solutions().containing(edge) > 0).count();
    long wanted = (long) Math.max(1.5 * before, used + EXTRA_PAIRS * edges.length);
    for (long count = wanted;
        count <= MOST_PAIRS * edges.length && count > 1.2 * before;
        count = count * 4 / 5) {
      int pairs = (int) count;
      // Few pairs are weaker than the stars, so those stay.
      boolean withStars = pairs < EXTRA_PAIRS * edges.length;
      DoubleStream stars =
          withStars ? Arrays.stream(Rung.orders(Strength.STAR, graph)) : DoubleStream.empty();
      double[] orders =
          DoubleStream.concat(DoubleStream.of(1.0 + graph.vertexCount() + pairs), stars).toArray();
      Step step =
          new Step(
              Cost.of(orders, run.threads()), last -> selectedRung(edges, pairs, withStars, last));
      if (isAffordable(step, 2 * FEWEST_ITERATIONS)) {
        return Optional.of(step);
      }
    }
    return Optional.empty();
  }

  /** The edges of the best solutions first, and then those that carry the most weight. */
  private Rung selectedRung(long[] edges, int count, boolean withStars, Attempt.Outcome last) {
    Solutions solutions = instance.solutions();
    long[] pairs =
        Arrays.stream(edges)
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
    return new Rung("pairs", Strength.FULL, false, blocks);
  }

  private boolean isAffordable(Step step, int iterations) {
    boolean fits = graph.vertexCount() < Sets.VERTEX_LIMIT && step.cost.memory().fits();
    obstacle = fits ? Status.TIME_LIMIT : Status.MEMORY_LIMIT;
    return fits && step.cost.seconds(iterations) < run.remainingSeconds();
  }
}
