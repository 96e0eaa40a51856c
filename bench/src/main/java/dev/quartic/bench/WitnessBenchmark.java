package dev.quartic.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Times the search for the largest feasible κ on G(n,1/2), beside dense bisection or SCS. */
@Command(name = "Witness", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class WitnessBenchmark implements Callable<Integer> {
  @Option(names = "--n", description = "Vertices.")
  private int n = 150;

  @Option(names = "--seed", description = "The graph's seed.")
  private long seed = 1;

  @Option(names = "--repeats", description = "Runs of Quartic, of which the median counts.")
  private int repeats = 3;

  @Option(names = "--python", description = "A Python with NumPy, SciPy and, for --scs, SCS.")
  private String python = "python3";

  @Option(names = "--bisection", description = "Also bisect, testing by: eigenvalue or cholesky.")
  private @Nullable String bisection;

  @Option(
      names = "--scs",
      arity = "2",
      paramLabel = "FILE",
      description = "Also run this SCS script on this graph.")
  private Path @Nullable [] scs;

  @Option(names = "--peer-limit", description = "Seconds after which a peer is cut off.")
  private double peerLimit = 1800;

  public static void main(String[] arguments) {
    Benchmarks.run(new WitnessBenchmark(), arguments);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path graph = Files.createTempFile("quartic-witness", ".clq");
    try {
      Measurement.quartic(1, "generate", "gnp", "--n", n, "--seed", seed, "-o", graph, "--json");
      Measurement ours =
          Measurement.quartic(
              repeats, "witness", "check", graph, "--p", 0.5, "--time-limit", 0, "--json");
      JsonNode result = ours.json();
      System.out.printf(
          "quartic: n = %d, order %d, n kappa %.8f (%s), %d products, %.2f s, %.0f MB%n",
          n,
          result.get("order").asLong(),
          result.get("value").asDouble(),
          result.get("status").asString(),
          result.get("products").asInt(),
          ours.seconds(),
          ours.peakMegabytes());
      if (bisection != null) {
        bisect(graph, bisection, ours);
      }
      if (scs != null) {
        compare(
            "SCS on " + scs[1].getFileName(),
            Measurement.of(peerLimit, python, scs[0], scs[1]),
            ours);
      }
      return 0;
    } finally {
      Files.delete(graph);
    }
  }

  private void bisect(Path graph, String test, Measurement ours)
      throws IOException, InterruptedException {
    Path script = Measurement.ROOT.resolve("bench/peers/witness_bisection.py");
    Measurement peer = Measurement.of(peerLimit, python, script, graph, 0.5, test);
    compare("bisection by " + test, peer, ours);
    if (!peer.output().isBlank()) {
      JsonNode last = JsonMapper.shared().readTree(peer.output().lines().toList().getLast());
      System.out.println("its last step: " + last);
      double value = ours.json().get("value").asDouble();
      if (value < last.get("low").asDouble() - 1e-5 || value > last.get("high").asDouble() + 1e-5) {
        throw new IllegalStateException("the two answers disagree");
      }
    }
  }

  private static void compare(String name, Measurement peer, Measurement ours) {
    System.out.printf(
        "%s: %s%.1f s, %.1f times as long%n",
        name, peer.finished() ? "" : "at least ", peer.seconds(), peer.seconds() / ours.seconds());
  }
}
