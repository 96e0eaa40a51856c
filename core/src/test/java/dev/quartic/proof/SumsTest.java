package dev.quartic.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import dev.quartic.run.Run;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SumsTest {
  @Property(tries = 30, seed = "1")
  void expansionMatchesBigIntegerArithmetic(@ForAll long seed, @ForAll boolean sparse) {
    SplittableRandom random = new SplittableRandom(seed);
    Graph graph = TestGraphs.random(30, sparse ? 0.08 : 0.7, seed);
    int[][] rows = new int[90][];
    long[][] factor = new long[rows.length][];
    for (int a = 0; a < rows.length; a++) {
      rows[a] = random.ints(random.nextInt(3), 0, 30).toArray();
      factor[a] =
          random.longs(random.nextInt(6), 1 - (1L << Square.BITS), 1L << Square.BITS).toArray();
    }
    Map<List<Integer>, BigInteger> expected = new HashMap<>();
    for (int a = 0; a < rows.length; a++) {
      for (int b = 0; b < rows.length; b++) {
        int[] union =
            IntStream.concat(IntStream.of(rows[a]), IntStream.of(rows[b]))
                .distinct()
                .sorted()
                .toArray();
        BigInteger product = BigInteger.ZERO;
        for (int k = 0; k < Math.min(factor[a].length, factor[b].length); k++) {
          product =
              product.add(
                  BigInteger.valueOf(factor[a][k]).multiply(BigInteger.valueOf(factor[b][k])));
        }
        if (graph.isClique(union) && graph.isClique(rows[a]) && graph.isClique(rows[b])) {
          expected.merge(IntStream.of(union).boxed().toList(), product, BigInteger::add);
        }
      }
    }
    Sums sums = new Sums();
    try (Run run = Run.unlimited(2, 0)) {
      Expansion.expand(List.of(new Square(rows, factor)), graph, sums, run);
    }
    Map<List<Integer>, BigInteger> actual = new HashMap<>();
    sums.forEach((set, sum) -> actual.put(IntStream.of(set).boxed().toList(), sum));
    assertThat(actual).isEqualTo(expected);
  }
}
