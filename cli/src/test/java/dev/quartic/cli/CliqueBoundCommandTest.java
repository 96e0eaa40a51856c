package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CliqueBoundCommandTest {
  @TempDir Path folder;
  private Path pentagon;
  private Path proof;

  @BeforeEach
  void writeGraph() throws IOException {
    pentagon = Files.writeString(folder.resolve("pentagon.txt"), "a b\nb c\nc d\nd e\ne a\n");
    proof = folder.resolve("proof.json");
  }

  @Test
  void jsonHasTheKeysThatScriptsRelyOn() {
    JsonNode result =
        Outcome.run("clique", "bound", pentagon, "--relaxation", "theta", "--json").json();
    assertThat(result.get("n").asInt()).isEqualTo(5);
    assertThat(result.get("m").asInt()).isEqualTo(5);
    assertThat(Math.sqrt(5))
        .isBetween(result.get("lower").asDouble(), result.get("upper").asDouble());
    assertThat(result.get("clique").values())
        .hasSize(2)
        .allMatch(v -> v.asString().matches("[a-e]"));
    assertThat(result.get("proved").asBoolean()).isTrue();
    assertThat(result.get("status").asString()).isEqualTo("converged");
  }

  @Test
  void certificateVerifiesUntilItOrTheGraphIsChanged() throws IOException {
    Outcome bound = Outcome.run("clique", "bound", pentagon, "--certificate", proof);
    assertThat(bound.out()).contains("Val(G;4)", "this clique is a largest one");
    assertThat(Outcome.run("verify", pentagon, proof).out()).contains("no clique has more than 2");
    Outcome chord =
        Outcome.pipe(Files.readString(pentagon) + "a c\n", "verify", "-", proof, "--json");
    assertThat(chord.status()).isEqualTo(ExitStatus.REJECTED);
    assertThat(chord.out()).contains("\"valid\":false");
    Files.writeString(proof, Files.readString(proof).substring(0, 200));
    Outcome cut = Outcome.run("verify", pentagon, proof);
    assertThat(cut.status()).isEqualTo(ExitStatus.REJECTED);
    assertThat(cut.err()).contains("cut short");
  }

  @Test
  void stableSetCertificateIsCheckedAgainstTheUsersGraph() {
    String star = "hub x\nhub y\nhub z\n";
    JsonNode result =
        Outcome.pipe(star, "clique", "bound", "-", "--stable-set", "--certificate", proof, "--json")
            .json();
    assertThat(result.get("clique").values())
        .map(JsonNode::asString)
        .containsExactly("x", "y", "z");
    assertThat(Outcome.pipe(star, "verify", "-", proof).out())
        .contains("no stable set has more than 3");
  }

  @Test
  void badRequestsAreRefusedBeforeAnyWork() {
    Outcome.run("clique", "bound", pentagon, "--certificate", pentagon)
        .assertRefused("replace the input");
    Outcome.run("clique", "bound", pentagon, "--certificate", folder.resolve("no/proof.json"))
        .assertRefused("no folder");
    Outcome.run("clique", "bound", pentagon, "--tol", "0").assertRefused("tolerance");
    Outcome.run("clique", "bound", pentagon, "--time-limit", "-1").assertRefused("--time-limit");
    Outcome.pipe("p edge 3 3\ne 1 2\ne 2 x\n", "clique", "bound", "-").assertRefused("line 3");
    Outcome.run("verify", pentagon, proof).assertRefused("proof.json");
  }

  /** On this graph theta, Schrijver's bound and Val(G;4) all differ. */
  @ParameterizedTest
  @ValueSource(strings = {"theta", "schrijver", "star", "full"})
  void csdpSolvesTheExportToTheSameValue(String relaxation)
      throws IOException, InterruptedException {
    Path graph = Files.writeString(folder.resolve("graph.g6"), "GkYYd?\n");
    Path program = folder.resolve("program.dat-s");
    assertThat(
            Outcome.run("export", graph, "--stable-set", "--relaxation", relaxation, "-o", program)
                .status())
        .isZero();
    Matcher value = Pattern.compile("Dual objective value: *(\\S+)").matcher(csdp(program));
    assertThat(value.find()).isTrue();
    JsonNode ours =
        Outcome.run(
                "clique",
                "bound",
                graph,
                "--stable-set",
                "--relaxation",
                relaxation,
                "--tol",
                "1e-6",
                "--json")
            .json();
    assertThat(-Double.parseDouble(value.group(1)))
        .isCloseTo(ours.get("upper").asDouble(), within(1e-5));
  }

  private static String csdp(Path program) throws IOException, InterruptedException {
    Process process;
    try {
      process = new ProcessBuilder("csdp", program.toString()).start();
    } catch (IOException e) {
      return abort("CSDP is not installed");
    }
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
