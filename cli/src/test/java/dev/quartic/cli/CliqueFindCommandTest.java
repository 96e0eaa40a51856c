package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CliqueFindCommandTest {
  /** A triangle with a tail of two edges. */
  private static final String KITE = "ann bob\nbob cy\nann cy\ncy dee\ndee eve\n";

  @Test
  void printsTheKeysThatScriptsRelyOn() {
    JsonNode json = Outcome.pipe(KITE, "clique", "find", "-", "--json").json();
    assertThat(json.get("n").asInt()).isEqualTo(5);
    assertThat(json.get("m").asInt()).isEqualTo(5);
    assertThat(json.get("clique").valueStream().map(JsonNode::asString))
        .containsExactly("ann", "bob", "cy");
    assertThat(json.get("optimal").asBoolean()).isTrue();
    assertThat(json.get("log10PValue").asDouble()).isCloseTo(0, within(1e-12));
  }

  @Test
  void namesTheNullModel() {
    assertThat(Outcome.pipe(KITE, "clique", "find", "-").out())
        .contains("3 (optimal)", "ann bob cy", "could be chance", "G(n,p) with p = 0.5");
  }

  @Test
  void aHeuristicClaimsNoOptimum() {
    JsonNode json =
        Outcome.pipe(KITE, "clique", "find", "-", "--method", "feige-ron", "--json").json();
    assertThat(json.get("method").asString()).isEqualTo("feige-ron");
    assertThat(json.get("size").asInt()).isEqualTo(3);
    assertThat(json.get("optimal").asBoolean()).isFalse();
  }

  @Test
  void findsStableSets() {
    assertThat(Outcome.pipe("a b\nb c\nc d\nd e\n", "clique", "find", "-", "--stable-set").out())
        .contains("stable set    a c e", "4 edges");
  }

  @Test
  void answersForEachGraphOfAStream() {
    assertThat(Outcome.pipe("C~\nC?\n", "clique", "find", "-", "--json").out().lines())
        .satisfiesExactly(
            complete -> assertThat(complete).contains("\"size\":4"),
            empty -> assertThat(empty).contains("\"size\":1"));
  }

  @Test
  void refusesImpossibleSizes() {
    Outcome.pipe(KITE, "clique", "find", "-", "--size", 0).assertRefused("at least 1");
    Outcome.pipe(KITE, "clique", "find", "-", "--size", 6).assertRefused("only 5 vertices");
  }

  @Test
  void roundsPValuesUp() {
    assertThat(Figures.pValue(Math.log10(0.0231))).isEqualTo("at most 0.024");
    assertThat(Figures.pValue(Math.log10(2.31) - 900)).isEqualTo("at most 2.4e-900");
    assertThat(Figures.pValue(Math.log10(9.95) - 5)).isEqualTo("at most 1.0e-4");
  }
}
