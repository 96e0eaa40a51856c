package dev.quartic.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import dev.quartic.run.Run;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CliqueSearchTest {
  @Property(tries = 100, seed = "1")
  void agreesWithBruteForce(
      @ForAll @IntRange(max = 90) int n,
      @ForAll @IntRange(max = 60) int percent,
      @ForAll long seed) {
    Graph graph = TestGraphs.random(n, percent / 100.0, seed);
    try (Run run = Run.unlimited(2, seed)) {
      CliqueSearch.Result result = CliqueSearch.find(graph, run);
      assertThat(result.optimal()).isTrue();
      assertThat(graph.isClique(result.clique())).isTrue();
      assertThat(result.clique()).hasSize(TestGraphs.cliqueNumber(graph));
    }
  }
}
