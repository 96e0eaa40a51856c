package dev.quartic.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quartic.CliqueBound;
import dev.quartic.Verification;
import dev.quartic.graph.Graph;
import dev.quartic.graph.GraphBuilder;
import dev.quartic.graph.TestGraphs;
import dev.quartic.relax.Relaxation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CertificateTest {
  private static final Graph PENTAGON = TestGraphs.cycle(5);
  private static final Graph RANDOM = TestGraphs.random(24, 0.5, 11);

  /** A pentagon joined to a random graph, so that degree 2 cannot close it. */
  private static final Graph GRAPH =
      Graph.of(24, (u, v) -> v < 5 ? PENTAGON.adjacent(u, v) : u < 5 || RANDOM.adjacent(u, v));

  private static final CliqueCertificate GENUINE = certify(GRAPH, Relaxation.STAR);
  private static final String TEXT = text(GENUINE);

  /** Version 1, as docs/certificates.md shows it. Every later release must accept this text. */
  private static final String VERSION_1 =
      """
      {"format": "quartic-certificate", "version": 1, "problem": "clique", "bound": "3",
       "vertices": ["1", "2", "3", "4", "5"], "solution": [0, 1], "relaxation": "theta", "scale": 0,
       "blocks": [{"rows": [[], [0], [2]], "factor": [[1], [-1], [-1]]},
                  {"rows": [[], [1], [3]], "factor": [[1], [-1], [-1]]}]}
      """;

  @Example
  void handWrittenVersionOneIsAccepted() throws Exception {
    check(VERSION_1, PENTAGON);
    assertRejected(VERSION_1.replace("\"3\",\n", "\"2.999\",\n"), PENTAGON, "proves only 3");
  }

  @Example
  void writtenCertificateIsAcceptedInAnyVertexOrder() throws Exception {
    check(TEXT, GRAPH);
    check(TEXT, GRAPH.induced(IntStream.range(0, 24).map(v -> 7 * v % 24).toArray()));
  }

  @Example
  void smallerClaimIsRejected() {
    String claim = GENUINE.bound().toPlainString();
    String smaller = GENUINE.bound().subtract(new BigDecimal("0.000002")).toPlainString();
    assertRejected(TEXT.replace(claim, smaller), GRAPH, "proves only " + claim);
  }

  @Example
  void weakerRelaxationIsNotProved() {
    assertRejected(TEXT.replace("\"star\"", "\"schrijver\""), GRAPH, "outside the stated");
  }

  @Example
  void graphWithALargerCliqueIsRejected() {
    int size = GENUINE.solution().size() + 1;
    assertRejected(TEXT, Graph.of(24, (u, v) -> v < size || GRAPH.adjacent(u, v)), "proves only");
  }

  @Example
  void otherVerticesAreRejected() {
    assertRejected(TEXT, PENTAGON, "24 vertices");
    assertRejected(VERSION_1, new GraphBuilder().build(List.of("a", "b", "c", "d", "e")), "'1'");
    assertRejected(VERSION_1.replace("[0, 1]", "[0, 2]"), PENTAGON, "not a clique");
    assertRejected(VERSION_1.replace("[0, 1]", "[0, 1, 1]"), PENTAGON, "not a clique");
  }

  @Example
  void laterVersionIsNamed() {
    assertRejected(VERSION_1.replace("\"version\": 1", "\"version\": 9"), PENTAGON, "version 9");
  }

  @Example
  void entriesThatCouldOverflowAreRejected() {
    assertRejected(VERSION_1.replace("[[1],", "[[4294967296000000],"), PENTAGON, "too large");
    assertRejected(VERSION_1.replace("[[1],", "[[" + Long.MIN_VALUE + "],"), PENTAGON, "too large");
  }

  @Property(tries = 50, seed = "1")
  void everyPrefixIsRejected(@ForAll @IntRange(max = 999) int thousandths) {
    assertThatThrownBy(() -> check(TEXT.substring(0, TEXT.length() * thousandths / 1000), GRAPH))
        .isInstanceOf(RejectedException.class);
  }

  /** Whatever is done to the evidence, a claim below the clique number must fail. */
  @Property(tries = 150, seed = "2")
  void noChangeOfANumberProvesAFalseClaim(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    String text =
        TEXT.replace(GENUINE.bound().toPlainString(), TestGraphs.cliqueNumber(GRAPH) - 1 + ".9");
    List<MatchResult> numbers =
        Pattern.compile("(?<=[\\[,:])-?\\d+").matcher(text).results().toList();
    MatchResult chosen = numbers.get(random.nextInt(random.nextBoolean() ? 60 : numbers.size()));
    long value = random.nextLong() >> random.nextInt(64);
    String changed = text.substring(0, chosen.start()) + value + text.substring(chosen.end());
    assertThatThrownBy(() -> check(changed, GRAPH)).isInstanceOf(RejectedException.class);
  }

  @Property(tries = 15, seed = "3")
  void reductionProvesTheCliqueNumberOfSparseGraphs(@ForAll long seed) throws Exception {
    Graph graph = TestGraphs.random(320, 0.15, seed);
    int omega = TestGraphs.cliqueNumber(graph);
    CliqueBound.Result result =
        CliqueBound.of(graph).threads(1).until(CliqueBound.Until.PROVED).solve();
    assertThat(result.sizeAtMost()).isEqualTo(omega);
    assertThat(result.certificate().boundsRelaxation()).isFalse();
    assertThat(result.upper().intValue())
        .as("Val(G;4) has only the colouring's bound")
        .isGreaterThan(omega);
    String text = text(result.certificate());
    check(text, graph);
    assertThatThrownBy(
            () -> check(text, Graph.of(320, (u, v) -> v <= omega || graph.adjacent(u, v))))
        .isInstanceOf(RejectedException.class);
  }

  @Example
  void improperColouringInAReductionIsRejected() throws Exception {
    String text =
        """
        {"format": "quartic-certificate", "version": 1, "problem": "clique", "bound": "2",
         "vertices": ["1", "2", "3"], "solution": [], "relaxation": "theta", "scale": 0, "blocks": [],
         "reduction": {"removed": [0, 1, 2],
                       "branches": [{"vertex": 0, "removed": [], "branches": [], "colours": [5, 5]}]}}
        """;
    check(text, Graph.of(3, (u, v) -> u == 0));
    assertRejected(text, Graph.of(3, (u, v) -> true), "two neighbours one colour");
  }

  private static CliqueCertificate certify(Graph graph, Relaxation relaxation) {
    return CliqueBound.of(graph).threads(1).relaxation(relaxation).solve().certificate();
  }

  private static String text(Certificate certificate) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CertificateWriter.write(certificate, out);
    return out.toString(StandardCharsets.UTF_8);
  }

  private static void check(String text, Graph graph) throws IOException, RejectedException {
    Certificate read =
        Certificate.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    Verification.of(read).threads(1).check(graph);
  }

  private static void assertRejected(String text, Graph graph, String reason) {
    assertThatThrownBy(() -> check(text, graph))
        .isInstanceOf(RejectedException.class)
        .hasMessageContaining(reason);
  }
}
