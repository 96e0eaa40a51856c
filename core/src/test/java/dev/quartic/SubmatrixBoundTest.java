package dev.quartic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.quartic.SubmatrixTest.Decision;
import dev.quartic.SubmatrixTest.Kind;
import dev.quartic.detect.ThresholdedWitness;
import dev.quartic.matrix.Table;
import dev.quartic.model.HiddenSubmatrix;
import dev.quartic.model.RandomTables;
import dev.quartic.relax.Progress;
import dev.quartic.relax.Status;
import dev.quartic.submatrix.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The certified bound, and the tests that rest on it. */
class SubmatrixBoundTest {
  /** Any bound must hold, so a hard instance need not hold up the suite. */
  private static final Duration BRIEF = Duration.ofMillis(200);

  enum Entries {
    GAUSSIAN,
    NEGATIVE,
    TINY,
    HUGE,
    MIXED_SCALES,
    OFFSET,
    TIES_AND_GAPS;

    DoubleSupplier draw(SplittableRandom random) {
      return () ->
          switch (this) {
            case GAUSSIAN -> random.nextGaussian();
            case NEGATIVE -> -1 - random.nextExponential();
            case TINY -> 1e-6 * random.nextGaussian();
            case HUGE -> 1e6 * random.nextGaussian();
            case MIXED_SCALES -> (random.nextInt(4) == 0 ? 1e6 : 1e-6) * random.nextGaussian();
            case OFFSET -> 1e6 + random.nextGaussian();
            case TIES_AND_GAPS -> random.nextInt(5) == 0 ? Double.NaN : random.nextInt(-2, 3);
          };
    }
  }

  /** Brute force adds in double precision, so it may itself be high by this much. */
  private static void assertEncloses(SubmatrixBound.Result result, double best) {
    double rounding = 1e-14 * Math.abs(best);
    assertThat(result.upper().doubleValue()).isGreaterThanOrEqualTo(best - rounding);
    assertThat(result.block().sum()).isLessThanOrEqualTo(best + rounding);
    assertThat(result.lower()).isLessThanOrEqualTo(result.upper());
  }

  @Property(tries = 70, seed = "1")
  void principalBoundsAreNeverBelowBruteForce(
      @ForAll long seed, @ForAll Entries entries, @ForAll @IntRange(min = 2, max = 7) int k) {
    SplittableRandom random = new SplittableRandom(seed);
    Table table = SmallTables.symmetric(k + random.nextInt(6), entries.draw(random));
    assertEncloses(
        SubmatrixBound.of(table, k).threads(1).timeLimit(BRIEF).solve(),
        SmallTables.bestPrincipal(table, k));
  }

  @Property(tries = 70, seed = "2")
  void rectangularBoundsAreNeverBelowBruteForce(
      @ForAll long seed,
      @ForAll Entries entries,
      @ForAll @IntRange(min = 1, max = 4) int k,
      @ForAll @IntRange(min = 1, max = 3) int l) {
    SplittableRandom random = new SplittableRandom(seed);
    Table table =
        Table.of(
            SmallTables.cells(k + random.nextInt(4), l + random.nextInt(4), entries.draw(random)));
    assertEncloses(
        SubmatrixBound.of(table, k, l).threads(1).timeLimit(BRIEF).solve(),
        SmallTables.bestRectangle(table, k, l));
  }

  @Test
  void theBoundIsTightOnSmallNoiseAtEveryScale() {
    for (Entries entries : new Entries[] {Entries.GAUSSIAN, Entries.TINY, Entries.HUGE}) {
      Table table = SmallTables.symmetric(14, entries.draw(new SplittableRandom(3)));
      double best = SmallTables.bestPrincipal(table, 4);
      SubmatrixBound.Result result = SubmatrixBound.of(table, 4).threads(1).solve();
      assertThat(result.status()).isEqualTo(Status.CONVERGED);
      assertThat(result.upper().doubleValue()).isBetween(best, best * 1.0002);
    }
  }

  /** The stars leave 0.3% open on this table, and its second-best block is nearly as good. */
  @Test
  void aNearTieClosesOnSomePairsInFewIterations() {
    Table table = RandomTables.symmetric(40, 0, 0, 2).table();
    List<Progress> steps = new ArrayList<>();
    SubmatrixBound.Result result =
        SubmatrixBound.of(table, 10).threads(1).onProgress(steps::add).solve();
    assertThat(result.status()).isEqualTo(Status.CONVERGED);
    assertThat(result.rung()).isEqualTo("pairs");
    assertThat(steps).hasSizeLessThan(700);
  }

