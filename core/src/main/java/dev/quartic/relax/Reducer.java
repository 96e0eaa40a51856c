package dev.quartic.relax;

import dev.quartic.graph.Colouring;
import dev.quartic.graph.Cores;
import dev.quartic.graph.Graph;
import dev.quartic.proof.Reduction;
import dev.quartic.proof.Reduction.Branch;
import dev.quartic.run.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Removes the vertices that are easily shown to lie in no clique above a given size: those with few
 * neighbours left, and those whose neighbours need few colours, after a little branching.
 */
final class Reducer {
  /** A vertex that needs more colourings than this is left for the relaxation. */
  private static final int COLOURINGS_PER_VERTEX = 2000;

  /** Once this much work has been wasted on such vertices, only one colouring is tried for each. */
  private static final int MOST_WASTED = 20 * COLOURINGS_PER_VERTEX;

  private final Graph graph;
  private final Run run;
  private int allowance;

  private Reducer(Graph graph, Run run) {
    this.graph = graph;
    this.run = run;
  }

  static Reduction reduce(Graph graph, int size, Run run) {
    Reducer reducer = new Reducer(graph, run);
    boolean[] gone = new boolean[graph.vertexCount()];
    IntStream.Builder removed = IntStream.builder();
    List<Branch> branches = new ArrayList<>();
    long wasted = 0;
    for (int vertex : run.shouldStop() ? new int[0] : Cores.of(graph).order()) {
      int[] neighbours = remaining(graph.neighbours(vertex), gone);
      if (neighbours.length >= size) {
        reducer.allowance = wasted < MOST_WASTED ? COLOURINGS_PER_VERTEX : 1;
        Optional<Branch> branch = reducer.branch(vertex, neighbours, size - 1);
        if (branch.isEmpty()) {
          wasted += COLOURINGS_PER_VERTEX - reducer.allowance;
          continue;
        }
        branches.add(branch.get());
      }
      gone[vertex] = true;
      removed.add(vertex);
    }
    return new Reduction(removed.build().toArray(), branches);
  }

  private static int[] remaining(int[] vertices, boolean[] gone) {
    int count = 0;
    for (int vertex : vertices) {
      vertices[count] = vertex;
      count += gone[vertex] ? 0 : 1;
    }
    return Arrays.copyOf(vertices, count);
  }

  /**
   * Shows that these neighbours hold no clique above the size, removing those with late colours.
   */
  private Optional<Branch> branch(int vertex, int[] neighbours, int size) {
    if (allowance-- <= 0 || size <= 0 || run.shouldStop()) {
      return Optional.empty();
    }
    Graph inner =
        Graph.of(neighbours.length, (i, j) -> graph.adjacent(neighbours[i], neighbours[j]));
    int[] colours = Colouring.of(inner);
    int[] late = IntStream.range(0, colours.length).filter(i -> colours[i] >= size).toArray();
    List<Branch> branches = new ArrayList<>();
    for (int i : late) {
      int[] left =
          Arrays.stream(inner.neighbours(i))
              .filter(j -> j > i || colours[j] < size)
              .map(j -> neighbours[j])
              .toArray();
      if (left.length >= size) {
        Optional<Branch> branch = branch(neighbours[i], left, size - 1);
        if (branch.isEmpty()) {
          return branch;
        }
        branches.add(branch.get());
      }
    }
    Reduction reduction =
        new Reduction(Arrays.stream(late).map(i -> neighbours[i]).toArray(), branches);
    return Optional.of(
        new Branch(
            vertex, reduction, Arrays.stream(colours).filter(colour -> colour < size).toArray()));
  }
}
