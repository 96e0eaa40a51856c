package dev.quartic.cli;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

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
    EnumOptions.offer(commands.getCommandSpec());
    // Picocli turns off the shell's completion of file names, which every input needs.
    String script = AutoComplete.bash("quartic", commands);
    terminal.out().print(script.replace("compopt +o default", "compopt -o default"));
    return ExitStatus.RESULT;
  }
}
