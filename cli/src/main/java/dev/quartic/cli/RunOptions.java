package dev.quartic.cli;

import dev.quartic.run.Computation;
import dev.quartic.run.InvalidInputException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that computes. */
final class RunOptions {
  @Option(names = "--json", order = 90, description = Json.OPTION)
  boolean json;

  @Option(
      names = "--time-limit",
      order = 91,
      paramLabel = "SECONDS",
      description = "Stop with the best result so far (default: 60 for open-ended work; 0: never).")
  private @Nullable Double timeLimit;

  @Option(names = "--threads", order = 92, paramLabel = "N", description = "Default: every core.")
  private @Nullable Integer threads;

  @Option(
      names = "--seed",
      order = 93,
      paramLabel = "S",
      description = "Seed of random choices (default: 1).")
  private @Nullable Long seed;

  /** Applies the options, and lets Ctrl-C end the computation. Call it once the input is read. */
  <T extends Computation<T>> T configure(T computation, Terminal terminal) {
    if (timeLimit != null) {
      if (!(timeLimit >= 0)) {
        throw new InvalidInputException("--time-limit must be 0 or more seconds, not " + timeLimit);
      }
      computation.timeLimit(Duration.ofNanos((long) Math.ceil(timeLimit * 1e9)));
    }
    if (threads != null) {
      computation.threads(threads);
    }
    if (seed != null) {
      computation.seed(seed);
    }
    return computation.cancelWhen(terminal.catchCtrlC());
  }
}
