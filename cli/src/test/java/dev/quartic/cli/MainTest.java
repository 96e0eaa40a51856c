package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MainTest {
  @Test
  void helpListsTheCommands() {
    Outcome help = Outcome.run("--help");
    assertThat(help.status()).isZero();
    assertThat(help.out()).contains("clique");
  }

  @Test
  void misspeltCommandGetsASuggestion() {
    Outcome.run("cliqeu").assertRefused("Did you mean", "clique");
  }

  @Test
  void groupAloneIsBadUsage() {
    Outcome.run("clique").assertRefused("quartic clique --help");
  }
}
