package dev.quartic.cli;

import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The entry point: parses the arguments, runs one command, and turns failures into messages. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // Spares picocli the search for converters that no option needs.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("picocli.disable.closures", "true");
    Terminal terminal = Terminal.system();
    int status = ExitStatus.FAILURE;
    try {
      status = run(terminal, arguments);
    } finally {
      terminal.exit(status);
    }
  }

  /** Runs a command line, and returns its exit status. */
  static int run(Terminal terminal, String... arguments) {
    try {
      int status = execute(Commands.select(List.of(arguments)), terminal);
      terminal.finishOutput();
      return status;
    } catch (IOException | RuntimeException | Error e) {
      terminal.out().flush();
      return explain(e, terminal);
    }
  }

  private static int execute(Commands.Selection selection, Terminal terminal) throws IOException {
    EnumOptions.accept(selection.parser());
    ParseResult parsed =
        selection
            .parser()
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setOut(terminal.out())
            .setErr(terminal.err())
            .parseArgs(selection.arguments().toArray(new String[0]));
    if (CommandLine.printHelpIfRequested(parsed)) {
      return ExitStatus.RESULT;
    }
    CommandLine named = parsed.asCommandLineList().getLast();
    if (named.getCommandSpec().userObject() instanceof Subcommand command) {
      return command.run(terminal);
    }
    throw new ParameterException(
        named, "a command is missing: " + String.join(", ", named.getSubcommands().keySet()));
  }

  private static int explain(Throwable failure, Terminal terminal) {
    if (failure instanceof ParameterException e) {
      terminal.notice(e.getMessage() + "");
      CommandLine.UnmatchedArgumentException.printSuggestions(e, terminal.err());
      terminal.notice("see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'");
      return ExitStatus.BAD_INPUT;
    }
    if (failure instanceof InvalidInputException
        || failure instanceof InvalidPathException
        || failure instanceof CancellationException
        || failure instanceof IOException
        || failure instanceof UncheckedIOException) {
      terminal.notice(failure.getMessage() + "");
      return ExitStatus.BAD_INPUT;
    }
    if (failure instanceof OutOfMemoryError) {
      terminal.notice(
          "out of memory, with a Java heap of "
              + Memory.describe((double) Runtime.getRuntime().maxMemory())
              + "; raise it with QUARTIC_OPTS=-Xmx<size>");
      return ExitStatus.FAILURE;
    }
    terminal.notice("internal failure: " + failure + " (QUARTIC_OPTS=-Dquartic.debug shows where)");
    if (System.getProperty("quartic.debug") != null) {
      failure.printStackTrace(terminal.err());
    }
    return ExitStatus.FAILURE;
  }
}
