package dev.quartic.bench;

import static dev.quartic.bench.Benchmarks.print;

import dev.quartic.CliqueFind;
import dev.quartic.FoundClique;
import dev.quartic.graph.Graph;
import dev.quartic.io.AtomicFile;
import dev.quartic.io.GraphReader;
import dev.quartic.io.GraphWriter;
import dev.quartic.model.PlantedClique;
import dev.quartic.model.RandomGraphs;
import dev.quartic.search.MessagePassing;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures {@code quartic clique find}, and fails on any wrong answer. */
@Command(name = "Find", mixinStandardHelpOptions = true)
public final class FindBenchmark {
  private static final Pattern OMEGA = Pattern.compile("omega=(\\d+)");
  private static final int PLANTED_VERTICES = 10_000;

  public static void main(String[] arguments) {
    Benchmarks.run(new FindBenchmark(), arguments);
  }

  @Command(description = "Check every file of an index whose row says omega=N.")
  void known(
      @Parameters(paramLabel = "INDEX", description = "Tab-separated; file names first.")
          Path index,
      @Option(names = "--under", defaultValue = "", description = "Only names that start so.")
          String prefix)
      throws IOException, InterruptedException {
    for (String line : Files.readAllLines(index)) {
      Matcher omega = OMEGA.matcher(line);
      if (line.startsWith(prefix) && omega.find()) {
        String name = line.substring(0, line.indexOf('\t'));
        Measurement own = find(index.resolveSibling(name), 1);
        // A file of several graphs gives a line for each, and the index describes the first.
        String first = own.output().lines().findFirst().orElseThrow();
        int size = optimum(new Measurement(0, 0, true, first));
        require(size == Integer.parseInt(omega.group(1)), name + " gave " + size);
        print("%s\t%d\t%.2f s", name, size, own.seconds());
      }
    }
  }

  @Command(description = "Time whole processes against the better of MoMC and Cliquer.")
  void exact(
      @Option(names = "--momc", required = true) Path momc,
      @Option(names = "--cliquer", defaultValue = "cliquer") Path cliquer,
      @Option(names = "--cap", defaultValue = "1000", description = "Stop a peer at this ratio.")
          double cap,
      @Option(names = "--repeats", defaultValue = "1") int repeats,
      @Parameters(arity = "1..*", paramLabel = "GRAPH") List<Path> graphs)
      throws IOException, InterruptedException {
    print("graph\tomega\tQuartic s\tMoMC s\tCliquer s\tspeed-up");
    double logSum = 0;
    int counted = 0;
    for (Path file : graphs) {
      Measurement own = find(file, repeats);
      int omega = optimum(own);
      Path plain = plainDimacs(file);
      try {
        double limit = Math.min(300, cap * own.seconds());
        Measurement first = Measurement.of(limit, SurveyPeers.momcCommand(momc, plain).toArray());
        Measurement second = Measurement.of(first.seconds(), cliquer, "-u", "-q", "-q", plain);
        require(!first.finished() || first.output().contains("Max_CLQ " + omega + " "), "MoMC");
        require(!second.finished() || second.output().contains("size=" + omega + ","), "Cliquer");
        double peer = Math.min(first.seconds(), second.seconds());
        print(
            "%s\t%d\t%.2f\t%s\t%s\t%s%.1f",
            file.getFileName(),
            omega,
            own.seconds(),
            seconds(first),
            seconds(second),
            first.finished() || second.finished() ? "" : "> ",
            peer / own.seconds());
        if (peer >= 1 && peer < 300) {
          logSum += Math.log(peer / own.seconds());
          counted++;
        }
      } finally {
        Files.delete(plain);
      }
    }
    print(
        "geometric mean where the peer ran 1 to 300 s: %.1f on %d graphs (target: 2)",
        Math.exp(logSum / counted), counted);
  }

  @Command(description = "Compare finding with reading, on two networks of ten million edges.")
  void sparse() throws IOException, InterruptedException {
    print("degrees\tomega\tinfo s\tfind s\tratio (target: 2)");
    for (int skew : new int[] {1, 3}) {
      Path file = Files.createTempFile("quartic-bench", ".txt");
      try {
        writeNetwork(file, skew);
        double reading = Measurement.quartic(3, "info", file, "--json").seconds();
        Measurement own = find(file, 3);
        print(
            "%s\t%d\t%.2f\t%.2f\t%.2f",
            skew == 1 ? "uniform" : "power law",
            optimum(own),
            reading,
            own.seconds(),
            own.seconds() / reading);
      } finally {
        Files.delete(file);
      }
    }
  }

