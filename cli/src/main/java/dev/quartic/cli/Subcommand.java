package dev.quartic.cli;

import java.io.IOException;

/** A command that does work, as opposed to a group of commands. {@link Commands} lists them. */
abstract class Subcommand {
  /** Does the work, and returns an {@link ExitStatus}. */
  abstract int run(Terminal terminal) throws IOException;
}
