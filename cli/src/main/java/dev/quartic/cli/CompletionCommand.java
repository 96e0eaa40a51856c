package dev.quartic.cli;

import dev.quartic.run.Names;
import java.util.Arrays;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The command {@code quartic completion}. */
@Command(
    name = "completion",
    description = {
      "Print a completion script for bash and zsh.",
      "To use it: source <(quartic completion)"
    })
final class CompletionCommand extends Subcommand {
  @Override
  int run(Terminal terminal) {
    CommandLine commands = Commands.all();
    spellChoices(commands.getCommandSpec());
    terminal.out().print(AutoComplete.bash("quartic", commands));
    return ExitStatus.RESULT;
  }

  /** Offers an enum's constants as the help spells them, and not in capitals. */
  private static void spellChoices(CommandSpec command) {
    for (OptionSpec option : List.copyOf(command.options())) {
      if (option.type().isEnum() && !option.inherited()) {
        List<String> choices =
            Arrays.stream(option.type().getEnumConstants())
                .map(constant -> Names.of((Enum<?>) constant))
                .toList();
        command.remove(option).addOption(option.toBuilder().completionCandidates(choices).build());
      }
    }
    command.subcommands().values().forEach(member -> spellChoices(member.getCommandSpec()));
  }
}