  @Test
  void theRelaxationsWeightsFindAPlantedBlock() {
    HiddenSubmatrix square = RandomTables.symmetric(30, 6, 2.5, 4);
    HiddenSubmatrix wide = RandomTables.rectangular(16, 12, 5, 4, 3, 4);
    assertThat(sos(SubmatrixFind.of(square.table()).size(6)).rows())
        .isEqualTo(IntStream.of(square.rows()).boxed().toList());
    assertThat(sos(SubmatrixFind.of(wide.table())).columns())
        .isEqualTo(IntStream.of(wide.columns()).boxed().toList());
  }

  private static Submatrix sos(SubmatrixFind search) {
    return search.method(Method.SOS).threads(1).solve().blocks().getFirst().submatrix();
  }

  @Property(tries = 100, seed = "5")
  void theCombinatorialTestRangesOverEverySmallerSize(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 8) int k, @ForAll boolean above) {
    SplittableRandom random = new SplittableRandom(seed);
    Table table = SmallTables.symmetric(10, () -> random.nextGaussian() - 0.3);
    double best =
        IntStream.rangeClosed(2, k)
            .mapToDouble(j -> SmallTables.bestPrincipal(table, j))
            .max()
            .orElseThrow();
    double mu = best * (above ? 1.000001 : 0.999999) / (k * (k - 1) / 4.0);
    assertThat(SubmatrixTest.of(table, k, mu).kind(Kind.COMBINATORIAL).decide().decision())
        .isEqualTo(above ? Decision.RULED_OUT : Decision.ACCEPTED);
  }

  @Test
  void thePrintedTestAcceptsNoiseThatTheDefaultRulesOut() {
    Table noise = RandomTables.symmetric(60, 0, 0, 6).table();
    Table planted = RandomTables.symmetric(60, 3, 7, 6).table();
    SubmatrixTest.Result printed =
        SubmatrixTest.of(noise, 3, 7)
            .kind(Kind.PRINTED)
            .thresholdShare(1 / 6.0)
            .threads(1)
            .decide();
    assertThat(printed.decision()).isEqualTo(Decision.ACCEPTED);
    assertThat(printed.found()).isFalse();
    SubmatrixTest.Result strong = SubmatrixTest.of(noise, 3, 7).threads(1).decide();
    assertThat(strong.threshold()).isCloseTo(printed.threshold(), within(1e-12));
    assertThat(strong.decision()).isEqualTo(Decision.RULED_OUT);
    assertThat(SubmatrixTest.of(planted, 3, 7).threads(1).decide().found()).isTrue();
    assertThat(SubmatrixTest.of(noise, 3, 40).kind(Kind.PRINTED).threads(1).decide().decision())
        .isEqualTo(Decision.RULED_OUT);
  }

  @Test
  void theWitnessIsScaledToTheSizeAndLiesBelowTheRelaxation() {
    Table noise = RandomTables.symmetric(80, 0, 0, 7).table();
    SubmatrixTest.Result small =
        SubmatrixTest.of(noise, 2, 0.1).kind(Kind.WITNESS).level(0).threads(1).decide();
    ThresholdedWitness scaled = small.witness().orElseThrow();
    ThresholdedWitness whole =
        SubmatrixTest.of(noise, 20, 9).kind(Kind.WITNESS).level(0).decide().witness().orElseThrow();
    assertThat(small.decision()).isEqualTo(Decision.ACCEPTED);
    assertThat(whole.scale()).isOne();
    assertThat(scaled.scale() * scaled.witness().value()).isCloseTo(2, within(1e-9));
    // The mean of the paper's (18): α₂·C(n,2)·φ(λ).
    double expected = whole.witness().alpha().a2() * 3160 / Math.sqrt(2 * Math.PI);
    assertThat(whole.objective()).isCloseTo(expected, within(0.15 * expected));
    SubmatrixTest.Result relaxed =
        SubmatrixTest.of(noise, 2, 40).kind(Kind.PRINTED).threads(1).decide();
    assertThat(scaled.objective()).isLessThan(relaxed.bound().orElseThrow().upper().doubleValue());
  }
}
