package dev.quartic.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A command's three streams: results go to one, and notices and progress to another. */
final class Terminal {
  private static final long REDRAW_NANOS = 100_000_000;
  private static final String ERASE_LINE = "\r\033[K";

  /** A line that wrapped on a narrow terminal could not be erased. */
  private static final String WRAP_OFF = "\033[?7l";

  private static final String WRAP_ON = "\033[?7h";

  private final InputStream in;
  private final StandardOutput bytesOut;
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean live;
  private final CtrlC ctrlC = new CtrlC();
  private boolean showingProgress;
  private long lastDrawn = System.nanoTime();

  /** A terminal for a command that runs inside another program. */
  Terminal(InputStream in, OutputStream out, OutputStream err) {
    this(in, out, err, false);
  }

  private Terminal(InputStream in, OutputStream out, OutputStream err, boolean live) {
    this.in = in;
    this.bytesOut = new StandardOutput(out);
    this.out = new PrintWriter(bytesOut, false, UTF_8);
    this.err = new PrintWriter(err, true, UTF_8);
    this.live = live;
  }

  /** The process's own streams and signals. */
  static Terminal system() {
    // Java cannot ask whether standard error is a terminal, so the launcher says.
    boolean live = Boolean.getBoolean("quartic.live");
    Terminal terminal =
        new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err, live);
    terminal.ctrlC.install(terminal::notice);
    return terminal;
  }

  InputStream in() {
    return in;
  }

  /** Standard output, as UTF-8 text. */
  PrintWriter out() {
    endProgress();
    return out;
  }

  /** Standard output, unbuffered, for a writer that produces bytes. */
  OutputStream bytesOut() {
    out().flush();
    return bytesOut;
  }

  PrintWriter err() {
    endProgress();
    return err;
  }

  void notice(String message) {
    err().println("quartic: " + Text.printable(message));
  }

  /** Shows one self-replacing line, on a real terminal only. Any thread may call this, often. */
  void progress(String line) {
    progress(() -> line);
  }

  /** As {@link #progress(String)}, composing the line only if it will be shown. */
  synchronized void progress(Supplier<String> line) {
    if (live && System.nanoTime() - lastDrawn > REDRAW_NANOS) {
      err.print(ERASE_LINE + WRAP_OFF + line.get() + WRAP_ON);
      err.flush();
      showingProgress = true;
      lastDrawn = System.nanoTime();
    }
  }

  /** From now on Ctrl-C makes the returned condition true, and waits for the result. */
  BooleanSupplier catchCtrlC() {
    ctrlC.awaitResult();
    return ctrlC::pressed;
  }

  /** Sends the results so far, and returns whether the user and the reader want more. */
  boolean wantsMore() {
    if (out().checkError()) {
      return false;
    }
    ctrlC.awaitInput();
    return !ctrlC.pressed();
  }

  /** Sends the rest of the results, and throws if any could not be written. */
  void finishOutput() throws IOException {
    out().flush();
    bytesOut.rethrowFailure();
  }

  void exit(int status) {
    ctrlC.exit(status);
  }

  private synchronized void endProgress() {
    if (showingProgress) {
      err.print(ERASE_LINE);
      err.flush();
      showingProgress = false;
    }
  }
}
