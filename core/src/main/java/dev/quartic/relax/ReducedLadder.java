package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.proof.Checker;
import dev.quartic.proof.Proof;
import dev.quartic.proof.Reduction;
import dev.quartic.proof.RejectedException;
import dev.quartic.run.Run;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;

/**
 * Proves the clique number of a large sparse graph: a reduction first, then the ladder on what is
 * left. A reduction says nothing of Val(G;4), so that is bounded by a colouring of the whole graph.
 */
public final class ReducedLadder {
  /**
   * Two checked bounds.
   *
   * @param whole the interval around Val(G;4), with the proof about what the reduction leaves
   * @param sizeBound the bound on the clique number that the reduction and that proof give
   */
  public record Result(CliqueLadder.Result whole, Reduction reduction, BigDecimal sizeBound) {}

  private ReducedLadder() {}

  /** Smaller or denser graphs go to the ladder whole, which then bounds Val(G;4) as well. */
  public static boolean suits(Graph graph) {
    return graph.vertexCount() > 300 && graph.density() < 0.2;
  }

  public static Result prove(
      Graph graph, int[] clique, double tolerance, Run run, Consumer<Progress> listener) {
    CliqueInstance instance = new CliqueInstance(graph, clique);
    Enclosure<Proof> coloured =
        new Enclosure<>(
            instance, Goal.proof(tolerance), instance.colouringProof(run), "colouring", run);
    CliqueLadder.Result plain =
        new CliqueLadder.Result(
            coloured.lower(),
            coloured.upper(),
            instance.clique(),
            Status.PROVED,
            coloured.rung(),
            coloured.proof(),
            new double[0]);
    if (coloured.verdict().isPresent()) {
      return new Result(plain, Reduction.NONE, plain.upper());
    }
    Reduction reduction;
    try (Run part = run.part(run.remainingSeconds() / 2)) {
      reduction = Reducer.reduce(graph, clique.length, part);
    }
    if (run.shouldStop()) {
      return new Result(
          plain.with(run.isCancelled() ? Status.CANCELLED : Status.TIME_LIMIT),
          Reduction.NONE,
          plain.upper());
    }
    int[] left = left(graph, reduction);
    Goal goal = new Goal(tolerance, best -> Math.max(best, clique.length) + 1);
    int[] kept =
        Arrays.stream(clique)
            .map(v -> Arrays.binarySearch(left, v))
            .filter(at -> at >= 0)
            .toArray();
    CliqueLadder.Result rest =
        CliqueLadder.enclose(graph.induced(left), kept, Relaxation.AUTO, goal, run, listener);
    int[] best =
        rest.clique().length > clique.length
            ? Arrays.stream(rest.clique()).map(at -> left[at]).toArray()
            : plain.clique();
    BigDecimal lower = rest.lower().max(plain.lower());
    if (rest.upper().compareTo(plain.upper()) >= 0) {
      return new Result(
          new CliqueLadder.Result(
              lower,
              plain.upper(),
              best,
              rest.status(),
              plain.rung(),
              plain.proof(),
              new double[0]),
          Reduction.NONE,
          plain.upper());
    }
    String rung = left.length == 0 ? "reduction" : "reduction, then " + rest.rung();
    return new Result(
        new CliqueLadder.Result(
            lower, plain.upper(), best, rest.status(), rung, rest.proof(), new double[0]),
        reduction,
        check(graph, reduction, rest.proof(), run)
            .setScale(plain.upper().scale(), RoundingMode.CEILING));
  }

  private static int[] left(Graph graph, Reduction reduction) {
    BitSet left = new BitSet();
    left.set(0, graph.vertexCount());
    Arrays.stream(reduction.removed()).forEach(left::clear);
    return left.stream().toArray();
  }

  private static BigDecimal check(Graph graph, Reduction reduction, Proof proof, Run run) {
    try (Run unlimited = Run.unlimited(run.threads(), run.seed())) {
      return Checker.bound(graph, reduction, proof, unlimited);
    } catch (RejectedException e) {
      throw new IllegalStateException("the reduction is unsound", e);
    }
  }
}
