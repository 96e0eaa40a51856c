package dev.quartic.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quartic.CliqueBound;
import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import dev.quartic.model.NamedGraphs;
import dev.quartic.run.Run;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SymmetricProofTest {
  private static final Graph PENTAGON = TestGraphs.cycle(5);
  private static final int[] TURN = {1, 2, 3, 4, 0};
  private static final int[] MIRROR = {0, 4, 3, 2, 1};
  private static final int[][] NONE = {};
  private static final int[][] ROWS = {{}, {0}, {0, 1}};

  /** Any wave at all gives what its square gives when every shifted row is written out. */
  @Property(tries = 50, seed = "1")
  void aWaveEqualsItsSquareWrittenOut(@ForAll long seed) throws RejectedException {
    Random random = new Random(seed);
    long[][] u = integers(2, 5, random);
    long[][] real = integers(ROWS.length, 1, random);
    long[][] imaginary = integers(ROWS.length, 1, random);
    List<int[]> rows = new ArrayList<>();
    List<long[]> factor = new ArrayList<>();
    for (int a = 0; a < ROWS.length; a++) {
      for (int h = 0; h < 5; h++) {
        int shift = h;
        rows.add(Arrays.stream(ROWS[a]).map(v -> (v + shift) % 5).toArray());
        factor.add(
            new long[] {
              real[a][0] * u[0][h] - imaginary[a][0] * u[1][h],
              real[a][0] * u[1][h] + imaginary[a][0] * u[0][h]
            });
      }
    }
    Square square = new Square(rows.toArray(int[][]::new), factor.toArray(long[][]::new));
    Orbits turns = new Orbits(new int[][] {TURN}, NONE, new int[0], NONE, List.of());
    assertThat(bound(Strength.FULL, turning(new Wave(u[0], u[1], real, imaginary))))
        .isEqualByComparingTo(
            bound(new Proof(Strength.FULL, Wave.BITS, List.of(square), Optional.of(turns))));
  }

  @Example
  void falseSymmetriesAreRejected() {
    assertRejected(new int[][] {{1, 0, 2, 3, 4}}, NONE, new int[0], "not an automorphism");
    assertRejected(NONE, new int[][] {{1, 0, 2, 3, 4}}, new int[] {2}, "not an automorphism");
    assertRejected(new int[][] {{0, 1, 0, 1, 0}}, NONE, new int[0], "not a permutation");
    assertRejected(new int[][] {{0, 1}}, NONE, new int[0], "not a permutation");
    assertRejected(NONE, new int[][] {TURN, MIRROR}, new int[] {5, 2}, "do not commute");
    assertRejected(NONE, new int[][] {TURN}, new int[] {4}, "stated order");
    assertRejected(NONE, new int[][] {TURN}, new int[] {5000}, "out of range");
    assertRejected(NONE, new int[][] {TURN}, new int[0], "differ in number");
  }

  @Example
  void malformedWavesAreRejected() {
    long[][] factor = new long[ROWS.length][0];
    long[] loud = {1L << 25, 0, 0, 0, 0};
    long[] quiet = new long[5];
    assertThatThrownBy(() -> bound(Strength.FULL, turning(new Wave(loud, quiet, factor, factor))))
        .hasMessageContaining("too large");
    assertThatThrownBy(
            () -> bound(Strength.FULL, turning(new Wave(quiet, new long[4], factor, factor))))
        .hasMessageContaining("length");
    assertThatThrownBy(
            () -> bound(Strength.FULL, turning(new Wave(quiet, quiet, factor, new long[1][0]))))
        .hasMessageContaining("differ in length");
    assertThatThrownBy(() -> bound(Strength.STAR, turning(new Wave(quiet, quiet, factor, factor))))
        .hasMessageContaining("outside the stated relaxation");
  }

  @Example
  void aSymmetricCertificateSurvivesAFileButNotAnotherGraph()
      throws IOException, RejectedException {
    Graph paley = NamedGraphs.paley(37);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    CertificateWriter.write(CliqueBound.of(paley).threads(1).solve().certificate(), file);
    CliqueCertificate read =
        (CliqueCertificate) CertificateReader.read(new ByteArrayInputStream(file.toByteArray()));
    assertThat(read.proof().symmetry()).isPresent();
    Graph denser = Graph.of(37, (u, v) -> paley.adjacent(u, v) || u == 0);
    try (Run run = Run.unlimited(1, 0)) {
      assertThat(Checker.bound(paley, read.proof(), run).doubleValue()).isBetween(4.0188587, 4.02);
      assertThatThrownBy(() -> Checker.bound(denser, read.proof(), run))
          .hasMessageContaining("not an automorphism");
    }
  }

  private static long[][] integers(int rows, int columns, Random random) {
    return IntStream.range(0, rows)
        .mapToObj(row -> random.longs(columns, -9999, 9999).toArray())
        .toArray(long[][]::new);
  }

  private static Orbits turning(Wave wave) {
    return new Orbits(NONE, new int[][] {TURN}, new int[] {5}, ROWS, List.of(wave));
  }

  private static void assertRejected(
      int[][] generators, int[][] shifts, int[] orders, String reason) {
    assertThatThrownBy(
            () -> bound(Strength.FULL, new Orbits(generators, shifts, orders, NONE, List.of())))
        .isInstanceOf(RejectedException.class)
        .hasMessageContaining(reason);
  }

  private static BigDecimal bound(Strength strength, Orbits orbits) throws RejectedException {
    return bound(new Proof(strength, 0, List.of(), Optional.of(orbits)));
  }

  private static BigDecimal bound(Proof proof) throws RejectedException {
    try (Run run = Run.unlimited(1, 0)) {
      return Checker.bound(PENTAGON, proof, run);
    }
  }
}
