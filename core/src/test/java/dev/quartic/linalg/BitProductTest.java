package dev.quartic.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BitProductTest {
  @Property(tries = 100, seed = "1")
  void agreesWithPlainSumsWhenUsedAgainAndAgain(
      @ForAll @IntRange(min = 1, max = 250) int n,
      @ForAll @IntRange(max = 100) int percent,
      @ForAll long seed) {
    Graph graph = TestGraphs.random(n, percent / 100.0, seed);
    BitProduct product =
        new BitProduct(IntStream.range(0, n).mapToObj(graph::neighbourBits).toArray(long[][]::new));
    for (int limit : new int[] {((1 << 28) - 1) / n, 1, 300}) {
      int[] x =
          new SplittableRandom(seed).ints(n, seed % 2 == 0 ? -limit : limit - 1, limit).toArray();
      int[] y = new int[n];
      product.multiply(x, y);
      int[] expected = new int[n];
      Arrays.setAll(expected, v -> Arrays.stream(graph.neighbours(v)).map(u -> x[u]).sum());
      assertThat(y).isEqualTo(expected);
    }
  }

  @Test
  void refusesSumsThatWouldOverflow() {
    BitProduct product = new BitProduct(new long[][] {{2}, {1}});
    assertThatThrownBy(() -> product.multiply(new int[] {1 << 27, -(1 << 27)}, new int[2]))
        .isInstanceOf(ArithmeticException.class);
  }
}
