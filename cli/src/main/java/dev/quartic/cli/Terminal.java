package dev.quartic.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quartic.io.AtomicFile;
import dev.quartic.io.WatchedOutput;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tools.jackson.core.JsonGenerator;

/** A command's three streams: results go to one, and notices and progress to another. */
final class Terminal {
  /** As an output's name, standard output. */
  static final Path STANDARD_OUTPUT = Path.of("-");

  /** After this many results, each is no longer worth a system call of its own. */
  private static final int UNBATCHED_RESULTS = 100;

  private static final long BATCH_NANOS = 50_000_000;

  private final InputStream in;
  private final WatchedOutput bytesOut;
  private final PrintWriter out;
  private final PrintWriter err;
  private final ProgressLine progress;
  private final CtrlC ctrlC;
  private long results;

  /** A terminal for a command that runs inside another program. */
  Terminal(InputStream in, OutputStream out, OutputStream err) {
    this.in = in;
    this.bytesOut = new WatchedOutput(out);
    this.out = new PrintWriter(bytesOut, false, UTF_8);
    this.err = new PrintWriter(err, true, UTF_8);
    this.progress = new ProgressLine(this.err);
    this.ctrlC = new CtrlC(this::notice, this.out::flush);
  }

  /** The process's own streams and signals. */
  static Terminal system() {
    Terminal terminal =
        new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err);
    terminal.ctrlC.install();
    // Java cannot ask whether standard error is a terminal, so the launcher says.
    if (Boolean.getBoolean("quartic.live")) {
      terminal.progress.enable();
    }
    return terminal;
  }

  InputStream in() {
    return in;
  }

  /** Standard output, as UTF-8 text. */
  PrintWriter out() {
    progress.erase();
    return out;
  }

  PrintWriter err() {
    progress.erase();
    return err;
  }

  void notice(String message) {
    err().println("quartic: " + Text.printable(message));
  }

  /** Prints one result: as a line of JSON, or as text, with a blank line after an earlier one. */
  void print(boolean asJson, Consumer<JsonGenerator> json, Consumer<PrintWriter> text) {
    if (asJson) {
      Json.print(out(), json);
    } else {
      if (results > 0) {
        out().println();
      }
      text.accept(out());
    }
    if (++results <= UNBATCHED_RESULTS) {
      out.flush();
    }
    if (results == UNBATCHED_RESULTS) {
      Ticker.start("quartic-output", BATCH_NANOS, out::flush);
    }
  }

  /** Writes a file whole or not at all, or writes to {@link #STANDARD_OUTPUT}. */
  void write(Path file, AtomicFile.Content content) throws IOException {
    if (file.equals(STANDARD_OUTPUT)) {
      try {
        bytesOut.writeAll(content);
      } catch (IOException e) {
        finishOutput();
        throw e;
      }
    } else {
      AtomicFile.write(file, content);
    }
  }

  /** Shows the text after the time so far, on a real terminal. Any thread may call this, often. */
  void progress(String text) {
    progress(() -> text);
  }

  /** As {@link #progress(String)}, composing the text only if it will be shown. */
  void progress(Supplier<String> text) {
    progress.report(text);
  }

  /** Starts a computation: Ctrl-C now makes the condition true, and waits for the result. */
  BooleanSupplier catchCtrlC() {
    progress.start();
    ctrlC.awaitResult();
    return ctrlC::pressed;
  }

  /** After one of several results: whether the user and the reader want another. */
  boolean wantsMore() {
    if (bytesOut.failure() != null) {
      return false;
    }
    ctrlC.awaitInput();
    return !ctrlC.pressed();
  }

  /** Sends the rest of the results, and throws if any could not be written. */
  void finishOutput() throws IOException {
    out().flush();
    IOException failure = bytesOut.failure();
    if (failure != null) {
      throw new IOException("cannot write to standard output: " + failure.getMessage(), failure);
    }
  }

  void exit(int status) {
    ctrlC.exit(status);
  }
}
