package dev.quartic;

import dev.quartic.FoundClique.Status;
import dev.quartic.detect.CliquePValue;
import dev.quartic.graph.Graph;
import dev.quartic.run.Computation;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Run;
import dev.quartic.search.CliqueSearch;
import dev.quartic.search.Finder;
import dev.quartic.search.Method;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The largest clique that can be found in a graph, and whether it could be chance.
 *
 * {@snippet :
 * FoundClique clique = CliqueFind.of(graph).timeLimit(Duration.ofSeconds(10)).solve();
 * }
 *
 * <p>For a stable set, search {@link Graph#complement}.
 */
public final class CliqueFind extends Computation<CliqueFind> {
  private final Graph graph;
  private Method method = Method.AUTO;
  private int size;
  private IntConsumer onGrowth = _ -> {};

  private CliqueFind(Graph graph) {
    super(DEFAULT_TIME_LIMIT);
    this.graph = graph;
  }

  /** Prepares a search of this graph. */
  public static CliqueFind of(Graph graph) {
    return new CliqueFind(graph);
  }

  /** How to search. The default is {@link Method#AUTO}. */
  public CliqueFind method(Method value) {
    method = value;
    return this;
  }

  /** The size of clique to look for. The search aims at it, and may stop once it has one. */
  public CliqueFind size(int value) {
    if (value < 1) {
      throw new InvalidInputException("the size must be at least 1, not " + value);
    }
    if (value > graph.vertexCount()) {
      throw new InvalidInputException(
          "the size is " + value + ", but the graph has only " + graph.vertexCount() + " vertices");
    }
    size = value;
    return this;
  }

  /** Reports the size of each new largest clique. Any thread may make the call. */
  public CliqueFind onGrowth(IntConsumer listener) {
    onGrowth = listener;
    return this;
  }

  /** Searches, and returns the best clique found also when the search is stopped early. */
  public FoundClique solve() {
    try (Run run = start()) {
      CliqueSearch.Result result = Finder.find(method, graph, size, onGrowth, run);
      int[] clique = result.clique();

      return new FoundClique(
          Arrays.stream(clique).boxed().toList(),
          graph.labels(clique),
          status(result, run),
          CliquePValue.log10(graph.vertexCount(), graph.density(), clique.length));
    }
  }

  private Status status(CliqueSearch.Result result, Run run) {
    if (result.optimal()) {
      return Status.OPTIMAL;
    } else if (size > 0 && result.clique().length >= size) {
      return Status.SIZE_REACHED;
    } else if (run.isCancelled()) {
      return Status.CANCELLED;
    }
    return result.cutShort() ? Status.TIME_LIMIT : Status.FINISHED;
  }
}
