package dev.quartic.witness;

import static dev.quartic.witness.Definitions.eigenvalues;
import static dev.quartic.witness.Definitions.fill;
import static dev.quartic.witness.Definitions.largestEntry;
import static dev.quartic.witness.Definitions.matrixOf;
import static dev.quartic.witness.Definitions.norm;
import static dev.quartic.witness.Definitions.plus;
import static dev.quartic.witness.Definitions.times;
import static dev.quartic.witness.Definitions.transpose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.quartic.WitnessBlocks;
import dev.quartic.WitnessShapes;
import dev.quartic.graph.TestGraphs;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/**
 * The paper's exact identities, with the product's operators on one side and definitions on the
 * other.
 */
@PropertyDefaults(tries = 12)
class IdentitiesTest {
  private static final double EXACT = 1e-11;

  @Provide
  Arbitrary<Definitions> instances() {
    return Arbitraries.longs()
        .map(seed -> {
          SplittableRandom random = new SplittableRandom(seed);
          double[] a = random.doubles(4, 0.01, 1).toArray();
          return new Definitions(
              TestGraphs.random(random.nextInt(4, 9), random.nextDouble(0.2, 0.9), seed),
              random.nextDouble(0.1, 0.9),
              new Alpha(a[0], a[1] / 2, a[2] / 4, a[3] / 8));
        });
  }

  @Property(seed = "1")
  void productsAndNormsMatchTheDefinitions(@ForAll("instances") Definitions it) {
    for (ShapeNorm measured : WitnessShapes.of(it.graph()).p(it.p()).measure(Fluctuation.all())) {
      Fluctuation shape = measured.shape();
      double[][] expected = it.shape(shape.name());
      assertEqual(product(it, shape.name()), expected);
      assertEqual(
          matrixOf(expected.length, x -> products(it).transposeTimes(shape, x)),
          transpose(expected));
      assertThat(measured.norm().value()).as(shape.name()).isCloseTo(norm(expected), within(1e-9));
    }
  }

  @Property(seed = "2")
  void theFluctuationIsTheSumOfTheShapes(@ForAll("instances") Definitions it) {
    Alpha alpha = it.alpha();
    assertZero(plus(it.centred(1, 1), -alpha.a2(), product(it, "g")));
    double[][] mixed = it.centred(1, 2);
    for (Fluctuation l : Fluctuation.matching("L")) {
      mixed = plus(mixed, -alpha.a3() * Math.pow(it.p(), 2 - l.edgeCount()), product(it, l.name()));
    }
    assertZero(mixed);
    double[][] pairs = plus(it.centred(2, 2), -alpha.a3(), product(it, "K"));
    for (Fluctuation j : Fluctuation.matching("J")) {
      pairs = plus(pairs, -alpha.a4() * Math.pow(it.p(), 4 - j.edgeCount()), product(it, j.name()));
    }
    assertZero(pairs);
  }

  @Property(seed = "3")
  void theLargeShapesAvoidV2(@ForAll("instances") Definitions it) {
    double[][] p2 = projector(it, 2);
    double[][] oneEdge = sum(it, "Jtilde11", "Jtilde12", "Jtilde13", "Jtilde14");
    assertZero(times(p2, oneEdge));
    assertZero(times(oneEdge, p2));
    assertZero(times(sum(it, "Jtilde22", "Jtilde24"), p2));
    assertZero(times(p2, sum(it, "Jtilde23", "Jtilde25")));
    assertEqual(transpose(product(it, "Jtilde22")), product(it, "Jtilde23"));
    assertEqual(transpose(product(it, "Jtilde24")), product(it, "Jtilde25"));
    assertEqual(product(it, "Jtilde41"), product(it, "J41"));
    double[][] g = product(it, "g");
    assertThat(norm(product(it, "K"))).isLessThanOrEqualTo(2 * norm(g) + EXACT);
    assertThat(norm(product(it, "Jtilde32")))
        .isLessThanOrEqualTo(largestEntry(g) * norm(g) * norm(g));
  }

