package dev.quartic.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import dev.quartic.model.NamedGraphs;
import dev.quartic.model.PlantedClique;
import dev.quartic.model.RandomGraphs;
import dev.quartic.run.Run;
import java.time.Duration;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CliqueSearchTest {
  @Property(tries = 100, seed = "1")
  void agreesWithBruteForce(
      @ForAll @IntRange(max = 90) int n,
      @ForAll @IntRange(max = 60) int percent,
      @ForAll long seed) {
    Graph graph = TestGraphs.random(n, percent / 100.0, seed);
    assertSolves(graph, TestGraphs.cliqueNumber(graph));
  }

  @Test
  void doesNotListTheManyLargestCliquesOfAMultipartiteGraph() {
    assertSolves(Graph.of(600, (u, v) -> u % 200 != v % 200), 200);
  }

  @Test
  void findsKnownCliqueNumbers() {
    assertSolves(NamedGraphs.paley(401), 9);
    assertSolves(Graph.of(256, (u, v) -> Integer.bitCount(u ^ v) >= 4), 16);
    assertSolves(TestGraphs.cycle(301).complement(), 150);
  }

  @Test
  void findsACliqueOutsideTheInnermostCoreOfASparseGraph() {
    // A complete bipartite graph holds the highest cores, and no triangle.
    Graph graph =
        Graph.of(3000, (u, v) -> v < 100 ? u % 2 != v % 2 : u >= 2995 || (u >= 100 && v == u + 1));
    assertSolves(graph, 5);
  }

  @Test
  void guessingFindsACliqueThatMessagePassingAloneMisses() {
    PlantedClique instance = RandomGraphs.plantedClique(3000, 0.5, 30, 1);
    try (Run run = Run.unlimited(2, 1)) {
      assertThat(Finder.find(Method.AMP, instance.graph(), 30, _ -> {}, run).clique())
          .hasSizeLessThan(20);
      Incumbent best = new Incumbent();
      assertThat(new GuessingSearch(instance.graph(), 0, best, run).advance(run)).isFalse();
      assertThat(best.clique()).isEqualTo(instance.planted());
    }
  }

  @Test
  void aCancelledSearchStillReturnsACliqueAndClaimsNothing() {
    for (Graph graph :
        new Graph[] {RandomGraphs.gnp(400, 0.9, 1), RandomGraphs.gnp(3000, 0.03, 1)}) {
      try (Run run = Run.start(2, 1, Duration.ZERO, () -> true)) {
        CliqueSearch.Result result = CliqueSearch.find(graph, run);
        assertThat(result.optimal()).isFalse();
        assertThat(result.clique()).hasSizeGreaterThan(1).matches(graph::isClique);
      }
    }
  }

  private static void assertSolves(Graph graph, int cliqueNumber) {
    try (Run run = Run.unlimited(2, 1)) {
      CliqueSearch.Result result = CliqueSearch.find(graph, run);
      assertThat(result.optimal()).isTrue();
      assertThat(result.clique()).hasSize(cliqueNumber).isSorted().matches(graph::isClique);
    }
  }
}
