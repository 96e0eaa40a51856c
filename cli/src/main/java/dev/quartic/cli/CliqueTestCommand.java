package dev.quartic.cli;

import picocli.CommandLine.Command;

@Command(name = "test", hidden = true)
final class CliqueTestCommand {}
