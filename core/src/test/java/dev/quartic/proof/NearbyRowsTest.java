package dev.quartic.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.graph.Graph;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NearbyRowsTest {
  @Test
  void listsEveryRowThatFormsACliqueOnce() {
    SplittableRandom random = new SplittableRandom(1);
    Graph graph = Graph.of(100, (u, v) -> random.nextDouble() < 0.1);
    int[][] rows =
        IntStream.range(0, 400)
            .mapToObj(i -> random.ints(i % 3, 0, 100).toArray())
            .toArray(int[][]::new);
    NearbyRows nearby = new NearbyRows(rows, graph);
    for (int a = 0; a < rows.length; a++) {
      int[] own = rows[a];
      int[] joinable =
          IntStream.range(0, rows.length)
              .filter(b ->
                  graph.isClique(
                      IntStream.concat(IntStream.of(own), IntStream.of(rows[b]))
                          .distinct()
                          .toArray()))
              .toArray();
      assertThat(IntStream.of(nearby.of(a)).boxed().toList())
          .doesNotHaveDuplicates()
          .containsAll(IntStream.of(joinable).boxed().toList());
    }
    assertThat(nearby.of(1).length).isLessThan(rows.length);
  }
}
