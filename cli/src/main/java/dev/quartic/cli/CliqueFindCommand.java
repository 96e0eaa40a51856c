package dev.quartic.cli;

import picocli.CommandLine.Command;

@Command(name = "find", hidden = true)
final class CliqueFindCommand {}
