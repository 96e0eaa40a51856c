package dev.quartic.cli;

import picocli.CommandLine.Command;

/** The group of commands about the witness of Deshpande and Montanari. */
@Command(
    name = "witness",
    description = "Check and analyse the degree-4 witness of Deshpande and Montanari.",
    subcommands = {
      WitnessCheckCommand.class,
      WitnessBlocksCommand.class,
      WitnessShapesCommand.class,
      WitnessMomentsCommand.class,
      CounterexampleCommand.class
    })
final class WitnessCommand {}
