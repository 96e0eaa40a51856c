package dev.quartic.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * One whole process, from its start to its exit. Peak memory comes from GNU time.
 *
 * @param finished false if the process was killed at its limit, which leaves the peak at zero
 */
record Measurement(double seconds, double peakMegabytes, boolean finished, String output) {
  /** The project's folder, which bench/run passes on. */
  static final Path ROOT = Path.of(System.getProperty("quartic.root", "."));

  /** The median of several runs of the launcher. */
  static Measurement quartic(int repeats, Object... arguments)
      throws IOException, InterruptedException {
    Object[] command =
        Stream.concat(Stream.of(ROOT.resolve("bin/quartic")), Stream.of(arguments)).toArray();
    List<Measurement> runs = new ArrayList<>();
    for (int i = 0; i < repeats; i++) {
      runs.add(of(Double.POSITIVE_INFINITY, command));
    }
    runs.sort(Comparator.comparingDouble(Measurement::seconds));
    return runs.get(repeats / 2);
  }

  /** Runs a command once, for at most the given time. A failed command is an error. */
  static Measurement of(double limitSeconds, Object... command)
      throws IOException, InterruptedException {
    Path output = Files.createTempFile("quartic-bench", ".out");
    Path peak = Files.createTempFile("quartic-bench", ".peak");
    try {
      List<String> words = new ArrayList<>(List.of("time", "-f", "%M", "-o", peak.toString()));
      Stream.of(command).map(Object::toString).forEach(words::add);
      long start = System.nanoTime();
      Process process =
          new ProcessBuilder(words)
              .redirectOutput(output.toFile())
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
      boolean finished = process.waitFor((long) (limitSeconds * 1e9), TimeUnit.NANOSECONDS);
      double seconds = (System.nanoTime() - start) * 1e-9;
      if (!finished) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.waitFor();
        return new Measurement(seconds, 0, false, Files.readString(output));
      }
      if (process.exitValue() != 0) {
        throw new IOException(words + " ended with status " + process.exitValue());
      }
      double megabytes = Long.parseLong(Files.readString(peak).strip()) * 1024 / 1e6;
      return new Measurement(seconds, megabytes, true, Files.readString(output));
    } finally {
      Files.delete(output);
      Files.delete(peak);
    }
  }

  JsonNode json() {
    return JsonMapper.shared().readTree(output);
  }
}
