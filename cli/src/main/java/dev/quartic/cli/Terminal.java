package dev.quartic.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A command's three streams: results go to one, and notices and progress to another. */
final class Terminal {
  private static final long REDRAW_NANOS = 100_000_000;
  private static final String ERASE_LINE = "\r\033[K";

  private final InputStream in;
  private final OutputStream bytesOut;
  private final PrintWriter out;
  private final PrintWriter err;
  private final boolean live;
  private final CtrlC ctrlC = new CtrlC();
  private final boolean ownsProcess;
  private boolean showingProgress;
  private long lastDrawn = System.nanoTime();

  /** A terminal for a command that runs inside another program. */
  Terminal(InputStream in, OutputStream out, OutputStream err) {
    this(in, out, err, false);
  }

  private Terminal(InputStream in, OutputStream out, OutputStream err, boolean ownsProcess) {
    this.in = in;
    this.bytesOut = out;
    this.out = new PrintWriter(out, false, UTF_8);
    this.err = new PrintWriter(err, true, UTF_8);
    this.ownsProcess = ownsProcess;
    // Java cannot ask whether standard error is a terminal, so the launcher says.
    live = ownsProcess && Boolean.getBoolean("quartic.live");
  }

  static Terminal system() {
    return new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err, true);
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
      err.print(ERASE_LINE + line.get());
      err.flush();
      showingProgress = true;
      lastDrawn = System.nanoTime();
    }
  }

  /** From now on Ctrl-C makes the returned condition true, and waits for the result. */
  BooleanSupplier catchCtrlC() {
    if (ownsProcess) {
      ctrlC.install();
    }
    return ctrlC::pressed;
  }

  boolean stopRequested() {
    return ctrlC.pressed();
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
