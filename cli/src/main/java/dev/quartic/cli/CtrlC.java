package dev.quartic.cli;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** What Ctrl-C or a termination signal does: it keeps the process until a result is printed. */
final class CtrlC {
  /** Longer than a computation should take to stop, and than two copies of one signal lie apart. */
  private static final int PATIENCE_SECONDS = 2;

  private static final int ABANDONED = -1;

  private enum Phase {
    BEFORE_RESULTS,
    COMPUTING,
    BETWEEN_RESULTS
  }

  private final Consumer<String> notices;
  private final Runnable flushResults;
  private final CompletableFuture<Integer> status = new CompletableFuture<>();
  private Phase phase = Phase.BEFORE_RESULTS;
  private volatile boolean pressed;

  CtrlC(Consumer<String> notices, Runnable flushResults) {
    this.notices = notices;
    this.flushResults = flushResults;
  }

  /** Takes over the process's signals. */
  void install() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::shutDown));
  }

  /** From now on the process waits for {@link #exit}. */
  synchronized void awaitResult() {
    phase = Phase.COMPUTING;
  }

  /** Every result so far is printed, and the next input may never come. */
  synchronized void awaitInput() {
    phase = Phase.BETWEEN_RESULTS;
  }

  boolean pressed() {
    return pressed;
  }

  void exit(int code) {
    status.complete(code);
    System.exit(code);
  }

  /**
   * Halting sets the command's own status. Returning keeps the signal's, and lets the JVM delete
   * any partly written file.
   */
  private void shutDown() {
    if (status.isDone()) {
      return;
    }
    int code = cancel() ? finalStatus() : ABANDONED;
    if (code != ABANDONED) {
      Runtime.getRuntime().halt(code);
    }
    notices.accept("interrupted before there was a result");
  }

  /** Returns whether a result is on its way. */
  private synchronized boolean cancel() {
    pressed = true;
    if (phase == Phase.BETWEEN_RESULTS) {
      flushResults.run();
      Runtime.getRuntime().halt(ExitStatus.RESULT);
    }
    return phase == Phase.COMPUTING;
  }

  private int finalStatus() {
    status.copy().completeOnTimeout(ABANDONED, PATIENCE_SECONDS, SECONDS).join();
    if (!status.isDone() && onNextInterrupt(() -> status.complete(ABANDONED))) {
      notices.accept("finishing the result so far; Ctrl-C again gives it up");
    }
    return status.join();
  }

  /**
   * A JVM that is shutting down ignores signals. The one way to hear them is sun.misc.Signal, which
   * javac cannot be told not to warn of. Returns whether it worked.
   */
  private static boolean onNextInterrupt(Runnable action) {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      var run =
          MethodHandles.publicLookup()
              .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
              .bindTo(action);
      signal
          .getMethod("handle", signal, handler)
          .invoke(
              null,
              signal.getConstructor(String.class).newInstance("INT"),
              MethodHandleProxies.asInterfaceInstance(
                  handler, MethodHandles.dropArguments(run, 0, signal)));
      return true;
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }
}
