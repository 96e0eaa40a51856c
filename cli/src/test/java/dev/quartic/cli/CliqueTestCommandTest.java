package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CliqueTestCommandTest {
  private static final String NOISE = Outcome.run("generate", "gnp", "--n", 40).out();
  private static final String PLANTED =
      Outcome.run("generate", "planted", "--n", 40, "--k", 11).out();

  @Test
  void rulesOutACliqueInNoiseWithACertificate(@TempDir Path folder) {
    Path certificate = folder.resolve("proof");
    JsonNode result =
        Outcome.pipe(
                NOISE, "clique", "test", "-", "--size", 9, "--certificate", certificate, "--json")
            .json();
    assertThat(result.get("decision").asString()).isEqualTo("ruled-out");
    assertThat(
            Outcome.pipe(NOISE, "verify", "-", certificate, "--json")
                .json()
                .get("upper")
                .asDouble())
        .isLessThan(9);
  }

  @Test
  void acceptsAPlantedCliqueWhoseSizeIsTheValue() {
    JsonNode result = Outcome.pipe(PLANTED, "clique", "test", "-", "--size", 11, "--json").json();
    assertThat(result.get("decision").asString()).isEqualTo("accepted");
    assertThat(result.get("found").asBoolean()).isTrue();
  }

  @Test
  void aLowerThresholdAcceptsWithoutAClique() {
    assertThat(Outcome.pipe(NOISE, "clique", "test", "-", "--size", 9, "--c-star", 0.5).out())
        .contains("accepted", "no clique of 9 vertices was found");
  }

  @Test
  void isUndecidedWithoutTime() {
    String graph = Outcome.run("generate", "gnp", "--n", 300).out();
    Outcome outcome =
        Outcome.pipe(graph, "clique", "test", "-", "--size", 15, "--time-limit", 1e-6, "--json");
    assertThat(outcome.json().get("decision").asString()).isEqualTo("undecided");
    assertThat(outcome.err()).contains("--time-limit");
  }

  @Test
  void refusesImpossibleParameters() {
    Outcome.pipe(NOISE, "clique", "test", "-", "--size", 41).assertRefused("n = 40");
    Outcome.pipe(NOISE, "clique", "test", "-", "--size", 9, "--c-star", 1.1)
        .assertRefused("at most 1");
  }
}
