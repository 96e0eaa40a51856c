package dev.quartic.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the survey's peers are. One that is not given is left out. */
final class SurveyPeers {
  private static final Path SCRIPTS = Measurement.ROOT.resolve("bench/peers");

  @Option(names = "--python", description = "A Python with NumPy, SciPy, igraph and SCS.")
  private @Nullable Path python;

  @Option(
      names = "--scs",
      description = "The script of bench/run Bound; it also takes --sdpa FILE.")
  private @Nullable Path scs;

  @Option(names = "--momc", description = "The MoMC clique solver.")
  private @Nullable Path momc;

  @Option(names = "--countg", description = "The countg program of nauty.")
  private @Nullable Path countg;

  /** A job of bench/peers/survey.py. */
  Reference python(String name, Object... job) {
    return script(name, SCRIPTS.resolve("survey.py"), true, job);
  }

  Reference scs(String name, Object... arguments) {
    return script(name, scs, false, arguments);
  }

  Reference scsOnTable(Path table, int size) {
    return script("SCS", SCRIPTS.resolve("submatrix_scs.py"), false, table, size, 1e-4);
  }

  Reference momc(Path dimacs) {
    return momc == null
        ? new Reference.None()
        : new Reference.Peer("MoMC", momcCommand(momc, dimacs), false);
  }

  /** MoMC exits with status 1 when it succeeds. */
  static List<Object> momcCommand(Path momc, Path dimacs) {
    return List.of("sh", "-c", "\"$0\" \"$1\"; :", momc, dimacs);
  }

  Reference countg(Path graph6) {
    return countg == null
        ? new Reference.None()
        : new Reference.Peer("countg --k", List.of(countg, "-q", "--k", graph6), false);
  }

  private Reference script(
      String name, @Nullable Path script, boolean timesItself, Object... arguments) {
    if (python == null || script == null) {
      return new Reference.None();
    }
    List<Object> command = new ArrayList<>(List.of(python, script));
    command.addAll(List.of(arguments));
    return new Reference.Peer(name, command, timesItself);
  }
}
