package dev.quartic.run;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One computation in progress: its clock, its seed and its worker threads. Internal. */
public final class Run implements AutoCloseable {
  /** One piece of a parallel loop. No two pieces with the same worker run at once. */
  @FunctionalInterface
  public interface Task {
    void run(int worker, int index);
  }

  private final int threads;
  private final long seed;
  private final double limitSeconds;
  private final BooleanSupplier cancelled;
  private final long startNanos = System.nanoTime();
  private @Nullable ExecutorService pool;

  private Run(int threads, long seed, double limitSeconds, BooleanSupplier cancelled) {
    this.threads = threads;
    this.seed = seed;
    this.limitSeconds = limitSeconds;
    this.cancelled = cancelled;
  }

  /** Starts the clock. A zero limit means none. */
  public static Run start(int threads, long seed, Duration limit, BooleanSupplier cancelled) {
    double seconds = limit.toSeconds() + limit.toNanosPart() * 1e-9;
    return new Run(threads, seed, limit.isZero() ? Double.POSITIVE_INFINITY : seconds, cancelled);
  }

  /** A run that nothing stops. */
  public static Run unlimited(int threads, long seed) {
    return start(threads, seed, Duration.ZERO, () -> false);
  }

  /** A part of this run, which stops after the given time or when this run does. */
  public Run part(double seconds) {
    return new Run(threads, seed, Math.min(seconds, remainingSeconds()), cancelled);
  }

  public int threads() {
    return threads;
  }

  public long seed() {
    return seed;
  }

  public double elapsedSeconds() {
    return (System.nanoTime() - startNanos) * 1e-9;
  }

  /** Infinite without a limit, and negative past it. */
  public double remainingSeconds() {
    return limitSeconds - elapsedSeconds();
  }

  public boolean isCancelled() {
    return cancelled.getAsBoolean();
  }

  public boolean shouldStop() {
    return isCancelled() || remainingSeconds() <= 0;
  }

  /**
   * Runs the task for each index below the count, handing indices out in order to workers numbered
   * below {@link #threads}. Returns once every worker is idle, also when one has failed, so that
   * the caller may then free what the task uses.
   */
  public void parallel(int count, Task task) {
    AtomicInteger next = new AtomicInteger();
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    // Unlike a future, a semaphore can be awaited when the heap is exhausted.
    Semaphore finished = new Semaphore(0);
    int helpers = 0;
    try {
      for (; helpers + 1 < Math.min(threads, count); helpers++) {
        int worker = helpers + 1;
        pool()
            .execute(() -> {
              work(worker, next, count, task, failure);
              finished.release();
            });
      }
    } catch (RuntimeException | Error cannotStart) {
      failure.set(cannotStart);
    }
    work(0, next, count, task, failure);
    finished.acquireUninterruptibly(helpers);
    Throwable thrown = failure.get();
    if (thrown instanceof Error error) {
      throw error;
    } else if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private static void work(
      int worker,
      AtomicInteger next,
      int count,
      Task task,
      AtomicReference<@Nullable Throwable> failure) {
    try {
      for (int index; failure.get() == null && (index = next.getAndIncrement()) < count; ) {
        task.run(worker, index);
      }
    } catch (RuntimeException | Error thrown) {
      // A first compare-and-set would have to link code, which needs memory.
      if (failure.get() == null) {
        failure.set(thrown);
      }
    }
  }

  /** Made when first needed, since many runs are too small for a second thread. */
  private synchronized ExecutorService pool() {
    if (pool == null) {
      // Tasks hand their failures to the caller; an idle worker that runs out of memory just ends.
      pool =
          Executors.newCachedThreadPool(
              Thread.ofPlatform()
                  .daemon()
                  .name("quartic-", 1)
                  .uncaughtExceptionHandler((_, _) -> {})
                  .factory());
    }
    return pool;
  }

  @Override
  public synchronized void close() {
    if (pool != null) {
      pool.shutdown();
    }
  }
}
