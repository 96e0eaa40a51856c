package dev.quartic.search;

/**
 * Finds the few vertices on which a search must branch, by covering the others with a bound.
 *
 * <ol>
 *   <li>Fill as many colour classes as the bound allows, greedily (San Segundo and others 2011).
 *   <li>Fit in each leftover vertex that has one neighbour in some class, if that neighbour can
 *       move to another (Tomita and others 2010).
 *   <li>Cover each leftover vertex with which no clique meets every class, as shown by unit
 *       propagation (Li and Quan 2010). The classes that the contradiction needed pay for it.
 * </ol>
 *
 * <p>Covered vertices that are not adjacent may be paid for by the same classes. Those in any one
 * clique are adjacent, so each has its own class that the clique misses, and the bound holds.
 */
sealed interface Pruner permits NarrowPruner, WidePruner {
  /**
   * Overwrites {@code branches} with candidates without which no clique among the candidates has
   * more than {@code bound} vertices.
   */
  void selectBranches(BitGraph graph, long[] candidates, int bound, long[] branches);
}
