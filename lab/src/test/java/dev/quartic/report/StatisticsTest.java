package dev.quartic.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.quartic.sweep.Model;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StatisticsTest {
  /** Two examples of Newcombe (1998). */
  @Test
  void wilsonIntervalsMatchPublishedOnes() {
    assertThat(Estimate.rate(81, 263).low()).isCloseTo(0.2553, within(5e-5));
    assertThat(Estimate.rate(81, 263).high()).isCloseTo(0.3662, within(5e-5));
    assertThat(Estimate.rate(0, 20).low()).isZero();
    assertThat(Estimate.rate(0, 20).high()).isCloseTo(0.1611, within(5e-5));
  }

  @Property(tries = 200, seed = "8")
  void theEndsOfAWilsonIntervalAreWhereTheScoreTestJustRejects(
      @ForAll @IntRange(min = 1, max = 500) int successes,
      @ForAll @IntRange(min = 1, max = 500) int failures) {
    Estimate rate = Estimate.rate(successes, (long) successes + failures);
    for (double end : new double[] {rate.low(), rate.high()}) {
      double score =
          Math.abs(rate.value() - end) / Math.sqrt(end * (1 - end) / (successes + failures));
      assertThat(score).isCloseTo(1.959964, within(1e-5));
    }
  }

  @Test
  void theIntervalOfAnExponentUsuallyHoldsTheTruth() {
    Random random = new Random(8);
    int covered = 0;
    double widths = 0;
    for (int repeat = 0; repeat < 400; repeat++) {
      SortedMap<Double, Estimate> measured = new TreeMap<>();
      for (double n : new double[] {10, 20, 40, 80, 160}) {
        double truth = 3 * Math.pow(n, 1.5);
        measured.put(
            n,
            Estimate.mean(
                DoubleStream.generate(() -> truth * (1 + 0.1 * random.nextGaussian()))
                    .limit(10)
                    .toArray()));
      }
      Estimate exponent = PowerLaw.fit(measured).orElseThrow().exponent();
      covered += covers(exponent, 1.5) ? 1 : 0;
      widths += exponent.high() - exponent.low();
    }
    assertThat(covered).isGreaterThanOrEqualTo(376);
    assertThat(widths / 400).isLessThan(0.12);
  }

  @Test
  void theIntervalOfAHalfWayPointUsuallyHoldsTheTruth() {
    Random random = new Random(8);
    int covered = 0;
    for (int repeat = 0; repeat < 400; repeat++) {
      List<HalfWay.Count> counts = new ArrayList<>();
      for (int k = 15; k <= 60; k += 5) {
        double rate = 1 / (1 + Math.pow(k / 28.0, -9));
        counts.add(new HalfWay.Count(k, random.doubles(30).filter(u -> u < rate).count(), 30));
      }
      covered += covers(HalfWay.of(counts).orElseThrow(), 28) ? 1 : 0;
    }
    assertThat(covered).isBetween(368, 394);
  }

  @Test
  void aJumpIsPlacedInItsGapAndALevelCurveNowhere() {
    Estimate jump =
        HalfWay.of(List.of(new HalfWay.Count(10, 0, 50), new HalfWay.Count(40, 50, 50)))
            .orElseThrow();
    assertThat(jump.value()).isCloseTo(20, within(1e-3));
    assertThat(jump.high()).isGreaterThan(25);
    assertThat(HalfWay.of(List.of(new HalfWay.Count(10, 0, 50), new HalfWay.Count(40, 20, 50))))
        .isEmpty();
  }

  @Test
  void thresholdsLieWhereTheoryPutsThem() {
    Point graph = new Point(Model.PLANTED, Map.of(Parameter.N, 1000.0, Parameter.P, 0.2));
    assertThat(crossing(Threshold.SPECTRAL, graph)).isCloseTo(Math.sqrt(250), within(1e-4));
    assertThat(crossing(Threshold.MESSAGE_PASSING, graph))
        .isCloseTo(Math.sqrt(250 / Math.E), within(1e-4));
    // G(1000, 1/2) expects 17 cliques of 15 vertices, and 0.03 of 16.
    assertThat(crossing(Threshold.INFORMATION, graph.with(Parameter.P, 0.5))).isBetween(15.0, 16.0);
    Point table = new Point(Model.GAUSSIAN, Map.of(Parameter.N, 400.0, Parameter.MU, 0.5));
    assertThat(crossing(Threshold.SPECTRAL, table)).isCloseTo(40, within(1e-4));
  }

  private static boolean covers(Estimate estimate, double truth) {
    return estimate.low() <= truth && truth <= estimate.high();
  }

  private static double crossing(Threshold threshold, Point point) {
    return threshold.crossing(k -> point.with(Parameter.K, k), 0.01, 300);
  }
}
