package dev.quartic.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraphModelsTest {
  @Property(tries = 30, seed = "1")
  void plantsACliqueInTheGraphOfTheSameSeed(
      @ForAll @IntRange(min = 1, max = 140) int n, @ForAll boolean dense, @ForAll long seed) {
    double p = dense ? 0.3 : 0.02;
    Graph noise = RandomGraphs.gnp(n, p, seed);
    PlantedClique model = RandomGraphs.plantedClique(n, p, n / 3, seed);
    assertThat(model.planted()).hasSize(n / 3).isSorted().doesNotHaveDuplicates();
    Graph expected =
        Graph.of(
            n,
            (u, v) ->
                noise.adjacent(u, v)
                    || Math.min(
                            Arrays.binarySearch(model.planted(), u),
                            Arrays.binarySearch(model.planted(), v))
                        >= 0);
    for (int v = 0; v < n; v++) {
      assertThat(model.graph().neighbours(v)).isEqualTo(expected.neighbours(v));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.004, 0.03, 0.04, 0.3, 0.5, 0.97})
  void degreesAreBinomial(double p) {
    int n = 3000;
    Graph graph = RandomGraphs.gnp(n, p, 7);
    double pairs = n * (n - 1.0) / 2;
    assertThat(graph.density()).isCloseTo(p, within(4 * Math.sqrt(p * (1 - p) / pairs)));
    double variance = 0;
    for (int v = 0; v < n; v++) {
      variance += Math.pow(graph.degree(v) - (n - 1) * p, 2) / n;
    }
    assertThat(variance / ((n - 1) * p * (1 - p))).isCloseTo(1, within(0.12));
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 9, 13, 25, 49, 61, 81, 125})
  void paleyGraphsAreStronglyRegular(int q) {
    Graph graph = NamedGraphs.paley(q);
    for (int u = 0; u < q; u++) {
      assertThat(graph.degree(u)).isEqualTo((q - 1) / 2);
      for (int v = 0; v < u; v++) {
        int other = v;
        assertThat(Arrays.stream(graph.neighbours(u)).filter(w -> graph.adjacent(w, other)).count())
            .isEqualTo((q - 1) / 4 - (graph.adjacent(u, v) ? 1 : 0));
      }
    }
  }

  @Test
  void codesMatchTheDimacsInstances() {
    assertThat(NamedGraphs.hamming(6, 4).edgeCount()).isEqualTo(704);
    assertThat(NamedGraphs.hamming(8, 4).edgeCount()).isEqualTo(20864);
    assertThat(NamedGraphs.johnson(16, 2, 4).edgeCount()).isEqualTo(5460);
    assertThat(NamedGraphs.johnson(8, 4, 4).edgeCount()).isEqualTo(1855);
    assertThat(TestGraphs.cliqueNumber(NamedGraphs.johnson(8, 2, 4))).isEqualTo(4);
  }

  @Test
  void refusesImpossibleParameters() {
    assertThatThrownBy(() -> RandomGraphs.plantedClique(5, 0.5, 6, 1))
        .hasMessageContaining("n = 5");
    assertThatThrownBy(() -> RandomGraphs.gnp(5, 1, 1)).hasMessageContaining("between 0 and 1");
    assertThatThrownBy(() -> RandomGraphs.gnp(90_000_000, 0.5, 1)).hasMessageContaining("memory");
    assertThatThrownBy(() -> NamedGraphs.paley(21)).hasMessageContaining("prime power");
    assertThatThrownBy(() -> NamedGraphs.paley(7)).hasMessageContaining("1 modulo 4");
    assertThatThrownBy(() -> NamedGraphs.hamming(40, 2)).hasMessageContaining("limit");
  }
}
