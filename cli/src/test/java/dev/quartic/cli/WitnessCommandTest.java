package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class WitnessCommandTest {
  private static final String PALEY_13 = Outcome.run("generate", "paley", "--q", 13).out();

  private static Outcome witness(String arguments) {
    return Outcome.pipe(PALEY_13, (Object[]) ("witness " + arguments).split(" ", -1));
  }

  @Test
  void findsTheLargestKappa() {
    JsonNode result = witness("check - --json").json();
    assertThat(result.get("value").asDouble()).isCloseTo(1.625, within(1e-7));
    assertThat(result.get("kappa")).isEqualTo(result.get("alpha").get(0));
    assertThat(result.get("psd").asBoolean() && result.get("rigorous").asBoolean()).isTrue();
    assertThat(witness("check - --family best").out()).contains("2.9999999 (a lower bound");
    assertThat(witness("check - --rigour estimate").out())
        .contains("not proved")
        .doesNotContain("bound");
  }

  @Test
  void refutesThePrintedConstants() {
    JsonNode result = witness("check - --family printed --n-kappa 1 --json").json();
    assertThat(result.get("psd").asBoolean()).isFalse();
    assertThat(result.get("lambdaMin").asDouble()).isCloseTo(-0.014640872438, within(1e-11));
    assertThat(result.get("violation")).hasSize(53);
    assertThat(witness("counterexample - --json").json().get("triangles").asInt()).isEqualTo(6);
    assertThat(witness("counterexample -").out()).contains("n kappa <= 0.65");
  }

  @Test
  void namesTheConditionThatFails() {
    JsonNode result = witness("blocks - --family printed --n-kappa 0.05 --json").json();
    assertThat(result.at("/paper/fails").asString()).isEqualTo("lambda0 > W00");
    assertThat(result.at("/direct/holds").asBoolean()).isTrue();
    assertThat(witness("blocks --n 1e30 --json").json().at("/asymptotic/holds").asBoolean())
        .isTrue();
    assertThat(witness("blocks --n 1e30 --family printed").out()).contains("lambda1 > W11 fails");
  }

  @Test
  void measuresAndPredictsShapes() {
    JsonNode k = witness("shapes - --shape k --json").json().at("/shapes/0");
    assertThat(k.get("norm").asDouble()).isCloseTo(Math.sqrt(13), within(1e-9));
    assertThat(k.get("exponent").asDouble()).isEqualTo(0.5);
    assertThat(witness("shapes -").out().lines()).hasSize(2 + 35);
    assertThat(witness("shapes --rows i,j --columns k,l --edges i-k,j-k").out()).contains("= 1.5");
  }

  @Test
  void runsTheMomentMethod() {
    JsonNode second =
        witness("moments --n 5 --shape star --m 2 --json").json().at("/shapes/0/moments/1");
    assertThat(second.get("expectedTrace").asDouble()).isEqualTo(48.75);
    assertThat(second.at("/stars/byVStar/4").asInt()).isEqualTo(42);
    assertThat(witness("moments --n 1e30 --shape bridge").out()).contains("3 5 7");
  }

  @Test
  void refusesWhatMakesNoSense() {
    witness("check - --p 1").assertRefused("between 0 and 1");
    witness("check - --kappa -1").assertRefused("positive");
    witness("check - --alpha 1,2").assertRefused("4 numbers");
    witness("check - --family best --kappa 0.1").assertRefused("best");
    witness("blocks").assertRefused("either a graph");
    witness("shapes - --shape J99").assertRefused("no shape is called");
    witness("shapes --edges a-b-c").assertRefused("hyphen");
    witness("moments --n 2.5").assertRefused("whole number");
  }
}
