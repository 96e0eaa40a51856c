package dev.quartic.search;

/**
 * The cliques that extend some chosen vertices by candidates, each adjacent to all the chosen.
 *
 * @param candidates a set of vertices of the graph
 * @param chosen vertices of the whole graph
 * @param keepOrder whether the graph's order is to be kept, and not renewed by degree further down
 */
@SuppressWarnings("ArrayRecordComponent")
record Subproblem(BitGraph graph, long[] candidates, int[] chosen, boolean keepOrder) {
  static Subproblem whole(BitGraph graph, boolean keepOrder) {
    return new Subproblem(graph, graph.all(), new int[0], keepOrder);
  }
}
