package dev.quartic.cli;

import picocli.CommandLine.Command;

/** The group of commands about cliques. */
@Command(
    name = "clique",
    description = "Find, bound or test for a large clique in a graph.",
    subcommands = {CliqueBoundCommand.class, CliqueFindCommand.class, CliqueTestCommand.class})
final class CliqueCommand {}
