package dev.quartic.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** Holds the process open after Ctrl-C or a termination signal until the result is printed. */
final class CtrlC {
  private final AtomicBoolean installed = new AtomicBoolean();
  private final CompletableFuture<Integer> status = new CompletableFuture<>();
  private volatile boolean pressed;

  void install() {
    if (!installed.getAndSet(true)) {
      Runtime.getRuntime().addShutdownHook(new Thread(this::awaitResult));
    }
  }

  boolean pressed() {
    return pressed;
  }

  void exit(int code) {
    status.complete(code);
    System.exit(code);
  }

  private void awaitResult() {
    if (!status.isDone()) {
      pressed = true;
      // A shutdown that a signal began keeps the signal's status unless it is halted.
      Runtime.getRuntime().halt(status.join());
    }
  }
}
