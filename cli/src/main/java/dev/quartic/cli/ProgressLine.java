package dev.quartic.cli;

import java.io.PrintWriter;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One self-replacing line on a terminal: the time so far, and what the computation last reported.
 * Its own thread draws it, so the clock runs on through steps that report nothing.
 */
final class ProgressLine {
  private static final long REDRAW_NANOS = 200_000_000;

  /** Work that ends sooner shows nothing. */
  private static final double QUIET_SECONDS = 0.5;

  private static final String ERASE = "\r\033[K";

  /** A line that wrapped on a narrow terminal could not be erased. */
  private static final String WRAP_OFF = "\033[?7l";

  private static final String WRAP_ON = "\033[?7h";

  private final PrintWriter terminal;
  private volatile @Nullable Supplier<String> report;
  private long startNanos;
  private boolean running;
  private boolean shown;

  ProgressLine(PrintWriter terminal) {
    this.terminal = terminal;
  }

  /** Without this call nothing is ever drawn. */
  void enable() {
    Ticker.start("quartic-progress", REDRAW_NANOS, this::draw);
  }

  synchronized void start() {
    startNanos = System.nanoTime();
    report = null;
    running = true;
  }

  /** The text is composed on another thread, and only if it will be shown. */
  void report(Supplier<String> text) {
    report = text;
  }

  /** Gives the line up to other output, until the next report. */
  synchronized void erase() {
    running = false;
    report = null;
    if (shown) {
      terminal.print(ERASE);
      terminal.flush();
      shown = false;
    }
  }

  private synchronized void draw() {
    Supplier<String> text = report;
    double seconds = (System.nanoTime() - startNanos) * 1e-9;
    if ((running || text != null) && seconds > QUIET_SECONDS) {
      String line = Text.format("%.1f s  %s", seconds, text == null ? "working" : text.get());
      terminal.print(ERASE + WRAP_OFF + line + WRAP_ON);
      terminal.flush();
      shown = true;
    }
  }
}
