package dev.quartic;

import dev.quartic.graph.Graph;
import dev.quartic.relax.Goal;
import dev.quartic.relax.Progress;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.Status;
import dev.quartic.run.Computation;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Run;
import dev.quartic.search.CliqueSearch;
import java.util.function.Consumer;

/**
 * Tests for a clique of k vertices by the degree-4 relaxation: test (9) of Deshpande and Montanari
 * (2015). It accepts when Val(G;4) ≥ c·k. Their strict inequality would not be sound at c = 1,
 * since a planted clique can leave the value at exactly k.
 *
 * {@snippet :
 * CliqueTest.Result result = CliqueTest.of(graph, 12).decide();
 * }
 */
public final class CliqueTest extends Computation<CliqueTest> {
  /** Where the value lies. */
  public enum Decision {
    /** At or above the threshold, or within the tolerance of it. A k-clique need not exist. */
    ACCEPTED,
    /** Below the threshold, so the certificate proves that there is no k-clique. */
    RULED_OUT,
    /** The time or the memory ran out while the interval still held the threshold. */
    UNDECIDED
  }

  /**
   * The decision, and the interval, clique and certificate behind it.
   *
   * @param threshold c·k
   * @param found whether the clique in hand has at least k vertices
   */
  public record Result(
      Decision decision, double threshold, boolean found, CliqueBound.Result bound) {}

  private final Graph graph;
  private final int size;
  private double share = 1;
  private double tolerance = 1e-4;
  private Consumer<Progress> listener = progress -> {};

  private CliqueTest(Graph graph, int size) {
    super(DEFAULT_TIME_LIMIT);
    this.graph = graph;
    this.size = size;
  }

  /** Tests this graph for a clique of this many vertices. */
  public static CliqueTest of(Graph graph, int size) {
    if (size < 1 || size > graph.vertexCount()) {
      throw new InvalidInputException(
          "the clique's size must be between 1 and n = " + graph.vertexCount() + ", not " + size);
    }
    return new CliqueTest(graph, size);
  }

  /** The paper's c, the threshold as a share of k. The default is 1, the most that is sound. */
  public CliqueTest thresholdShare(double value) {
    if (!(value > 0 && value <= 1)) {
      throw new InvalidInputException("c must be above 0 and at most 1, not " + value);
    }
    share = value;
    return this;
  }

  /** Accepts once an interval of this relative width holds the threshold. The default is 1e-4. */
  public CliqueTest tolerance(double value) {
    tolerance = value;
    return this;
  }

  /** Reports each iteration, on the calling thread. */
  public CliqueTest onProgress(Consumer<Progress> value) {
    listener = value;
    return this;
  }

  /** Works until the certified interval settles the test, the time is up or it is cancelled. */
  public Result decide() {
    double threshold = share * size;
    Goal goal = Goal.decision(tolerance, threshold);
    try (Run run = start()) {
      CliqueBound.Result bound =
          CliqueBound.of(graph).onProgress(listener).enclose(graph, search(run), goal, run);
      Decision decision;
      if (bound.upper().doubleValue() < threshold) {
        decision = Decision.RULED_OUT;
      } else if (bound.lower().doubleValue() >= threshold || bound.status() == Status.CONVERGED) {
        decision = Decision.ACCEPTED;
      } else {
        decision = Decision.UNDECIDED;
      }
      return new Result(decision, threshold, bound.clique().size() >= size, bound);
    }
  }

  /** A clique of the size asked for settles the test, so the search ends there. */
  private CliqueSearch.Result search(Run run) {
    try (Run part = run.part(CliqueBound.searchSeconds(graph, Relaxation.AUTO, run))) {
      return CliqueSearch.find(graph, size, part);
    }
  }
}
