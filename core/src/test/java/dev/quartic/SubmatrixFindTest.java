package dev.quartic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.quartic.FoundSubmatrices.Found;
import dev.quartic.detect.TableNull;
import dev.quartic.linalg.Vectors;
import dev.quartic.matrix.Table;
import dev.quartic.model.HiddenSubmatrix;
import dev.quartic.model.RandomTables;
import dev.quartic.submatrix.Method;
import dev.quartic.submatrix.Standardisation;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.numbers.combinatorics.LogBinomialCoefficient;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SubmatrixFindTest {
  private static Found first(SubmatrixFind search) {
    return search.threads(1).solve().blocks().getFirst();
  }

  private static List<Integer> list(int[] indices) {
    return Arrays.stream(indices).boxed().toList();
  }

  private static double score(double sum, int m, int n, int k, int l) {
    return -Math.log(NormalDistribution.of(0, 1).survivalProbability(sum / Math.sqrt(k * l)))
        - LogBinomialCoefficient.value(m, k)
        - LogBinomialCoefficient.value(n, l);
  }

  @Property(tries = 150, seed = "1")
  void exactSearchMatchesBruteForce(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 7) int k,
      @ForAll @IntRange(min = 1, max = 6) int l,
      @ForAll boolean ties) {
    SplittableRandom random = new SplittableRandom(seed);
    DoubleSupplier draw = () -> ties ? random.nextInt(3) : 5 + 2 * random.nextGaussian();
    Table square = SmallTables.symmetric(k + random.nextInt(6), draw);
    Found principal = first(SubmatrixFind.of(square).size(k).method(Method.EXACT).restarts(1));
    assertThat(principal.optimal()).isTrue();
    assertThat(principal.submatrix().sum())
        .isCloseTo(SmallTables.bestPrincipal(square, k), within(1e-4));
    Table table = Table.of(SmallTables.cells(8, 6, draw));
    Found rectangle = first(SubmatrixFind.of(table).size(k, l).method(Method.EXACT).restarts(1));
    assertThat(rectangle.submatrix().sum())
        .isCloseTo(SmallTables.bestRectangle(table, k, l), within(1e-4));
  }

  @Property(tries = 25, seed = "2")
  void theScoreChoosesTheSize(@ForAll long seed) {
    Table table = RandomTables.rectangular(7, 6, 3, 2, 2.5, seed).table();
    double best = Double.NEGATIVE_INFINITY;
    for (int k = 1; k <= 7; k++) {
      for (int l = 1; l <= 6; l++) {
        best = Math.max(best, score(SmallTables.bestRectangle(table, k, l), 7, 6, k, l));
      }
    }
    for (Method method : List.of(Method.AUTO, Method.EXACT)) {
      Found found = first(SubmatrixFind.of(table).standardise(Standardisation.NONE).method(method));
      assertThat(found.score()).isCloseTo(best, within(1e-4));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "LAS", "SPECTRAL", "AMP"})
  void recoversPlantedBlocksWithAndWithoutTheirSize(Method method) {
    HiddenSubmatrix wide = RandomTables.rectangular(300, 120, 25, 18, 2, 3);
    HiddenSubmatrix square = RandomTables.symmetric(200, 25, 1.8, 4);
    for (boolean sized : new boolean[] {true, false}) {
      SubmatrixFind one = SubmatrixFind.of(wide.table()).method(method);
      Found found = first(sized ? one.size(25, 18) : one);
      assertThat(found.submatrix().rows()).isEqualTo(list(wide.rows()));
      assertThat(found.submatrix().columns()).isEqualTo(list(wide.columns()));
      assertThat(found.log10PValue()).isLessThan(-50);
      SubmatrixFind other = SubmatrixFind.of(square.table()).method(method);
      assertThat(first(sized ? other.size(25) : other).submatrix().rows())
          .isEqualTo(list(square.rows()));
    }
  }

  @Test
  void messagePassingFindsBlocksTooFaintForTheEigenvector() {
    int recovered = 0;
    for (int seed = 1; seed <= 4; seed++) {
      // The eigenvector sees nothing below μ = √n / k = 1.05.
      HiddenSubmatrix hidden = RandomTables.symmetric(1000, 30, 0.85, seed);
      List<Integer> rows =
          first(SubmatrixFind.of(hidden.table()).method(Method.AMP)).submatrix().rows();
      recovered += rows.stream().filter(list(hidden.rows())::contains).count() >= 24 ? 1 : 0;
    }
    assertThat(recovered).isGreaterThanOrEqualTo(3);
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "ROWS", "BOTH", "RANKS", "GLOBAL"})
  void reportsInTheTablesUnitsDespiteGapsAndConstantRows(Standardisation how) {
    SplittableRandom random = new SplittableRandom(5);
    double[][] cells = SmallTables.cells(120, 80, () -> 1000 + 15 * random.nextGaussian());
    double sum = 0;
    for (int i = 10; i < 20; i++) {
      for (int j = 0; j < 12; j++) {
        cells[i][j] -= 60;
        sum += cells[i][j];
      }
    }
    sum -= cells[11][3];
    cells[11][3] = Double.NaN;
    Arrays.fill(cells[0], how == Standardisation.GLOBAL ? 1000 : 0);
    Arrays.fill(cells[2], 1000);
    Arrays.fill(cells[1], Double.NaN);
    FoundSubmatrices found = SubmatrixFind.of(Table.of(cells)).standardise(how).low(true).solve();
    Submatrix block = found.blocks().getFirst().submatrix();
    assertThat(block.rows()).isEqualTo(IntStream.range(10, 20).boxed().toList());
    assertThat(block.sum()).isCloseTo(sum, within(1e-6));
    assertThat(block.mean()).isCloseTo(sum / 119, within(1e-6));
    assertThat(block.missing()).isOne();
    assertThat(found.rowsLeftOut())
        .isEqualTo(how == Standardisation.GLOBAL ? List.of() : List.of("1", "2"));
  }

  @Test
  void findsSeveralBlocksEvenWithoutNoise() {
    double[][] cells = new double[40][30];
    for (int i = 0; i < 8; i++) {
      Arrays.fill(cells[i], 0, 9, 5);
      Arrays.fill(cells[20 + i], 15, 20, 4);
    }
    List<Found> blocks = SubmatrixFind.of(Table.of(cells)).count(2).solve().blocks();
    assertThat(blocks).extracting(b -> b.submatrix().sum()).containsExactly(360.0, 160.0);
    assertThat(SubmatrixFind.of(Table.of(new double[5][4])).solve().blocks()).isEmpty();
  }

  @Test
  void noiseOfAnyDistributionIsNotSignificant() {
    SplittableRandom random = new SplittableRandom(6);
    List<DoubleSupplier> draws =
        List.of(
            () -> 100 + 15 * random.nextGaussian(),
            () -> Math.exp(2 * random.nextGaussian()),
            () -> Math.tan(Math.PI * random.nextDouble()),
            () -> random.nextInt(20) == 0 ? 1 : 0,
            () -> random.nextInt(4) == 0 ? Double.NaN : random.nextDouble());
    int significant = 0;
    for (int trial = 0; trial < 200; trial++) {
      DoubleSupplier draw = draws.get(trial % 5);
      Table table =
          trial % 2 == 0
              ? SmallTables.symmetric(30, draw)
              : Table.of(SmallTables.cells(20 + trial / 4, 15, draw));
      significant += first(SubmatrixFind.of(table).restarts(16)).log10PValue() < -1.301 ? 1 : 0;
    }
    assertThat(significant).isLessThanOrEqualTo(10);
  }

  @Test
  void correlationsOfFewObservationsAreNotSignificant() {
    double[][] unit = SmallTables.cells(150, 6, new SplittableRandom(7)::nextGaussian);
    Arrays.stream(unit).forEach(Vectors::normalise);
    double[][] cells = new double[150][150];
    for (int i = 0; i < 150; i++) {
      for (int j = 0; j < 150; j++) {
        cells[i][j] = Vectors.dot(unit[i], unit[j]) + (i < j ? 1e-15 : 0);
      }
    }
    FoundSubmatrices found = SubmatrixFind.of(Table.of(cells)).solve();
    assertThat(found.principal()).isTrue();
    assertThat(found.nullModel()).isEqualTo(TableNull.UNCORRELATED);
    assertThat(found.blocks().getFirst().score()).isGreaterThan(50);
    assertThat(found.blocks().getFirst().log10PValue()).isZero();
  }

  @Test
  void permutationPValuesAreUniformOnNoiseAndSmallestOnASignal() {
    double total = 0;
    for (int seed = 0; seed < 40; seed++) {
      Table noise = RandomTables.rectangular(32, 8, 0, 0, 0, seed).table();
      SubmatrixFind search = SubmatrixFind.of(noise).size(4, 3).method(Method.LAS).restarts(4);
      total += first(search.permutations(19).seed(seed)).permutationPValue().orElseThrow();
    }
    assertThat(total / 40).isBetween(0.38, 0.67);
    Table planted = RandomTables.symmetric(30, 8, 3, 1).table();
    assertThat(first(SubmatrixFind.of(planted).permutations(19)).permutationPValue())
        .hasValue(0.05);
  }

  @Test
  void theSeedAloneDecidesTheResult() {
    Table noise = RandomTables.rectangular(600, 100, 0, 0, 0, 8).table();
    assertThat(SubmatrixFind.of(noise).size(20, 10).restarts(40).threads(2).solve())
        .isEqualTo(SubmatrixFind.of(noise).size(20, 10).restarts(40).threads(1).solve());
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void aCancelledSearchStillReturnsABlock(Method method) {
    Table table = RandomTables.symmetric(60, 0, 0, 9).table();
    FoundSubmatrices found =
        SubmatrixFind.of(table).size(12).method(method).cancelWhen(() -> true).solve();
    assertThat(found.status()).isEqualTo(FoundSubmatrices.Status.CANCELLED);
    assertThat(found.blocks().getFirst().submatrix().rows()).hasSize(12);
    assertThat(found.blocks().getFirst().optimal()).isFalse();
  }

  @Property(tries = 200, seed = "3")
  void tinyTablesOfAnyShapeWork(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 4) int m,
      @ForAll @IntRange(min = 1, max = 4) int n,
      @ForAll Method method,
      @ForAll boolean symmetric) {
    SplittableRandom random = new SplittableRandom(seed);
    DoubleSupplier draw = () -> random.nextInt(6) == 0 ? Double.NaN : random.nextInt(4);
    Table table =
        symmetric ? SmallTables.symmetric(m, draw) : Table.of(SmallTables.cells(m, n, draw));
    for (Found found :
        SubmatrixFind.of(table)
            .method(method)
            .count(2)
            .permutations(2)
            .threads(1)
            .solve()
            .blocks()) {
      assertThat(found.log10PValue()).isBetween(-3.0, 0.0);
      assertThat(found.submatrix().mean()).isBetween(0.0, 3.0);
    }
  }

  @Test
  void refusesWhatCannotBeDone() {
    Table table = RandomTables.symmetric(6, 0, 0, 1).table();
    assertThatThrownBy(() -> SubmatrixFind.of(table).size(7)).hasMessageContaining("does not fit");
    assertThatThrownBy(() -> SubmatrixFind.of(table).size(1)).hasMessageContaining("at least 2");
    assertThatThrownBy(() -> SubmatrixFind.of(table).standardise(Standardisation.ROWS).solve())
        .hasMessageContaining("symmetry");
  }
}
