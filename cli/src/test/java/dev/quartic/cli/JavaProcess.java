package dev.quartic.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A JVM of its own, on the tests' class path, for what cannot be tried inside this one. */
final class JavaProcess {
  private JavaProcess() {}

  static ProcessBuilder of(Object... arguments) {
    Stream<String> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "@../bin/jvm.options",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"));
    ProcessBuilder builder =
        new ProcessBuilder(
            Stream.concat(java, Stream.of(arguments).map(Object::toString)).toList());
    // The JVM would announce these on standard error.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    return builder;
  }

  /** Waits for the end of a process that writes little to standard error. */
  static Outcome outcome(Process process) throws IOException, InterruptedException {
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), out, err);
  }
}
