package dev.quartic.sweep;

import static dev.quartic.sweep.Parameter.K;
import static dev.quartic.sweep.Parameter.K_OVER_SQRT_N;
import static dev.quartic.sweep.Parameter.MU;
import static dev.quartic.sweep.Parameter.N;
import static dev.quartic.sweep.Parameter.P;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quartic.run.InvalidInputException;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
  private static final Grid PLANTED =
      Grid.of(Model.PLANTED).vary(N, 100).vary(K, 10).methods("amp");

  @Test
  void readsListsAndRanges() {
    assertThat(Ranges.parse(N, "7, 10:20:5 1e3;2..4,8-9,"))
        .containsExactly(7., 10., 15., 20., 1000., 2., 3., 4., 8., 9.);
    assertThat(Ranges.parse(N, "100:1000:x2")).containsExactly(100., 200., 400., 800.);
    assertThat(Ranges.parse(P, "1e-2,0.1:0.3:0.1")).containsExactly(0.01, 0.1, 0.2, 0.3);
  }

  @Property(tries = 200, seed = "8")
  void aDecimalRangeGivesTheValuesThatOneWouldType(
      @ForAll @IntRange(max = 500) int first,
      @ForAll @IntRange(min = 1, max = 99) int step,
      @ForAll @IntRange(min = 1, max = 40) int steps) {
    List<Double> typed =
        IntStream.rangeClosed(0, steps).mapToObj(i -> (first + i * step) / 100.0).toList();
    assertThat(Ranges.parse(MU, typed.getFirst() + ":" + typed.getLast() + ":" + step / 100.0))
        .isEqualTo(typed);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", "ten", "1,000", "2.5", "-3", "50:10", "10:5:50", "5:10:50", "1:9:0", "1:9:x1",
        "1:9:0.5", "1:1e9", "20x5", "1e999"
      })
  void refusesWhatIsNotAListOfSizes(String text) {
    assertThatThrownBy(() -> PLANTED.vary(K, text)).isInstanceOf(InvalidInputException.class);
  }

  @Test
  void refusesSenselessGrids() {
    assertThatThrownBy(PLANTED.vary(MU, 2)::series).hasMessageContaining("takes no --mu");
    assertThatThrownBy(PLANTED.vary(K, 101)::series).hasMessageContaining("k exceeds n");
    assertThatThrownBy(PLANTED.methods("amp", "las")::series)
        .hasMessageContaining("las does not suit");
    assertThatThrownBy(Grid.of(Model.PLANTED).vary(N, 9).methods("amp")::series)
        .hasMessageContaining("needs --k");
    assertThatThrownBy(() -> PLANTED.methods("spectra")).hasMessageContaining("spectral");
  }

  @Test
  void kCanFollowTheRootOfN() {
    Grid grid =
        Grid.of(Model.PLANTED).vary(N, 100, 400).vary(K_OVER_SQRT_N, 0.5, 0.52, 1).methods("amp");
    assertThat(grid.series())
        .extracting(series -> series.point().k())
        .containsExactly(5, 10, 10, 20);
  }

  /** The value is from a sweep of format version 1, which must keep resuming. */
  @Test
  void seedsNeverChange() {
    Point point = PLANTED.vary(N, 1000).vary(K, 20).series().getFirst().point();
    assertThat(point.seed(9, 1)).isEqualTo(263646794323172L);
  }
}
