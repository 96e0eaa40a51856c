package dev.quartic.symmetry;

import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A group of automorphisms of a graph, not always all of them.
 *
 * @param order about how many elements it has
 * @param shifts an abelian subgroup, whose characters split invariant matrices into blocks
 */
public record Symmetry(List<int[]> generators, double order, AbelianGroup shifts) {
  /** Larger graphs are not searched, and no abelian subgroup is larger. */
  public static final int MOST_VERTICES = 4096;

  /** Each generator costs a pass over the cliques, and a few random elements generate as much. */
  private static final int MOST_GENERATORS = 12;

  private static final int NORMALISER_DRAWS = 200;
  private static final double MOST_STEPS = 1e9;

  /** The identity alone. */
  public static Symmetry none(int vertexCount) {
    return new Symmetry(List.of(), 1, AbelianGroup.trivial(vertexCount));
  }

  /**
   * Searches for about as long as ten eigendecompositions of the graph's order would take. On a
   * graph whose degrees soon tell its vertices apart, it takes a few passes over the edges.
   */
  public static Symmetry of(Graph graph, Run run) {
    double n = graph.vertexCount();
    if (n < 2 || n > MOST_VERTICES) {
      return none(graph.vertexCount());
    }
    AutomorphismSearch search =
        new AutomorphismSearch(graph, Math.min(MOST_STEPS, 0.4 * n * n * n + 500 * n * n), run);
    if (search.generators().isEmpty()) {
      return none(graph.vertexCount());
    }
    RandomElements random = new RandomElements(search.generators(), run.seed());
    List<int[]> generators =
        new ArrayList<>(
            search.generators().size() <= MOST_GENERATORS
                ? search.generators()
                : Stream.generate(random::next).limit(MOST_GENERATORS).toList());
    AbelianGroup shifts = AbelianSearch.find(generators, random, run);
    if (!generators.stream().allMatch(g -> shifts.characterImages(g).isPresent())) {
      // Only elements that normalise the subgroup can show two of its blocks to be alike.
      Stream.generate(random::next)
          .limit(NORMALISER_DRAWS)
          .filter(g -> shifts.characterImages(g).isPresent())
          .limit(4)
          .forEach(generators::add);
    }
    return new Symmetry(generators, search.order(), shifts);
  }

  public boolean isTrivial() {
    return generators.isEmpty();
  }

  /** The least vertex of each orbit. */
  public int[] vertexLeaders() {
    Partition orbits = new Partition(shifts.element(0).length);
    generators.forEach(orbits::mergeImages);
    Stream.of(shifts.basis()).forEach(orbits::mergeImages);
    return orbits.leaders();
  }
}
