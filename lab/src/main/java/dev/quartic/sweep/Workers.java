package dev.quartic.sweep;

import dev.quartic.run.InvalidInputException;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Where jobs run: on this machine's threads, or on a cluster. */
public interface Workers extends AutoCloseable {
  /** This machine, with at most this many threads and at most one for each core. */
  static Workers threads(int count) {
    if (count < 1) {
      throw new InvalidInputException("the number of threads must be at least 1, not " + count);
    }
    int slots = Math.min(count, Runtime.getRuntime().availableProcessors());
    return () -> slots;
  }

  /** How many calls of {@link #run} should be in progress at once. It may grow over time. */
  int slots();

  /** How much work makes a call of {@link #run} worth its overhead. */
  default double batchSeconds() {
    return 0;
  }

  /** Runs the jobs, and returns when each trial has been handed over or they are cancelled. */
  default void run(
      List<Job> jobs, Settings settings, BooleanSupplier cancelled, Consumer<Trial> sink) {
    jobs.forEach(job -> job.run(settings, cancelled, sink));
  }

  @Override
  default void close() {}
}
