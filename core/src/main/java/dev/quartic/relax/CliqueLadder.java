package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.proof.Proof;
import dev.quartic.proof.Strength;
import dev.quartic.run.Memory;
import dev.quartic.run.Names;
import dev.quartic.run.Run;
import dev.quartic.symmetry.Symmetry;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.function.Consumer;

/** Encloses a relaxation of the largest-clique problem. */
public final class CliqueLadder {
  /**
   * A rigorous interval, with the proof of its upper end.
   *
   * @param clique the given clique, or a larger one that the relaxation revealed
   * @param rung the blocks that gave the upper bound
   * @param vertexWeights each vertex's moment in the last solution; empty if no rung ran
   */
  @SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
  public record Result(
      BigDecimal lower,
      BigDecimal upper,
      int[] clique,
      Status status,
      String rung,
      Proof proof,
      double[] vertexWeights) {
    Result with(Status other) {
      return new Result(lower, upper, clique, other, rung, proof, vertexWeights);
    }
  }

  /** A guess at the solver's time is worth no longer a search for symmetry. */
  private static final Duration GLANCE = Duration.ofMillis(300);

  /** Every image of a largest clique is another, so in a symmetric graph one turns up sooner. */
  private static final double SYMMETRIC_SEARCH = 0.25;

  private CliqueLadder() {}

  /** Refuses a forced relaxation that cannot fit, with the size that it needs. */
  public static void requireMemory(Graph graph, Relaxation relaxation, int threads) {
    if (relaxation == Relaxation.AUTO) {
      return;
    }
    Memory whole = Cost.of(Rung.orders(relaxation.strength(), graph), threads).memory();
    if (!whole.fits()
        && reducedSeconds(graph, relaxation, threads, Duration.ZERO) == Double.POSITIVE_INFINITY) {
      whole.require("the " + Names.of(relaxation.strength()) + " relaxation of this graph");
    }
  }

  /** Roughly how long the usual solve takes, for deciding how long to search for a clique. */
  public static double usualSeconds(Graph graph, Relaxation relaxation, int threads) {
    Strength strength = relaxation == Relaxation.AUTO ? Strength.STAR : relaxation.strength();
    double whole = Cost.of(Rung.orders(strength, graph), threads).seconds(Ladder.USUAL_ITERATIONS);
    if (whole < 1) {
      return whole;
    }
    return Math.min(whole, SYMMETRIC_SEARCH * reducedSeconds(graph, relaxation, threads, GLANCE));
  }

  /** Works until the goal is met or the run stops, starting from a known clique. */
  public static Result enclose(
      Graph graph,
      int[] clique,
      Relaxation relaxation,
      Goal goal,
      Run run,
      Consumer<Progress> listener) {
    CliqueInstance instance = new CliqueInstance(graph, clique);
    Enclosure<Proof> enclosure =
        new Enclosure<>(instance, goal, instance.colouringProof(run), "colouring", run);
    OrbitLadder reduced =
        new OrbitLadder(graph, relaxation, enclosure, goal.tolerance(), run, listener);
    reduced.climb(seconds ->
        new Ladder<>(instance, relaxation, enclosure, new Budget(run, seconds), listener)
            .betOnly());
    Ladder<Proof> ladder = new Ladder<>(instance, relaxation, enclosure, Budget.of(run), listener);
    Status status = ladder.climb();
    return new Result(
        enclosure.lower(),
        enclosure.upper(),
        instance.clique(),
        status,
        enclosure.rung(),
        enclosure.proof(),
        ladder.vertexMoments().length > 0 ? ladder.vertexMoments() : reduced.vertexMoments());
  }

  /** The predicted time with the symmetry that a search finds, or infinity if that does not fit. */
  private static double reducedSeconds(
      Graph graph, Relaxation relaxation, int threads, Duration limit) {
    try (Run search = Run.start(1, 0, limit, () -> false)) {
      Symmetry symmetry = Symmetry.of(graph, search);
      return symmetry.isTrivial()
          ? Double.POSITIVE_INFINITY
          : OrbitCost.seconds(OrbitCost.guess(graph, relaxation.strength(), symmetry, threads));
    }
  }
}
