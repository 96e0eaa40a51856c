package dev.quartic.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CoresAndColouringTest {
  @Property(tries = 60, seed = "1")
  void eachRemovedVertexHasTheLeastRemainingDegree(
      @ForAll @IntRange(max = 70) int n,
      @ForAll @IntRange(max = 100) int percent,
      @ForAll long seed) {
    Graph graph = TestGraphs.random(n, percent / 100.0, seed);
    Cores cores = Cores.of(graph);
    int[] order = cores.order();
    int core = 0;
    for (int i = 0; i < n; i++) {
      Graph rest = graph.induced(Arrays.copyOfRange(order, i, n));
      int least = IntStream.range(0, n - i).map(rest::degree).min().orElseThrow();
      core = Math.max(core, least);
      assertThat(rest.degree(0)).isEqualTo(least);
      assertThat(cores.core(order[i])).isEqualTo(core);
      assertThat(cores.position(order[i])).isEqualTo(i);
    }
    assertThat(Cores.peelingOrder(graph, () -> true)).containsExactlyInAnyOrder(order);
  }

  @Test
  void colouringsAreProperAndLeaveNoGaps() {
    for (int n : new int[] {0, 1, 64, 130, 1100}) {
      Graph graph = TestGraphs.random(n, 0.3, n);
      int[] colours = Colouring.of(graph);
      for (int v = 0; v < n; v++) {
        assertThat(Arrays.stream(graph.neighbours(v)).map(u -> colours[u]).toArray())
            .doesNotContain(colours[v]);
      }
      assertThat(Arrays.stream(colours).distinct().count()).isEqualTo(Colouring.count(colours));
    }
  }

  @Test
  void cyclesGetTheirChromaticNumber() {
    assertThat(Colouring.count(Colouring.of(TestGraphs.cycle(100)))).isEqualTo(2);
    assertThat(Colouring.count(Colouring.of(TestGraphs.cycle(101)))).isEqualTo(3);
  }
}
