package dev.quartic.symmetry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import dev.quartic.model.NamedGraphs;
import dev.quartic.run.Run;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SymmetryTest {
  @Example
  void findsTheAffineGroupOfAPaleyGraphAndItsTranslations() {
    Symmetry symmetry = find(NamedGraphs.paley(101));
    assertThat(symmetry.order()).isEqualTo(101 * 50);
    assertThat(symmetry.shifts().orders()).containsExactly(101);
    assertThat(symmetry.shifts().characterClasses(symmetry.generators()).leaders()).hasSize(3);
  }

  @Example
  void findsTheTranslationsOfACube() {
    Symmetry symmetry = find(Graph.of(128, (u, v) -> Integer.bitCount(u ^ v) == 1));
    assertThat(symmetry.order()).isEqualTo(128 * 5040);
    assertThat(symmetry.shifts().orders()).hasSize(7).containsOnly(2);
    assertThat(symmetry.shifts().characterClasses(symmetry.generators()).leaders()).hasSize(8);
  }

  @Example
  void countsAWreathProduct() {
    assertThat(find(SymmetricGraphs.pentagons(4)).order()).isEqualTo(10_000 * 24);
  }

  @Example
  void findsNothingInARandomGraph() {
    assertThat(find(TestGraphs.random(200, 0.5, 1)).isTrivial()).isTrue();
  }

  @Property(tries = 100, seed = "1")
  void findsOnlyAutomorphisms(
      @ForAll @IntRange(min = 2, max = 9) int length,
      @ForAll @IntRange(min = 1, max = 3) int rings,
      @ForAll long seed) {
    Graph graph = SymmetricGraphs.rotating(length, rings, rings - 1, 0.5, seed);
    int n = graph.vertexCount();
    try (Run run = Run.unlimited(1, seed)) {
      Symmetry symmetry = Symmetry.of(graph, run);
      Stream<int[]> shifts =
          IntStream.range(0, symmetry.shifts().size()).mapToObj(symmetry.shifts()::element);
      assertThat(Stream.concat(symmetry.generators().stream(), shifts))
          .allMatch(p ->
              IntStream.range(0, n * n)
                  .allMatch(
                      k -> graph.adjacent(k / n, k % n) == graph.adjacent(p[k / n], p[k % n])));
      assertThat(symmetry.order()).isGreaterThanOrEqualTo(length);
    }
  }

  private static Symmetry find(Graph graph) {
    try (Run run = Run.unlimited(1, 0)) {
      return Symmetry.of(SymmetricGraphs.shuffled(graph, 1), run);
    }
  }
}
