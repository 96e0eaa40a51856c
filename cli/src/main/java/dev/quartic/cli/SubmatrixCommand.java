package dev.quartic.cli;

import picocli.CommandLine.Command;

/** The group of commands about submatrices. */
@Command(
    name = "submatrix",
    description = "Find, bound or test for a block of high values in a table.",
    subcommands = {
      SubmatrixFindCommand.class,
      SubmatrixBoundCommand.class,
      SubmatrixTestCommand.class
    })
final class SubmatrixCommand {}
