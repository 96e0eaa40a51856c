package dev.quartic.sweep;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a backlog to the workers, with a thread for each of their slots, and saves what they find.
 */
final class Dispatcher {
  private static final Duration TICK = Duration.ofMillis(250);

  private final Backlog backlog;
  private final Workers workers;
  private final Settings settings;
  private final Folder folder;
  private final BooleanSupplier cancelled;
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile boolean interrupted;

  Dispatcher(
      Backlog backlog,
      Workers workers,
      Settings settings,
      Folder folder,
      BooleanSupplier cancelled) {
    this.backlog = backlog;
    this.workers = workers;
    this.settings = settings;
    this.folder = folder;
    this.cancelled = cancelled;
  }

  /** Returns once every thread has ended, so that nothing is written afterwards. */
  void drain(Consumer<Sweep.Progress> listener) throws IOException {
    List<Thread> threads = new ArrayList<>();
    addThreads(threads);
    for (int ended = 0; ended < threads.size(); ) {
      try {
        if (threads.get(ended).join(TICK)) {
          ended++;
        } else if (!shouldStop()) {
          addThreads(threads);
          folder.sync();
          listener.accept(backlog.progress());
        }
      } catch (InterruptedException _) {
        interrupted = true;
      } catch (IOException | RuntimeException e) {
        failure.compareAndSet(null, e);
      }
    }
    switch (failure.get()) {
      case IOException e -> throw e;
      case UncheckedIOException e -> throw new IOException(e.getMessage(), e);
      case RuntimeException e -> throw e;
      case Error e -> throw e;
      case null, default -> {}
    }
  }

  /** Whether the calling thread was interrupted, which cancels the sweep. */
  boolean wasInterrupted() {
    return interrupted;
  }

  private void addThreads(List<Thread> threads) {
    for (int slots = workers.slots(); threads.size() < slots; ) {
      threads.add(
          Thread.ofPlatform().daemon().name("quartic-sweep-" + threads.size()).start(this::work));
    }
  }

  private void work() {
    try {
      while (!shouldStop()) {
        List<Job> batch = backlog.take(workers.batchSeconds(), workers.slots());
        if (batch.isEmpty()) {
          return;
        }
        workers.run(batch, settings, this::shouldStop, this::save);
      }
    } catch (RuntimeException | Error e) {
      failure.compareAndSet(null, e);
    }
  }

  private void save(Trial trial) {
    folder.add(trial);
    backlog.finish(trial);
  }

  private boolean shouldStop() {
    return interrupted || failure.get() != null || cancelled.getAsBoolean();
  }
}
