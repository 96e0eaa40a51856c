package dev.quartic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quartic.CliqueBound.Result;
import dev.quartic.CliqueBound.Until;
import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import dev.quartic.io.GraphReader;
import dev.quartic.model.NamedGraphs;
import dev.quartic.proof.RejectedException;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.Status;
import dev.quartic.run.InvalidInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CliqueBoundTest {
  @Property(tries = 60, seed = "1")
  void everyRelaxationBoundsBruteForceAndTheyAreOrdered(
      @ForAll @IntRange(min = 5, max = 18) int n,
      @ForAll @IntRange(min = 20, max = 85) int percent,
      @ForAll long seed)
      throws RejectedException {
    Graph graph = TestGraphs.random(n, percent / 100.0, seed);
    int omega = TestGraphs.cliqueNumber(graph);
    double weakerUpper = n;
    for (Relaxation relaxation :
        new Relaxation[] {
          Relaxation.THETA, Relaxation.SCHRIJVER, Relaxation.STAR, Relaxation.FULL, Relaxation.AUTO
        }) {
      Result result = bound(graph).relaxation(relaxation).tolerance(1e-3).solve();
      assertThat(result.status()).isEqualTo(Status.CONVERGED);
      assertThat(result.clique()).hasSize(omega);
      assertThat(result.lower().doubleValue()).isBetween((double) omega, weakerUpper);
      assertThat(result.upper()).isGreaterThanOrEqualTo(result.lower());
      Verification.of(result.certificate()).check(graph);
      weakerUpper = Math.min(weakerUpper, result.upper().doubleValue());
    }
  }

  @Property(tries = 8, seed = "2")
  void randomGraphsCloseOnTheirCliqueNumber(
      @ForAll @IntRange(min = 30, max = 45) int n, @ForAll long seed) throws RejectedException {
    Graph graph = TestGraphs.random(n, 0.5, seed);
    Result result = bound(graph).solve();
    assertEncloses(result, TestGraphs.cliqueNumber(graph), 0, 1e-4);
    assertThat(result.proved()).isTrue();
    Verification.of(result.certificate()).check(graph);
  }

  @Property
  void thetaOfOddCyclesMatchesLovasz(@ForAll @IntRange(min = 2, max = 8) int half) {
    int n = 2 * half + 1;
    double cosine = Math.cos(Math.PI / n);
    Result result =
        bound(TestGraphs.cycle(n))
            .stableSet(true)
            .relaxation(Relaxation.THETA)
            .tolerance(1e-8)
            .solve();
    assertEncloses(result, n * cosine / (1 + cosine), 1e-14, 1e-8);
    assertThat(result.clique()).hasSize(half);
  }

  /** The values are those of LovaszTheta.jl's tests. */
  @Example
  void signConstraintsSeparateSchrijverFromTheta() throws IOException {
    byte[] text = "GkYYd?\n".getBytes(StandardCharsets.US_ASCII);
    Graph graph = GraphReader.of(new ByteArrayInputStream(text), "graph.g6").read().graph();
    CliqueBound bound = bound(graph).stableSet(true).tolerance(1e-6);
    assertEncloses(bound.relaxation(Relaxation.THETA).solve(), 3.30169434, 1e-7, 1e-6);
    assertEncloses(bound.relaxation(Relaxation.SCHRIJVER).solve(), 1 + Math.sqrt(5), 1e-14, 1e-6);
  }

  @Example
  void integerThetaIsNeverUndershot() {
    Graph rook = Graph.of(49, (u, v) -> u / 7 == v / 7 || u % 7 == v % 7);
    Result result = bound(rook).relaxation(Relaxation.THETA).tolerance(1e-9).solve();
    assertEncloses(result, 7, 0, 1e-9);
  }

  /** The value is from CSDP, on the program reduced by symmetry. */
  @Example
  void paley29LiesAboveItsCliqueNumber() {
    Result result = bound(NamedGraphs.paley(29)).solve();
    assertEncloses(result, 4.0038173, 1e-7, 1e-4);
    assertThat(result.lower().doubleValue()).isGreaterThan(4.003);
  }

  @Example
  void trivialGraphsAreExact() {
    assertEncloses(bound(Graph.of(0, (u, v) -> true)).solve(), 0, 0, 0);
    assertEncloses(bound(Graph.of(9, (u, v) -> false)).solve(), 1, 0, 0);
    assertEncloses(bound(Graph.of(300, (u, v) -> true)).solve(), 300, 0, 0);
  }

  @Example
  void disconnectedGraphHasTheValueOfItsBestPart() {
    Graph pentagons = Graph.of(11, (u, v) -> u / 5 == v / 5 && (v - u == 1 || v - u == 4));
    assertEncloses(
        bound(pentagons).relaxation(Relaxation.THETA).solve(), Math.sqrt(5), 1e-14, 1e-4);
    assertEncloses(bound(pentagons).solve(), 2, 0, 1e-4);
  }

  @Example
  void proofStopsBeforeTheValue() throws RejectedException {
    Graph graph = TestGraphs.random(100, 0.5, 3);
    Result result = bound(graph).until(Until.PROVED).solve();
    assertThat(result.status()).isEqualTo(Status.PROVED);
    assertThat(result.upper().intValue()).isEqualTo(TestGraphs.cliqueNumber(graph));
    Verification.of(result.certificate()).check(graph);
  }

  @Example
  void clustersProveAJoinOfHardParts() throws RejectedException {
    Graph graph = TestGraphs.groetzschJoin(12);
    Result result = bound(graph).until(Until.PROVED).solve();
    assertThat(result.rung()).isEqualTo("clusters");
    assertThat(result.sizeAtMost()).isEqualTo(24);
    assertThat(result.proved()).isTrue();
    Verification.of(result.certificate()).check(graph);
  }

  @Example
  void weakRelaxationSaysThatItCannotProve() {
    Result result =
        bound(NamedGraphs.paley(61)).relaxation(Relaxation.THETA).until(Until.PROVED).solve();
    assertThat(result.status()).isEqualTo(Status.UNPROVABLE);
    assertThat(result.proved()).isFalse();
  }

  @Example
  void cancellingKeepsAValidBound() throws RejectedException {
    Graph graph = TestGraphs.random(90, 0.5, 4);
    AtomicBoolean stop = new AtomicBoolean();
    Result result =
        bound(graph)
            .onProgress(progress -> stop.set(progress.rung().equals("star")))
            .cancelWhen(stop::get)
            .solve();
    assertThat(result.status()).isEqualTo(Status.CANCELLED);
    assertThat(result.upper().doubleValue()).isBetween(TestGraphs.cliqueNumber(graph) + 0.01, 11.0);
    Verification.of(result.certificate()).check(graph);
  }

  @Example
  void tinyTimeLimitKeepsAValidBound() throws RejectedException {
    Graph graph = TestGraphs.random(150, 0.5, 5);
    Result result = bound(graph).timeLimit(Duration.ofNanos(1)).solve();
    assertThat(result.status()).isEqualTo(Status.TIME_LIMIT);
    Verification.of(result.certificate()).check(graph);
  }

  @Example
  void forcedRelaxationPastMemoryIsRefusedWithItsSize() {
    assertThatThrownBy(
            () -> bound(TestGraphs.random(2000, 0.5, 6)).relaxation(Relaxation.FULL).solve())
        .isInstanceOf(InvalidInputException.class)
        .hasMessageMatching(".*full relaxation.* needs about [0-9.]+ TB.*");
  }

  private static CliqueBound bound(Graph graph) {
    return CliqueBound.of(graph).threads(1);
  }

  private static void assertEncloses(Result result, double value, double error, double tolerance) {
    assertThat(result.status()).isEqualTo(Status.CONVERGED);
    assertThat(result.lower().doubleValue()).isLessThanOrEqualTo(value + error);
    assertThat(result.upper().doubleValue()).isGreaterThanOrEqualTo(value - error);
    assertThat(result.upper().subtract(result.lower()).doubleValue())
        .isLessThanOrEqualTo(tolerance * (value + error) + 1e-15);
  }
}
