package dev.quartic.spark;

import dev.quartic.cli.Main;
import java.util.stream.Stream;

/**
 * The entry point for spark-submit. It is {@code quartic sweep}, which finds {@link SparkWorkers}.
 */
public final class SparkSweep {
  private SparkSweep() {}

  public static void main(String[] options) {
    Main.main(Stream.concat(Stream.of("sweep"), Stream.of(options)).toArray(String[]::new));
  }
}
