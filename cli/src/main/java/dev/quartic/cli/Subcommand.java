package dev.quartic.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that does work, as opposed to a group of commands. */
abstract class Subcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  /** Does the work, and returns an {@link ExitStatus}. */
  abstract int run(Terminal terminal) throws IOException;

  @Override
  public final Integer call() throws IOException {
    return run(((Main) spec.root().userObject()).terminal);
  }
}