  @Property(seed = "4")
  void theProjectorsDiagonaliseTheExpectation(@ForAll("instances") Definitions it) {
    int n = it.graph().vertexCount();
    ExpectedSpectrum expected = new ExpectedSpectrum(n, it.p(), it.alpha());
    double[][] pairBlock = fill(it.sets(2, 2), it.sets(2, 2), it::expectedH);
    double[][] mixedBlock = fill(it.sets(1, 1), it.sets(2, 2), it::expectedH);
    double[] couplings = {expected.rho(), expected.b(), 0};
    for (int a = 0; a < Projectors.COUNT; a++) {
      double[][] projector = projector(it, a);
      assertEqual(times(projector, transpose(projector)), projector);
      assertZero(times(projector, projector(it, (a + 1) % Projectors.COUNT)));
      assertThat(Arrays.stream(eigenvalues(projector)).sum())
          .isCloseTo(Projectors.rank(a, n), within(EXACT));
      assertThat(norm(times(mixedBlock, projector)))
          .isCloseTo(Math.abs(couplings[a]), within(EXACT));
      pairBlock = plus(pairBlock, -expected.lambda(a), projector);
    }
    assertZero(pairBlock);
    double[] spectrum =
        expected.eigenvalues().stream()
            .flatMapToDouble(
                each -> DoubleStream.generate(each::value).limit((long) each.multiplicity()))
            .sorted()
            .toArray();
    assertThat(spectrum)
        .containsExactly(
            eigenvalues(fill(it.sets(1, 2), it.sets(1, 2), it::expectedH)), within(EXACT));
  }

  @Property(seed = "5")
  void blockNormsMatchDenseOnes(@ForAll("instances") Definitions it) {
    BlockReport report = WitnessBlocks.of(it.graph()).p(it.p()).at(it.alpha());
    double[][] h12 = fill(it.sets(1, 1), it.sets(2, 2), (a, b) -> it.entry(WitnessMatrix.H, a, b));
    double[][] means = times(fill(it.sets(1, 1), it.sets(1, 1), (a, b) -> 1.0 / h12.length), h12);
    for (int a = 0; a < Projectors.COUNT; a++) {
      assertThat(report.q()[a]).isCloseTo(norm(times(means, projector(it, a))), within(1e-9));
      assertThat(report.u()[a])
          .isCloseTo(norm(times(plus(h12, -1, means), projector(it, a))), within(1e-9));
      for (int b = 0; b < Projectors.COUNT; b++) {
        double[][] block = times(projector(it, a), times(it.centred(2, 2), projector(it, b)));
        assertThat(report.d()[a][b]).isCloseTo(norm(block), within(1e-9));
      }
    }
  }

  @Property(seed = "6")
  void mIsNOnTheCliques(@ForAll("instances") Definitions it) {
    List<int[]> sets = it.sets(0, 2);
    assertEqual(
        fill(sets, sets, (a, b) -> it.entry(WitnessMatrix.M, a, b)),
        fill(
            sets,
            sets,
            (a, b) ->
                it.graph().isClique(a) && it.graph().isClique(b)
                    ? it.entry(WitnessMatrix.N, a, b)
                    : 0));
  }

  private static FluctuationProducts products(Definitions it) {
    Squares squares = new Squares(it.graph().vertexCount(), Arena.ofAuto());
    return new FluctuationProducts(
        squares.centred(it.graph(), it.p()), squares, Run.unlimited(1, 1));
  }

  private static double[][] product(Definitions it, String name) {
    Fluctuation shape = Fluctuation.named(name);
    FluctuationProducts products = products(it);
    return matrixOf(
        it.sets(shape.columnSize(), shape.columnSize()).size(), x -> products.times(shape, x));
  }

  private static double[][] sum(Definitions it, String... names) {
    return Arrays.stream(names)
        .map(name -> product(it, name))
        .reduce((a, b) -> plus(a, 1, b))
        .orElseThrow();
  }

  private static double[][] projector(Definitions it, int space) {
    return matrixOf(
        it.sets(2, 2).size(), v -> Projectors.project(space, it.graph().vertexCount(), v));
  }

  private static void assertEqual(double[][] actual, double[][] expected) {
    assertZero(plus(actual, -1, expected));
  }

  private static void assertZero(double[][] matrix) {
    assertThat(largestEntry(matrix)).isLessThan(EXACT);
  }
}
