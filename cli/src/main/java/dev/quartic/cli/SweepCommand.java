package dev.quartic.cli;

import dev.quartic.run.InvalidInputException;
import dev.quartic.sweep.Grid;
import dev.quartic.sweep.Preset;
import dev.quartic.sweep.Spelling;
import dev.quartic.sweep.Sweep;
import dev.quartic.sweep.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "sweep",
    description = "Run many random trials, and draw a report.",
    footer = {
      "",
      "VALUES is a list of numbers and ranges: 10,20 or 10:50:5 or 100:1600:x2.",
      "Run it again to resume, or to add points, methods or trials. For example:",
      "  quartic sweep --model planted --n 1000,2000 --k 20:50:5 \\",
      "    --method spectral,amp --trials 150 --out results"
    })
final class SweepCommand extends Subcommand {
  @Option(
      names = "--out",
      required = true,
      order = 1,
      paramLabel = "DIR",
      description = "The folder of results. Given alone, its sweep is resumed.")
  private Path folder;

  @Mixin private SweepGridOptions gridOptions;

  @Option(
      names = "--trials",
      order = 20,
      paramLabel = "T",
      description = "For each method at each point (default: 100). It caps a preset's.")
  private @Nullable Integer trials;

  @Option(
      names = "--preset",
      order = 21,
      paramLabel = "paper",
      description = "The paper's claims, in under ten minutes on two cores.")
  private @Nullable String preset;

  @Option(
      names = "--tol",
      order = 22,
      paramLabel = "TOL",
      description = "Relative width of bounds and tests (default: 1e-4).")
  private @Nullable Double tolerance;

  @Option(
      names = "--retry",
      order = 23,
      description = "Run failed and cut-off trials again, perhaps with a new --time-limit.")
  private boolean retry;

  @Option(names = "--json", order = 90, description = "Print the result as one line of JSON.")
  private boolean json;

  @Option(
      names = "--time-limit",
      order = 91,
      paramLabel = "SECONDS",
      description = "For each trial (default: 60; 0: none).")
  private @Nullable Double timeLimit;

  @Option(
      names = "--threads",
      order = 92,
      paramLabel = "N",
      description = "Trials to run at once (default: one for each core).")
  private int threads = Integer.MAX_VALUE;

  @Option(
      names = "--seed",
      order = 93,
      paramLabel = "S",
      description = "Seed of all trials (default: 1).")
  private @Nullable Long seed;

  @Override
  int run(Terminal terminal) throws IOException {
    Sweep sweep = Sweep.into(folder).retry(retry);
    addTrials(sweep);
    applySettings(sweep);
    SweepOutput output = new SweepOutput(terminal);
    Sweep.Result result;
    // The Spark module's jar supplies the workers of its cluster.
    try (Workers workers =
        ServiceLoader.load(Workers.class).findFirst().orElse(Workers.threads(threads))) {
      result =
          sweep.on(workers).cancelWhen(terminal.catchCtrlC()).onProgress(output::progress).run();
    }
    output.print(result, json);
    return ExitStatus.RESULT;
  }

  private void addTrials(Sweep sweep) {
    if (preset != null) {
      if (gridOptions.isGiven()) {
        throw new InvalidInputException("--preset chooses its own models, methods and sizes");
      }
      sweep.add(
          Spelling.parse(Preset.values(), "preset", preset),
          Objects.requireNonNullElse(trials, Grid.MAX_TRIALS));
    } else if (gridOptions.isGiven()) {
      Grid grid = gridOptions.grid();
      sweep.add(trials == null ? grid : grid.trials(trials));
    } else if (trials != null) {
      throw new InvalidInputException(
          "--trials needs the grid that it applies to: give --model, --method and the sizes");
    }
  }

  private void applySettings(Sweep sweep) {
    if (timeLimit != null) {
      if (!(timeLimit >= 0)) {
        throw new InvalidInputException("--time-limit must be 0 or more seconds, not " + timeLimit);
      }
      sweep.timeLimit(
          Duration.ofNanos(Math.max(timeLimit > 0 ? 1 : 0, Math.round(timeLimit * 1e9))));
    }
    if (tolerance != null) {
      sweep.tolerance(tolerance);
    }
    if (seed != null) {
      sweep.seed(seed);
    }
  }
}
