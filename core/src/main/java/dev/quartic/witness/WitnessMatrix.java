package dev.quartic.witness;

import dev.quartic.graph.Graph;

/** The paper's three matrices. H is PSD exactly when N is, and then so is M. */
public enum WitnessMatrix {
  /** The moment matrix: α_|A∪B| where A∪B is a clique. Its rows are the cliques of size 0 to 2. */
  M,
  /** M without the conditions inside A and inside B. Its rows are all sets of size 0 to 2. */
  N,
  /** N[A,B] − α_|A|·α_|B| on the sets of size 1 and 2: a Schur complement of N. */
  H;

  /** The number of rows on this graph. */
  public long order(Graph graph) {
    return (this == H ? 0L : 1L) + graph.vertexCount() + pairCount(graph);
  }

  long pairCount(Graph graph) {
    return this == M ? graph.edgeCount() : graph.vertexCount() * (graph.vertexCount() - 1L) / 2;
  }
}
