package dev.quartic.witness;

import static dev.quartic.witness.Definitions.eigenvalues;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.quartic.WitnessBlocks;
import dev.quartic.WitnessCheck;
import dev.quartic.WitnessShapes;
import dev.quartic.graph.Graph;
import dev.quartic.graph.GraphBuilder;
import dev.quartic.graph.TestGraphs;
import dev.quartic.linalg.Vectors;
import dev.quartic.model.NamedGraphs;
import dev.quartic.model.RandomGraphs;
import dev.quartic.run.Run;
import dev.quartic.witness.WitnessResult.Entry;
import dev.quartic.witness.WitnessResult.Verdict;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WitnessCheckTest {
  @Provide
  Arbitrary<Graph> graphs() {
    return Arbitraries.longs()
        .map(seed -> {
          SplittableRandom random = new SplittableRandom(seed);
          return TestGraphs.random(random.nextInt(1, 12), random.nextDouble(-0.1, 1.1), seed);
        });
  }

  @Property(tries = 60, seed = "1")
  void agreesWithTheDenseSpectrum(
      @ForAll("graphs") Graph graph,
      @ForAll Family family,
      @ForAll WitnessMatrix matrix,
      @ForAll @DoubleRange(min = 0.03, max = 1.5) double nKappa) {
    Alpha alpha = family.at(nKappa / (graph.vertexCount() + 1), 0.55);
    Definitions dense = new Definitions(graph, 0.55, alpha);
    double lowest = eigenvalues(dense.dense(matrix))[0];
    WitnessResult result = WitnessCheck.of(graph).matrix(matrix).at(alpha);
    assertThat(result.smallestEigenvalue().orElseThrow())
        .isCloseTo(lowest, within(1e-9 * Math.abs(lowest) + 1e-12));
    assertThat(result.verdict()).isEqualTo(lowest > 0 ? Verdict.PSD : Verdict.NOT_PSD);
    double form = 0;
    for (Entry a : result.violation()) {
      for (Entry b : result.violation()) {
        form += a.value() * b.value() * dense.entry(matrix, vertices(a), vertices(b));
      }
    }
    assertThat(form).isCloseTo(Math.min(lowest, 0), within(1e-7 * Math.abs(lowest)));
  }

  @Property(tries = 40, seed = "2")
  void theLargestKappaIsTheBoundaryOfAnInterval(
      @ForAll("graphs") Graph graph, @ForAll Family family, @ForAll WitnessMatrix matrix) {
    WitnessResult result = WitnessCheck.of(graph).p(0.4).matrix(matrix).largestKappa(family);
    assertThat(result.verdict()).isEqualTo(Verdict.PSD);
    for (double share : new double[] {0.3, 0.8, 1, 1 + 1e-5}) {
      Definitions dense = new Definitions(graph, 0.4, family.at(result.kappa() * share, 0.4));
      assertThat(eigenvalues(dense.dense(matrix))[0] > -1e-15).isEqualTo(share <= 1);
    }
  }

  @Property(tries = 40, seed = "3")
  void theBestWitnessBeatsEveryFamily(@ForAll("graphs") Graph graph) {
    WitnessResult best = WitnessCheck.of(graph).best();
    assertThat(best.verdict()).isEqualTo(Verdict.PSD);
    assertThat(eigenvalues(new Definitions(graph, 0.5, best.alpha()).dense(WitnessMatrix.M))[0])
        .isGreaterThan(-1e-14);
    // On 11 vertices or fewer, the relaxation is within 1 of the clique number.
    assertThat(best.value()).isLessThan(TestGraphs.cliqueNumber(graph) + 1);
    for (Family family : Family.values()) {
      WitnessCheck check = WitnessCheck.of(graph);
      double onM = check.largestKappa(family).value();
      assertThat(onM).isLessThan(best.value() + 1e-4);
      // A complete graph's boundary is a double root, which the proof's margin blurs.
      assertThat(
              check.matrix(WitnessMatrix.N).largestKappa(family).value()
                  - (graph.density() == 1 ? 0.01 : 0))
          .isLessThan(onM + 1e-7);
    }
  }

  @Property(tries = 40, seed = "4")
  void thePropositionNeverHoldsWrongly(@ForAll long seed, @ForAll Family family) {
    SplittableRandom random = new SplittableRandom(seed);
    double p = random.nextDouble(0.3, 0.99);
    Graph graph = TestGraphs.random(random.nextInt(5, 12), p, seed);
    double limit = WitnessCheck.of(graph).p(p).matrix(WitnessMatrix.H).largestKappa(family).kappa();
    BlockReport beyond = WitnessBlocks.of(graph).p(p).at(family, 1.001 * limit);
    assertThat(beyond.paperForm().failure()).isPresent();
    assertThat(beyond.directForm().failure()).isPresent();
    assertThat(WitnessBlocks.of(graph).p(p).at(family, 1e-3 * limit).directForm().failure())
        .isEmpty();
  }

  /** These are large enough for look-up tables, several words and several threads. */
  @ParameterizedTest
  @CsvSource({"M, 100, 0.8", "M, 700, 0.01", "N, 90, 0.6"})
  void productsAndDenseColumnsMatchTheDefinition(WitnessMatrix matrix, int n, double p) {
    Graph graph = RandomGraphs.gnp(n, p, 5);
    Definitions dense = new Definitions(graph, p, new Alpha(0.7, 0.5, 0.3, 0.11));
    try (Run run = Run.unlimited(2, 1)) {
      Patterns patterns = patterns(matrix, graph, run);
      List<int[]> rows =
          IntStream.range(0, 3)
              .boxed()
              .flatMap(size ->
                  IntStream.range(0, patterns.rowCount(size)).mapToObj(i -> patterns.row(size, i)))
              .toList();
      int[] offsets = {0, 1, 1 + n, rows.size()};
      double[] x = Vectors.random(rows.size(), 1);
      double[] y = new double[x.length];
      for (int size = 0; size < 3; size++) {
        double[] block = Arrays.copyOfRange(x, offsets[size], offsets[size + 1]);
        for (Direction.Part part : patterns.direction(size, block, run).parts()) {
          for (int i = 0; i < part.values().length; i++) {
            y[offsets[part.rowSize()] + i] += dense.alpha().of(part.unionSize()) * part.values()[i];
          }
        }
      }
      for (int column = 0; column < x.length; column += 1 + Math.min(column, 250)) {
        int[] set = rows.get(column);
        double[] expected =
            rows.stream().mapToDouble(row -> dense.entry(matrix, row, set)).toArray();
        assertThat(y[column]).isCloseTo(Vectors.dot(expected, x), within(1e-10));
        double[] filled = expected.clone();
        Arrays.fill(filled, column, filled.length, Double.NaN);
        new Entries(graph, dense.alpha(), new double[] {1, 1, 1}, 0)
            .fillColumn(ends(rows, 0, n), ends(rows, 1, n), column, filled);
        assertThat(filled).isEqualTo(expected);
      }
    }
  }

  /** These span several panels, and the sparse graph has many vertices to eliminate first. */
  @ParameterizedTest
  @CsvSource({"M, 60, 0.5", "M, 400, 0.01", "N, 35, 0.5"})
  void theProofFailsJustPastTheBoundary(WitnessMatrix matrix, int n, double p) {
    Graph graph = RandomGraphs.gnp(n, p, 3);
    double kappa =
        WitnessCheck.of(graph)
            .p(p)
            .matrix(matrix)
            .rigour(Rigour.ESTIMATE)
            .largestKappa(Family.PLAIN)
            .kappa();
    try (Run run = Run.unlimited(2, 1)) {
      Patterns patterns = patterns(matrix, graph, run);
      assertThat(
              DenseProof.isPositiveDefinite(patterns, Family.PLAIN.at(kappa * (1 - 1e-6), p), run))
          .isTrue();
      assertThat(
              DenseProof.isPositiveDefinite(patterns, Family.PLAIN.at(kappa * (1 + 1e-8), p), run))
          .isFalse();
    }
  }

  @Test
  void aSingularMatrixIsNeitherProvedNorRefuted() {
    // The moments of a uniformly chosen edge of a 4-cycle are exact in binary.
    WitnessResult result = WitnessCheck.of(TestGraphs.cycle(4)).at(new Alpha(0.5, 0.25, 0, 0));
    assertThat(result.verdict()).isEqualTo(Verdict.PSD_ESTIMATED);
  }

  @Test
  void thePrintedConstantsFailAtTwoThirds() {
    StarLimit large =
        WitnessCheck.of(RandomGraphs.gnp(1000, 0.5, 1)).starLimit(Family.PRINTED).orElseThrow();
    assertThat(1000 * large.kappa()).isBetween(0.58, 2.0 / 3);
    WitnessCheck small = WitnessCheck.of(RandomGraphs.gnp(30, 0.5, 1));
    assertThat(
            small
                .at(Family.PRINTED, small.starLimit(Family.PRINTED).orElseThrow().kappa() * 1.0001)
                .verdict())
        .isEqualTo(Verdict.NOT_PSD);
    assertThat(small.starLimit(Family.PROOF)).isEmpty();
  }

  @Test
  void anEstimateIsLabelledAndClose() {
    WitnessCheck check = WitnessCheck.of(RandomGraphs.gnp(50, 0.5, 2));
    double proved = check.largestKappa(Family.PLAIN).value();
    WitnessResult estimate = check.rigour(Rigour.ESTIMATE).largestKappa(Family.PLAIN);
    assertThat(estimate.verdict()).isEqualTo(Verdict.PSD_ESTIMATED);
    assertThat(estimate.value()).isCloseTo(proved, withinPercentage(1e-4));
    assertThat(check.cancelWhen(() -> true).largestKappa(Family.PLAIN).verdict())
        .isEqualTo(Verdict.UNDECIDED);
  }

  @Test
  void aStoppedCheckStillRefutesWhatItCanAtOnce() {
    AtomicInteger polls = new AtomicInteger();
    WitnessResult result =
        WitnessCheck.of(RandomGraphs.gnp(30, 0.5, 1))
            .cancelWhen(() -> polls.incrementAndGet() > 6)
            .at(Family.PRINTED, 0.2);
    assertThat(result.verdict()).isEqualTo(Verdict.NOT_PSD);
    assertThat(polls).hasValueGreaterThan(6);
  }

  @Test
  void stoppedBlocksBeginNoDecompositionAndSaySo() {
    BlockReport report =
        WitnessBlocks.of(RandomGraphs.gnp(40, 0.5, 1))
            .cancelWhen(() -> true)
            .at(Family.PROOF, 1e-4);
    assertThat(report.converged()).isFalse();
    assertThat(report.z()).containsOnly(0);
  }

  @Test
  void callsFromSeveralThreadsGiveTheSameResults() {
    IntToDoubleFunction trial =
        seed -> {
          Graph graph = RandomGraphs.gnp(20, 0.5, seed);
          List<Fluctuation> shapes = List.of(Fluctuation.named("J41"));
          return WitnessCheck.of(graph).threads(1).largestKappa(Family.PLAIN).value()
              + WitnessShapes.of(graph).threads(1).measure(shapes).getFirst().norm().value();
        };
    assertThat(IntStream.range(0, 16).parallel().mapToDouble(trial).toArray())
        .isEqualTo(IntStream.range(0, 16).mapToDouble(trial).toArray());
  }

  @Test
  void givesALowerBoundOnlyWhereItHelps() {
    try (Run run = Run.unlimited(1, 1)) {
      assertThat(Witness.lowerBound(NamedGraphs.paley(29), 4, run).orElseThrow())
          .isBetween(4.0038, 4.0039);
      assertThat(Witness.lowerBound(NamedGraphs.paley(37), 4, run)).isEmpty();
      assertThat(Witness.lowerBound(new GraphBuilder().build(5_000_000), 0, run)).isEmpty();
    }
  }

  @Test
  void refusesADenseMatrixPastMemory() {
    WitnessCheck check = WitnessCheck.of(RandomGraphs.gnp(3000, 0.5, 1)).rigour(Rigour.DENSE);
    assertThatThrownBy(check::best).hasMessageContainingAll("dense proof", "TB");
  }

  private static Patterns patterns(WitnessMatrix matrix, Graph graph, Run run) {
    return matrix == WitnessMatrix.M
        ? new EdgePatterns(graph, run)
        : new PairPatterns(graph, new Squares(graph.vertexCount(), Arena.ofAuto()));
  }

  private static int[] ends(List<int[]> rows, int end, int absent) {
    return rows.stream().mapToInt(row -> end < row.length ? row[end] : absent).toArray();
  }

  private static int[] vertices(Entry entry) {
    return entry.row().stream().mapToInt(label -> Integer.parseInt(label) - 1).toArray();
  }
}
