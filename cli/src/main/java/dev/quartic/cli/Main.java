package dev.quartic.cli;

import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point: parses the arguments, runs one command, and turns failures into messages. */
@Command(
    name = "quartic",
    description = "Finds hidden cliques and submatrices, and proves how large they can be.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    abbreviateSynopsis = true,
    versionProvider = Main.Version.class,
    subcommands = {
      CliqueCommand.class,
      SubmatrixCommand.class,
      VerifyCommand.class,
      ExportCommand.class,
      WitnessCommand.class,
      GenerateCommand.class,
      InfoCommand.class
    })
public final class Main {
  final Terminal terminal;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  public static void main(String[] arguments) {
    Terminal terminal = Terminal.system();
    terminal.exit(run(terminal, arguments));
  }

  /** Runs a command line, and returns its exit status. */
  static int run(Terminal terminal, String... arguments) {
    CommandLine parser =
        new CommandLine(new Main(terminal))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setOut(terminal.out())
            .setErr(terminal.err());
    try {
      ParseResult parsed = parser.parseArgs(arguments);
      int status = new CommandLine.RunLast().execute(parsed);
      return terminal.out().checkError()
          ? fail(terminal, new IOException("cannot write the result to standard output"))
          : status;
    } catch (CommandLine.ExecutionException e) {
      return fail(terminal, Objects.requireNonNullElse(e.getCause(), e));
    } catch (RuntimeException | Error e) {
      return fail(terminal, e);
    }
  }

  private static int fail(Terminal terminal, Throwable failure) {
    terminal.out().flush();
    if (failure instanceof ParameterException e) {
      terminal.notice(e.getMessage() + "");
      CommandLine.UnmatchedArgumentException.printSuggestions(e, terminal.err());
      terminal.notice("see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'");
      return ExitStatus.BAD_INPUT;
    }
    if (failure instanceof InvalidInputException
        || failure instanceof CancellationException
        || failure instanceof IOException
        || failure instanceof UncheckedIOException) {
      terminal.notice(failure.getMessage() + "");
      return ExitStatus.BAD_INPUT;
    }
    if (failure instanceof OutOfMemoryError) {
      terminal.notice("out of memory; raise the heap with QUARTIC_OPTS=-Xmx<size>");
      return ExitStatus.FAILURE;
    }
    terminal.notice("internal failure: " + failure + " (QUARTIC_OPTS=-Dquartic.debug shows where)");
    if (System.getProperty("quartic.debug") != null) {
      failure.printStackTrace(terminal.err());
    }
    return ExitStatus.FAILURE;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"quartic " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
