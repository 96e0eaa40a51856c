package dev.quartic.bench;

import dev.quartic.CliqueBound;
import dev.quartic.graph.Graph;
import dev.quartic.graph.GraphBuilder;
import dev.quartic.io.AtomicFile;
import dev.quartic.io.GraphWriter;
import dev.quartic.model.NamedGraphs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/**
 * Encloses Val(G;4) on hard and symmetric graphs. Those that it generates are relabelled at random.
 */
@Command(name = "Reach", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class ReachBenchmark implements Callable<Integer> {
  @Option(
      names = "--tol",
      description = "Relative; the default is 1e-6 in all for values up to 20.")
  private double tolerance = 5e-8;

  @Option(names = "--theta", description = "Give each graph's theta too.")
  private boolean theta;

  @Option(names = "--paley", description = "Enclose each row of this table of q, ω and value.")
  private @Nullable Path reference;

  @Option(
      names = "--primes",
      arity = "2",
      paramLabel = "Q",
      description = "Tabulate the Paley graphs of the primes in this range, and fit a power.")
  private int @Nullable [] primes;

  @Option(
      names = "--pentagon-cube",
      description = "Bound stable sets of the 5-cycle's strong cube.")
  private boolean pentagonCube;

  @Option(names = "--cliques", arity = "1..*", description = "Bound the cliques of these graphs.")
  private List<Path> cliques = List.of();

  @Option(names = "--stable-sets", arity = "1..*", description = "Bound these graphs' stable sets.")
  private List<Path> stableSets = List.of();

  @Option(names = "--threads", description = "Threads for each run.")
  private int threads = 1;

  @Option(names = "--time-limit", description = "Seconds for each run, except those of --primes.")
  private double timeLimit = 60;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new ReachBenchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    boolean enclosed = reference == null || enclosesAll(reference);
    if (pentagonCube) {
      Graph cube =
          Graph.of(
              125,
              (u, v) ->
                  IntStream.of(1, 5, 25)
                      .allMatch(place -> Math.floorMod(u / place - v / place + 1, 5) <= 2));
      boundRelabelled("C5 cubed", cube, true);
    }
    for (Path file : cliques) {
      bound(file.getFileName().toString(), file, false);
    }
    for (Path file : stableSets) {
      bound(file.getFileName().toString(), file, true);
    }
    if (primes != null) {
      tabulate(primes[0], primes[1]);
    }
    return enclosed ? 0 : 1;
  }

  private boolean enclosesAll(Path table) throws IOException, InterruptedException {
    boolean all = true;
    for (String line : Files.readAllLines(table).stream().skip(1).toList()) {
      String[] fields = line.split("\t", -1);
      JsonNode result =
          boundRelabelled(
              "Paley " + fields[0], NamedGraphs.paley(Integer.parseInt(fields[0])), false);
      double value = Double.parseDouble(fields[2]);
      double lower = result.get("lower").asDouble();
      double upper = result.get("upper").asDouble();
      // The reference is rounded to seven decimals.
      if (upper - lower > 1e-6 || value < lower - 1e-7 || value > upper + 1e-7) {
        System.out.println("  does not enclose " + value + " to 1e-6");
        all = false;
      }
    }
    return all;
  }

  private JsonNode boundRelabelled(String name, Graph graph, boolean stable)
      throws IOException, InterruptedException {
    Path file = Files.createTempFile("quartic-reach", ".clq");
    try {
      AtomicFile.write(file, out -> GraphWriter.writeDimacs(relabelled(graph, 1), List.of(), out));
      return bound(name, file, stable);
    } finally {
      Files.delete(file);
    }
  }

  private JsonNode bound(String name, Path file, boolean stable)
      throws IOException, InterruptedException {
    List<Object> words =
        new ArrayList<>(
            List.of(
                "clique",
                "bound",
                file,
                "--json",
                "--tol",
                tolerance,
                "--threads",
                threads,
                "--time-limit",
                timeLimit));
    if (stable) {
      words.add("--stable-set");
    }
    Measurement run = Measurement.quartic(1, words.toArray());
    JsonNode result = run.json();
    System.out.printf(
        "%s: %d found, [%s, %s], %s, %s, %.2f s, %.0f MB%n",
        name,
        result.get("clique").size(),
        result.get("lower"),
        result.get("upper"),
        result.get("rung").asString(),
        result.get("status").asString(),
        run.seconds(),
        run.peakMegabytes());
    if (theta) {
      words.addAll(List.of("--relaxation", "theta"));
      JsonNode interval = Measurement.quartic(1, words.toArray()).json();
      System.out.printf("  theta in [%s, %s]%n", interval.get("lower"), interval.get("upper"));
    }
    return result;
  }

  /** Fits log value to log q by least squares. */
  private void tabulate(int from, int to) {
    List<double[]> points = new ArrayList<>();
    for (int q :
        IntStream.rangeClosed(Math.max(5, from), to)
            .filter(ReachBenchmark::isPaleyPrime)
            .toArray()) {
      CliqueBound.Result result =
          CliqueBound.of(relabelled(NamedGraphs.paley(q), 1))
              .tolerance(tolerance)
              .threads(threads)
              .timeLimit(Duration.ZERO)
              .solve();
      System.out.printf(
          "%d\t%d\t%s\t%s\t%s\t%.1f s%n",
          q,
          result.clique().size(),
          result.lower(),
          result.upper(),
          result.status(),
          result.seconds());
      points.add(new double[] {Math.log(q), Math.log(result.upper().doubleValue())});
    }
    double x = points.stream().mapToDouble(p -> p[0]).average().orElse(0);
    double y = points.stream().mapToDouble(p -> p[1]).average().orElse(0);
    double slope =
        points.stream().mapToDouble(p -> (p[0] - x) * (p[1] - y)).sum()
            / points.stream().mapToDouble(p -> (p[0] - x) * (p[0] - x)).sum();
    System.out.printf("fit: %.3f q^%.4f%n", Math.exp(y - slope * x), slope);
  }

  private static boolean isPaleyPrime(int q) {
    return q % 4 == 1 && IntStream.range(2, q).noneMatch(divisor -> q % divisor == 0);
  }

  static Graph relabelled(Graph graph, long seed) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, graph.vertexCount()).boxed().toList());
    Collections.shuffle(order, new Random(seed));
    GraphBuilder builder = new GraphBuilder();
    for (int u = 0; u < graph.vertexCount(); u++) {
      for (int v : graph.neighbours(u)) {
        builder.addEdge(order.get(u), order.get(v));
      }
    }

    return builder.build(order.size());
  }
}
