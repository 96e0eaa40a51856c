package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.proof.Proof;
import dev.quartic.proof.Strength;
import dev.quartic.run.Run;
import java.math.BigDecimal;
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
      double[] vertexWeights) {}

  private CliqueLadder() {}

  /** Refuses a forced relaxation that cannot fit, with the size that it needs. */
  public static void requireMemory(Graph graph, Relaxation relaxation, int threads) {
    if (relaxation != Relaxation.AUTO) {
      Cost.of(Rung.orders(relaxation.strength(), graph), threads)
          .memory()
          .require("the " + Rung.name(relaxation.strength()) + " relaxation of this graph");
    }
  }

  /** Roughly how long the usual solve takes, for deciding how long to search for a clique. */
  public static double usualSeconds(Graph graph, Relaxation relaxation, int threads) {
    Strength strength = relaxation == Relaxation.AUTO ? Strength.STAR : relaxation.strength();
    return Cost.of(Rung.orders(strength, graph), threads).seconds(Ladder.USUAL_ITERATIONS);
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
        new Enclosure<>(instance, goal, instance.colouringProof(), "colouring", run);
    Ladder<Proof> ladder = new Ladder<>(instance, relaxation, enclosure, run, listener);
    Status status = ladder.climb();
    return new Result(
        enclosure.lower(),
        enclosure.upper(),
        instance.clique(),
        status,
        enclosure.rung(),
        enclosure.proof(),
        ladder.vertexMoments());
  }
}
