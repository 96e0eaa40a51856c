package dev.quartic.cli;

import picocli.CommandLine.Command;

@Command(name = "generate", hidden = true)
final class GenerateCommand {}
