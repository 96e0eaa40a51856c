package dev.quartic.bench;

import java.io.IOException;
import java.util.Locale;
import picocli.CommandLine;

/** What every benchmark does: starting, printing, and timing a call. */
final class Benchmarks {
  /** Work to be timed. */
  @FunctionalInterface
  interface Call {
    void run() throws IOException;
  }

  private Benchmarks() {}

  /** Runs a benchmark's command line, and exits with its status. */
  static void run(Object benchmark, String[] arguments) {
    System.exit(
        new CommandLine(benchmark).setCaseInsensitiveEnumValuesAllowed(true).execute(arguments));
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static void print(String pattern, Object... values) {
    System.out.println(String.format(Locale.ROOT, pattern, values));
  }

  static double seconds(Call call) throws IOException {
    long start = System.nanoTime();
    call.run();
    return (System.nanoTime() - start) * 1e-9;
  }
}
