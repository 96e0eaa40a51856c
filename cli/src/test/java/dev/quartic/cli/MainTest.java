package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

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

  @Test
  void everyCommandHasHelpUnderItsFullName() {
    assertHelp(Commands.all());
  }

  @Test
  void completionOffersCommandsOptionsAndChoices() {
    assertThat(Outcome.run("completion").out())
        .contains("_picocli_quartic_clique_bound", "--certificate", "\"schrijver\"");
  }

  @Test
  void choicesAreSpeltAsInTheHelp() {
    Outcome.run("clique", "find", "-", "--method", "x").assertRefused("dgp, feige-ron, amp");
    assertThat(Outcome.pipe("a b\n", "clique", "find", "-", "--method", "FEIGE_RON").status())
        .isZero();
  }

  private static void assertHelp(CommandLine command) {
    String name = command.getCommandSpec().qualifiedName();
    Outcome help = Outcome.run(Arrays.stream((name + " --help").split(" ")).skip(1).toArray());
    assertThat(help.status()).as(help.err()).isZero();
    assertThat(help.out()).startsWith("Usage: " + name + " ");
    command.getSubcommands().values().forEach(MainTest::assertHelp);
  }
}
