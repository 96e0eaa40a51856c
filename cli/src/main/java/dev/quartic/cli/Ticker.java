package dev.quartic.cli;

import java.util.concurrent.locks.LockSupport;

/** Repeats a small action in the background for the rest of the process. */
final class Ticker {
  private Ticker() {}

  static void start(String name, long periodNanos, Runnable action) {
    Thread.ofPlatform()
        .daemon()
        .name(name)
        // Only a full heap can fail it, and the command meets and explains that too.
        .uncaughtExceptionHandler((_, _) -> {})
        .start(() -> {
          while (true) {
            LockSupport.parkNanos(periodNanos);
            action.run();
          }
        });
  }
}
