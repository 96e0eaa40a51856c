package dev.quartic.cli;

import picocli.CommandLine.Command;

@Command(name = "witness", hidden = true)
final class WitnessCommand {}
