package dev.quartic.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GraphTest {
  @Property(tries = 20, seed = "1")
  void bothRepresentationsHoldExactlyTheEdgesAdded(@ForAll long seed, @ForAll boolean sparse) {
    int used = 70;
    SplittableRandom random = new SplittableRandom(seed);
    GraphBuilder builder = new GraphBuilder();
    List<TreeSet<Integer>> expected = Stream.generate(TreeSet<Integer>::new).limit(used).toList();
    for (int i = 0; i < 900; i++) {
      int u = random.nextInt(used);
      int v = random.nextInt(used);
      builder.addEdge(u, v);
      if (u != v) {
        expected.get(u).add(v);
        expected.get(v).add(u);
      }
    }
    Graph graph = builder.build(sparse ? 5000 : used);
    assertThat(graph instanceof SparseGraph).isEqualTo(sparse);
    assertThat(2 * graph.edgeCount()).isEqualTo(expected.stream().mapToInt(TreeSet::size).sum());
    for (int v = 0; v < used; v++) {
      int[] neighbours = expected.get(v).stream().mapToInt(Integer::intValue).toArray();
      assertThat(graph.neighbours(v)).isEqualTo(neighbours);
      assertThat(Bits.members(graph.neighbourBits(v))).isEqualTo(neighbours);
      assertThat(graph.degreeIn(v, graph.neighbourBits(0)))
          .isEqualTo(Arrays.stream(neighbours).filter(u -> graph.adjacent(0, u)).count());
      assertThat(graph.adjacent(v, 3)).isEqualTo(expected.get(v).contains(3));
    }
  }

  @Property(tries = 20, seed = "2")
  void complementFlipsEveryPair(@ForAll @IntRange(max = 130) int n, @ForAll long seed) {
    Graph graph = TestGraphs.random(n, 0.3, seed);
    Graph complement = graph.complement();
    assertThat(graph.edgeCount() + complement.edgeCount()).isEqualTo(n * (n - 1L) / 2);
    for (int v = 0; v < n; v++) {
      assertThat(complement.adjacent(0, v)).isEqualTo(v != 0 && !graph.adjacent(0, v));
    }
  }

  @Example
  void inducedSubgraphKeepsLabels() {
    Graph path = TestGraphs.cycle(5).induced(new int[] {4, 0, 1});
    assertThat(path.labels(path.neighbours(1))).containsExactly("5", "2");
    assertThat(path.edgeCount()).isEqualTo(2);
  }
}
