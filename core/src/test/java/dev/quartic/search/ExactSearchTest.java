package dev.quartic.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import dev.quartic.model.RandomGraphs;
import dev.quartic.run.Run;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Branch and bound alone: with local search beside it, pruning too much would go unseen. */
class ExactSearchTest {
  @Property(tries = 400, seed = "1")
  void noCliqueBeyondTheBoundAvoidsTheBranches(
      @ForAll @IntRange(min = 30, max = 85) int percent,
      @ForAll @IntRange(max = 2) int slack,
      @ForAll long seed) {
    Graph graph = TestGraphs.random(128, percent / 100.0, seed);
    int[] members = new SplittableRandom(seed).ints(0, 128).distinct().limit(28).toArray();
    long[] candidates = new long[2];
    IntStream.of(members).forEach(v -> Bits.set(candidates, v));
    int bound = TestGraphs.cliqueNumber(graph.induced(members)) - slack;
    for (Pruner pruner : new Pruner[] {new NarrowPruner(), new WidePruner()}) {
      long[] branches = new long[2];
      pruner.selectBranches(BitGraph.of(graph), candidates, bound, branches);
      int[] covered = IntStream.of(members).filter(v -> !Bits.get(branches, v)).toArray();
      assertThat(TestGraphs.cliqueNumber(graph.induced(covered))).isLessThanOrEqualTo(bound);
    }
  }

  /** The clique number of a join is the sum of those of its parts, which brute force can find. */
  @Property(tries = 30, seed = "2")
  void solvesJoinsOnTwoThreadsInEitherOrder(
      @ForAll @IntRange(min = 1, max = 2) int parts, @ForAll boolean reorder, @ForAll long seed) {
    Graph part = TestGraphs.random(280 / parts / parts, 0.25, seed);
    Graph graph =
        Graph.of(
            part.vertexCount() * parts,
            (u, v) -> u % parts != v % parts || part.adjacent(u / parts, v / parts));
    try (Run run = Run.unlimited(2, seed)) {
      BitGraph matrix = Orders.byCores(graph);
      Incumbent best = new Incumbent();
      ExactSearch search =
          new ExactSearch(
              Subproblem.whole(reorder ? Orders.byStableSets(matrix, run) : matrix, reorder), best);
      search.advance(run);
      assertThat(search.isFinished()).isTrue();
      assertThat(best.clique())
          .hasSize(parts * TestGraphs.cliqueNumber(part))
          .matches(graph::isClique);
    }
  }

  @Property(tries = 20, seed = "3")
  void pausesLoseNoWork(@ForAll long seed) {
    Graph graph = RandomGraphs.plantedClique(150, 0.35, 8, seed).graph();
    Incumbent best = new Incumbent();
    ExactSearch search = new ExactSearch(Subproblem.whole(BitGraph.of(graph), false), best);
    int slices = 0;
    try (Run run = Run.unlimited(1, seed)) {
      for (; !search.isFinished(); slices++) {
        search.advance(1, run);
      }
    }
    assertThat(slices).isGreaterThan(1);
    assertThat(best.clique()).hasSize(TestGraphs.cliqueNumber(graph)).matches(graph::isClique);
  }

  @Property(tries = 40, seed = "4")
  void solvesNetworksVertexByVertex(
      @ForAll @IntRange(min = 1, max = 25) int percent, @ForAll long seed) {
    Graph graph = TestGraphs.random(250, percent / 100.0, seed);
    Incumbent best = new Incumbent();
    try (Run run = Run.unlimited(2, seed)) {
      ExactSearch search = new ExactSearch(new Network(graph, best, run), best);
      search.advance(run);
      assertThat(search.isFinished()).isTrue();
    }
    assertThat(best.clique()).hasSize(TestGraphs.cliqueNumber(graph)).matches(graph::isClique);
  }

  @Property(tries = 60, seed = "6")
  void dominationKeepsTheCliqueNumber(@ForAll long seed) {
    Graph graph = TestGraphs.random(22, 0.88, seed);
    try (Run run = Run.unlimited(1, seed)) {
      int[] kept = Domination.reduce(BitGraph.of(graph), run).ids;
      assertThat(kept).hasSizeLessThan(22);
      assertThat(TestGraphs.cliqueNumber(graph.induced(kept)))
          .isEqualTo(TestGraphs.cliqueNumber(graph));
    }
  }

  @Property(tries = 40, seed = "5")
  void subgraphsKeepTheirEdges(@ForAll @IntRange(min = 1, max = 300) int kept, @ForAll long seed) {
    Graph graph = TestGraphs.random(300, 0.5, seed);
    int[] shuffled = new SplittableRandom(seed).ints(0, 300).distinct().limit(kept).toArray();
    long[] set = new long[Bits.words(300)];
    IntStream.of(shuffled).forEach(v -> Bits.set(set, v));
    BitGraph whole = BitGraph.of(graph);
    assertThat(whole.induced(shuffled).bits).isEqualTo(BitGraph.of(graph.induced(shuffled)).bits);
    assertThat(whole.induced(set).bits)
        .isEqualTo(BitGraph.of(graph.induced(Bits.members(set))).bits);
  }
}
