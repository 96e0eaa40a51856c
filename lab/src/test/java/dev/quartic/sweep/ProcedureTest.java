package dev.quartic.sweep;

import static dev.quartic.sweep.Parameter.COLUMNS;
import static dev.quartic.sweep.Parameter.DISTANCE;
import static dev.quartic.sweep.Parameter.K;
import static dev.quartic.sweep.Parameter.L;
import static dev.quartic.sweep.Parameter.LENGTH;
import static dev.quartic.sweep.Parameter.MU;
import static dev.quartic.sweep.Parameter.N;
import static dev.quartic.sweep.Parameter.WEIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.quartic.graph.Graph;
import dev.quartic.model.PlantedClique;
import dev.quartic.model.RandomGraphs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProcedureTest {
  private static List<Trial> run(Grid grid) {
    List<Trial> trials = new ArrayList<>();
    for (Series series : grid.series()) {
      for (int number = 1; number <= grid.trials(); number++) {
        new Job(series.point(), number, List.of(series.procedure()))
            .run(Settings.DEFAULTS, () -> false, trials::add);
      }
    }
    return trials;
  }

  private static Outcome only(Grid grid) {
    return run(grid).getFirst().outcome();
  }

  @Test
  void everyMethodSucceedsOnAnObviousInstance() {
    List<Trial> trials = new ArrayList<>();
    trials.addAll(
        run(
            Grid.of(Model.PLANTED)
                .vary(N, 20)
                .vary(K, 14)
                .methods("finders", "tests", "bounds", "witnesses", "shapes")
                .trials(1)));
    Grid table = Grid.of(Model.GAUSSIAN).vary(N, 10).vary(K, 4).vary(MU, 20).trials(1);
    trials.addAll(
        run(table.methods("finders", "bounds", "test-sos", "test-combinatorial", "test-printed")));
    trials.addAll(
        run(table.vary(COLUMNS, 7).vary(L, 3).methods("finders", "bound-sos", "test-sos")));
    assertThat(trials)
        .hasSizeGreaterThan(80)
        .allSatisfy(trial -> {
          assertThat(trial.outcome().verdict()).as("%s", trial).isEqualTo(Verdict.DONE);
          assertThat(trial.outcome().success()).as("%s", trial).isTrue();
        });
  }

  @Test
  void nothingIsRecoveredOrAcceptedWithoutASignal() {
    assertThat(
            run(
                Grid.of(Model.GAUSSIAN)
                    .vary(N, 40)
                    .vary(K, 6)
                    .vary(MU, 0)
                    .methods("las")
                    .trials(5)))
        .noneMatch(trial -> trial.outcome().success());
    Grid nulls =
        Grid.of(Model.GNP, Model.NOISE)
            .vary(N, 14)
            .vary(K, 11)
            .vary(MU, 9)
            .methods("test-sos")
            .trials(2);
    assertThat(run(nulls))
        .hasSize(4)
        .allMatch(trial -> trial.outcome().success() && trial.outcome().value() == 0);
  }

  @Test
  void exactSearchIsJudgedAsBruteForceWould() {
    List<Trial> trials =
        run(Grid.of(Model.PLANTED).vary(N, 12).vary(K, 4).methods("exact").trials(25));
    for (Trial trial : trials) {
      PlantedClique drawn = RandomGraphs.plantedClique(12, 0.5, 4, trial.seed());
      int omega = largestClique(drawn.graph(), 0);
      int planted = Arrays.stream(drawn.planted()).map(v -> 1 << v).sum();
      assertThat(trial.outcome().value()).isEqualTo(omega);
      assertThat(trial.outcome().success())
          .isEqualTo(largestClique(drawn.graph(), planted) == omega);
    }
    assertThat(trials).extracting(trial -> trial.outcome().success()).contains(true, false);
  }

  private static int largestClique(Graph graph, int required) {
    return IntStream.range(0, 1 << 12)
        .filter(set -> (set & required) == required)
        .filter(set ->
            graph.isClique(IntStream.range(0, 12).filter(v -> ((set >> v) & 1) == 1).toArray()))
        .map(Integer::bitCount)
        .max()
        .orElseThrow();
  }

  @Test
  void classicalGraphsGiveTheirClosedForms() {
    Grid paley = Grid.of(Model.PALEY).vary(N, 13);
    Outcome theta = only(paley.methods("bound-theta"));
    assertThat(Math.sqrt(13)).isBetween(theta.value(), theta.upper());
    assertThat(theta.upper() - theta.value()).isLessThan(4e-4);
    assertThat(only(paley.methods("shape-g")).value()).isCloseTo(Math.sqrt(13) / 2, within(1e-5));
    // The extended Hamming code, and the Fano plane.
    assertThat(
            only(Grid.of(Model.HAMMING).vary(LENGTH, 8).vary(DISTANCE, 4).methods("exact")).value())
        .isEqualTo(16);
    Trial fano =
        run(Grid.of(Model.JOHNSON)
                .vary(LENGTH, 7)
                .vary(WEIGHT, 3)
                .vary(DISTANCE, 4)
                .methods("exact"))
            .getFirst();
    assertThat(fano.outcome().value()).isEqualTo(7);
    assertThat(fano.series().point().n()).isEqualTo(35);
  }
}
