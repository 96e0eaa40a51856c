package dev.quartic;

import java.util.List;

/**
 * A clique that has been checked against its graph.
 *
 * @param vertices the members in increasing order, numbered from 0
 * @param labels their names, in the same order
 * @param status why the search ended
 * @param log10PValue the base-10 logarithm of a bound on the probability that G(n,p), with this
 *     graph's order and density, has a clique so large
 */
public record FoundClique(
    List<Integer> vertices, List<String> labels, Status status, double log10PValue) {
  /** Why a search ended. Only the first says anything about larger cliques. */
  public enum Status {
    /** No clique is larger. */
    OPTIMAL,
    /** The clique has at least the size that was asked for. */
    SIZE_REACHED,
    /** A method that proves nothing ran to its end. */
    FINISHED,
    /** The time ran out. */
    TIME_LIMIT,
    /** The caller stopped the search. */
    CANCELLED
  }

  /** The number of vertices. */
  public int size() {
    return vertices.size();
  }

  /** Whether it is established that no clique is larger. */
  public boolean optimal() {
    return status == Status.OPTIMAL;
  }
}
