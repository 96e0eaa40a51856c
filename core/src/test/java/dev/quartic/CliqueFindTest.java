package dev.quartic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.FoundClique.Status;
import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import dev.quartic.model.NamedGraphs;
import dev.quartic.model.PlantedClique;
import dev.quartic.model.RandomGraphs;
import dev.quartic.search.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CliqueFindTest {
  @ParameterizedTest
  @EnumSource
  void everyMethodRecoversAClearCliqueAtAnyDensity(Method method) {
    assertRecovers(method, RandomGraphs.plantedClique(80, 0.1, 12, 1));
    assertRecovers(method, RandomGraphs.plantedClique(70, 0.5, 22, 2));
    assertRecovers(method, RandomGraphs.plantedClique(60, 0.75, 32, 3));
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "EXACT", "DEGREE", "SPECTRAL", "FEIGE_RON", "AMP", "METROPOLIS"})
  void sparseGraphsNeedNoMatrix(Method method) {
    assertRecovers(method, RandomGraphs.plantedClique(5000, 0.001, 15, 1));
  }

  @ParameterizedTest
  @EnumSource
  void tinyGraphsGiveCliquesAndNoFalseClaims(Method method) {
    for (int seed = 0; seed < 40; seed++) {
      Graph graph = TestGraphs.random(seed % 8, seed % 5 / 4.0, seed);
      CliqueFind search = CliqueFind.of(graph).method(method);
      if (seed % 3 == 0 && graph.vertexCount() > 0) {
        search.size(graph.vertexCount());
      }
      FoundClique found = search.solve();
      int largest = TestGraphs.cliqueNumber(graph);
      assertThat(found.size()).isBetween(found.optimal() ? largest : 1, largest);
    }
  }

  /** Branch and bound alone is hopeless on so many hard parts. */
  @Test
  void clusterBlocksProveAJoin() {
    FoundClique found =
        CliqueFind.of(TestGraphs.groetzschJoin(20)).timeLimit(Duration.ofMinutes(4)).solve();
    assertThat(found.size()).isEqualTo(40);
    assertThat(found.optimal()).isTrue();
  }

  @Test
  void tinyGraphsAreSolvedExactly() {
    for (int seed = 0; seed < 300; seed++) {
      Graph graph = TestGraphs.random(2 + seed % 24, (1 + seed % 19) / 20.0, seed);
      FoundClique found = CliqueFind.of(graph).solve();
      assertThat(found.optimal()).isTrue();
      assertThat(found.size()).isEqualTo(TestGraphs.cliqueNumber(graph));
    }
  }

  @Test
  void messagePassingBeatsTheSpectralThreshold() {
    int byMessages = 0;
    int byEigenvector = 0;
    for (int seed = 0; seed < 20; seed++) {
      CliqueFind search = CliqueFind.of(RandomGraphs.plantedClique(1000, 0.5, 27, seed).graph());
      byMessages += search.size(27).method(Method.AMP).solve().size() / 27;
      byEigenvector += search.method(Method.SPECTRAL).solve().size() / 27;
    }
    assertThat(byMessages).isGreaterThan(12);
    assertThat(byEigenvector).isLessThan(6);
  }

  @Test
  void relaxationsProveWhatTheyFindWhenTheyAreTight() {
    Graph graph = RandomGraphs.plantedClique(70, 0.5, 16, 1).graph();
    assertThat(CliqueFind.of(graph).method(Method.THETA).solve().optimal()).isTrue();
    assertThat(CliqueFind.of(graph).method(Method.SOS).solve().optimal()).isTrue();
    // Theta is above 4 here, and the clique number is 3.
    assertThat(CliqueFind.of(NamedGraphs.paley(17)).method(Method.THETA).solve().optimal())
        .isFalse();
  }

  @Test
  void saysWhyItStopped() {
    Graph hard = RandomGraphs.gnp(1000, 0.9, 1);
    assertThat(CliqueFind.of(hard).size(40).solve().status()).isEqualTo(Status.SIZE_REACHED);
    assertThat(CliqueFind.of(hard).method(Method.DEGREE).solve().status())
        .isEqualTo(Status.FINISHED);
    assertThat(CliqueFind.of(hard).cancelWhen(() -> true).solve().status())
        .isEqualTo(Status.CANCELLED);
    assertThat(CliqueFind.of(hard).timeLimit(Duration.ofMillis(500)).solve().status())
        .isEqualTo(Status.TIME_LIMIT);
  }

  @Test
  void nuclearBeginsNoStepThatWouldOutlastTheLimit() {
    PlantedClique instance = RandomGraphs.plantedClique(4000, 0.5, 300, 1);
    FoundClique found =
        CliqueFind.of(instance.graph())
            .method(Method.NUCLEAR)
            .timeLimit(Duration.ofSeconds(2))
            .solve();
    assertThat(found.status()).isEqualTo(Status.TIME_LIMIT);
    assertThat(found.size()).isEqualTo(300);
  }

  /** Cliques are matchings of 24 points. Colourings need 22 colours, and theta is exactly 12. */
  @Test
  void theBoundProvesWhatBranchingCannot() {
    Graph graph = NamedGraphs.johnson(24, 2, 4);
    FoundClique found = CliqueFind.of(graph).solve();
    assertThat(found.optimal()).isTrue();
    assertThat(found.size()).isEqualTo(12);
  }

  @Test
  void reportsEachLargerClique() {
    List<Integer> sizes = new CopyOnWriteArrayList<>();
    FoundClique found = CliqueFind.of(RandomGraphs.gnp(150, 0.6, 1)).onGrowth(sizes::add).solve();
    assertThat(sizes).isSorted().doesNotHaveDuplicates().endsWith(found.size());
  }

  private static void assertRecovers(Method method, PlantedClique instance) {
    List<Integer> planted = Arrays.stream(instance.planted()).boxed().toList();
    CliqueFind search = CliqueFind.of(instance.graph()).method(method);
    assertThat(search.solve().vertices()).containsAll(planted);
    assertThat(search.size(planted.size()).solve().vertices()).containsAll(planted);
  }
}
