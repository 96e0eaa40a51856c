package dev.quartic.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Times a planted-clique sweep with the spectral method, beside one thread or beside NumPy. */
@Command(name = "Sweep", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class SweepBenchmark implements Callable<Integer> {
  /** A whole process, and its rows without their seconds. */
  private record Timed(double seconds, double trialSeconds, List<String> rows) {
    int trials() {
      return rows.size() - 1;
    }
  }

  @Option(names = "--n", description = "Vertices, with commas between.")
  private String n = "1000,2000";

  @Option(names = "--k", description = "Clique sizes, with commas between.")
  private String k = "20,30,45";

  @Option(names = "--trials", description = "Quartic's trials at each point.")
  private int trials = 150;

  @Option(names = "--one-thread", description = "Also run on one thread, and compare the outcomes.")
  private boolean oneThread;

  @Option(names = "--python", description = "Also run the peer with this Python, which has SciPy.")
  private @Nullable String python;

  @Option(names = "--peer-trials", description = "The peer's trials at each point.")
  private int peerTrials = 10;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new SweepBenchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Timed all = sweep(Runtime.getRuntime().availableProcessors());
    if (oneThread) {
      Timed one = sweep(1);
      if (!one.rows.equals(all.rows)) {
        throw new IllegalStateException("the outcomes depend on the number of threads");
      }
      System.out.printf(
          "same outcomes; speed-up %.2f for the process, %.2f for the trials alone%n",
          one.seconds / all.seconds, one.trialSeconds / all.trialSeconds);
    }
    if (python != null) {
      for (String style : List.of("plain", "tuned")) {
        compare(python, style, all.trials() / all.seconds);
      }
    }
    return 0;
  }

  private Timed sweep(int threads) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("quartic-sweep");
    try {
      Measurement run =
          Measurement.quartic(
              1,
              "sweep",
              "--model=planted",
              "--method=spectral",
              "--n=" + n,
              "--k=" + k,
              "--trials=" + trials,
              "--threads=" + threads,
              "--out=" + folder,
              "--json");
      List<String> rows =
          Files.readAllLines(folder.resolve("trials.csv")).stream()
              .map(row -> row.replaceAll("[^,]*,[^,]*$", ""))
              .toList();
      Timed timed = new Timed(run.seconds(), run.json().get("seconds").asDouble(), rows);
      System.out.printf(
          "quartic, %d threads: %d trials and the report in %.2f s (trials %.2f s), %.0f a second, %.0f MB%n",
          threads,
          timed.trials(),
          timed.seconds,
          timed.trialSeconds,
          timed.trials() / timed.seconds,
          run.peakMegabytes());
      return timed;
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  /** The peer is timed in its loop alone, and Quartic from start-up to the report. */
  private void compare(String interpreter, String style, double ourRate)
      throws IOException, InterruptedException {
    Path script = Measurement.ROOT.resolve("bench/peers/numpy_sweep.py");
    JsonNode peer =
        Measurement.of(Double.POSITIVE_INFINITY, interpreter, script, n, k, peerTrials, style)
            .json();
    double rate =
        peer.get("successes").size() * (double) peerTrials / peer.get("seconds").asDouble();
    System.out.printf(
        "NumPy, %s: %.1f a second; Quartic is %.1f times as fast; its successes of %d: %s%n",
        style, rate, ourRate / rate, peerTrials, peer.get("successes"));
  }
}