  @Command(description = "Recover cliques planted in G(10000, 1/2), without being told the size.")
  void planted(
      @Option(names = "--k", defaultValue = "50") int k,
      @Option(names = "--first-seed", defaultValue = "1") long firstSeed,
      @Option(names = "--trials", defaultValue = "10") int trials) {
    int recovered = 0;
    for (long seed = firstSeed; seed < firstSeed + trials; seed++) {
      PlantedClique instance = RandomGraphs.plantedClique(PLANTED_VERTICES, 0.5, k, seed);
      // The search itself would go on to its time limit, as it cannot prove the clique largest.
      AtomicBoolean reached = new AtomicBoolean();
      long start = System.nanoTime();
      FoundClique found =
          CliqueFind.of(instance.graph())
              .onGrowth(size -> reached.set(size >= k))
              .cancelWhen(reached::get)
              .solve();
      double seconds = (System.nanoTime() - start) * 1e-9;
      recovered += Arrays.stream(instance.planted()).allMatch(found.vertices()::contains) ? 1 : 0;
      print("k %d\tseed %d\tfound %d\t%.1f s", k, seed, found.size(), seconds);
    }
    print("recovered %d of %d (target: 9 in 10 at k = 50)", recovered, trials);
  }

  @Command(description = "Time an iteration of message passing against one product in NumPy.")
  void amp(@Option(names = "--python", required = true) Path python)
      throws IOException, InterruptedException {
    // Without a clique the beliefs never concentrate, which would make iterations cheaper.
    Graph graph = RandomGraphs.gnp(PLANTED_VERTICES, 0.5, 1);
    int iterations = 20;
    double[] seconds = new double[51];
    for (int repeat = 0; repeat < seconds.length; repeat++) {
      long start = System.nanoTime();
      MessagePassing passing = MessagePassing.of(graph, 80);
      for (int i = 0; i < iterations; i++) {
        passing.iterate();
      }
      seconds[repeat] = (System.nanoTime() - start) * 1e-9 / iterations;
    }
    Arrays.sort(seconds);
    double own = seconds[seconds.length / 2];
    Path script = Measurement.ROOT.resolve("bench/peers/numpy_matvec.py");
    double peer =
        Double.parseDouble(Measurement.of(300, python, script, PLANTED_VERTICES).output());
    print("Quartic %.2f ms\tNumPy %.2f ms\t%.1fx (target: 5)", own * 1e3, peer * 1e3, peer / own);
  }

  private static Measurement find(Path file, int repeats) throws IOException, InterruptedException {
    return Measurement.quartic(repeats, "clique", "find", file, "--json", "--time-limit", 300);
  }

  private static int optimum(Measurement own) {
    require(own.json().get("optimal").asBoolean(), "not optimal: " + own.output());
    return own.json().get("size").asInt();
  }

  /** The peers read only the tidiest files. */
  private static Path plainDimacs(Path file) throws IOException {
    Graph graph = GraphReader.of(file).read().graph();
    Path plain = Files.createTempFile("quartic-bench", ".clq");
    AtomicFile.write(plain, out -> GraphWriter.writeDimacs(graph, List.of(), out));
    return plain;
  }

  /** Ten million edges on a million vertices, with uniform degrees for a skew of 1. */
  private static void writeNetwork(Path file, int skew) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    int vertices = 1_000_000;
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int end = 0; end < 20 * vertices; end++) {
        out.write(Inputs.scatteredVertex(vertices, skew, random) + (end % 2 == 0 ? " " : "\n"));
      }
    }
  }

  private static String seconds(Measurement peer) {
    return String.format(Locale.ROOT, "%s%.2f", peer.finished() ? "" : "> ", peer.seconds());
  }

  private static void require(boolean agrees, String what) {
    if (!agrees) {
      throw new IllegalStateException("wrong answer: " + what);
    }
  }
}
