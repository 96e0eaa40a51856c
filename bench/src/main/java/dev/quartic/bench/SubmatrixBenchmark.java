package dev.quartic.bench;

import dev.quartic.FoundSubmatrices;
import dev.quartic.Submatrix;
import dev.quartic.SubmatrixFind;
import dev.quartic.io.TableReader;
import dev.quartic.matrix.Table;
import dev.quartic.model.HiddenSubmatrix;
import dev.quartic.model.RandomTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Times the submatrix commands beside their peers, and counts false alarms on noise. */
@Command(name = "Submatrix", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class SubmatrixBenchmark {
  private static final int REPEATS = 3;

  @Option(names = "--python", description = "A Python with the peer's libraries.")
  private String python = "python3";

  @Option(names = "--seed", description = "The seed of generated tables.")
  private long seed = 1;

  public static void main(String[] arguments) {
    Benchmarks.run(new SubmatrixBenchmark(), arguments);
  }

  @Command(description = "Find blocks in a table, beside the LAS of biclustlib.")
  void las(
      @Parameters(paramLabel = "TABLE") Path file,
      @Parameters(paramLabel = "BICLUSTLIB") Path library,
      @Option(names = "--count", defaultValue = "10") int count,
      @Option(names = "--restarts", defaultValue = "1000", description = "The peer's.")
          int restarts)
      throws IOException, InterruptedException {
    Measurement ours =
        Measurement.quartic(REPEATS, "submatrix", "find", file, "--count", count, "--json");
    Table table = TableReader.of(file).read().table();
    long start = System.nanoTime();
    FoundSubmatrices found = SubmatrixFind.of(table).count(count).solve();
    double searchSeconds = (System.nanoTime() - start) * 1e-9;
    List<Submatrix> blocks = found.blocks().stream().map(block -> block.submatrix()).toList();
    Path blockFile = temporary(".json");
    Files.writeString(blockFile, JsonMapper.shared().writeValueAsString(blocks));
    Measurement peer =
        peer(
            Double.POSITIVE_INFINITY,
            "biclustlib_las.py",
            library,
            save(table, ".npy"),
            count,
            restarts,
            blockFile);
    double peerSeconds = peer.json().get("seconds").asDouble();
    System.out.printf(
        "whole process: %.2f s against %.1f s, %.0f times as fast%n",
        ours.seconds(), peer.seconds(), peer.seconds() / ours.seconds());
    System.out.printf(
        "search, first call: %.3f s against %.1f s, %.0f times as fast%n",
        searchSeconds, peerSeconds, peerSeconds / searchSeconds);
    System.out.println("our scores: " + rounded(peer.json().get("ourScores")));
    System.out.println("its scores: " + rounded(peer.json().get("scores")));
  }

  @Command(description = "Recover a 100 x 30 block of mean 1 from a 20,000 x 500 table.")
  void planted() throws IOException, InterruptedException {
    HiddenSubmatrix hidden = RandomTables.rectangular(20_000, 500, 100, 30, 1, seed);
    for (String format : List.of(".csv", ".npy")) {
      Path file = save(hidden.table(), format);
      Measurement read = Measurement.quartic(REPEATS, "info", file, "--json");
      Measurement find = Measurement.quartic(REPEATS, "submatrix", "find", file, "--json");
      JsonNode block = find.json().get("blocks").get(0);
      System.out.printf(
          "%s: read %.2f s, read and find %.2f s (%.1f times), %.0f MB; rows %s, columns %s%n",
          format,
          read.seconds(),
          find.seconds(),
          find.seconds() / read.seconds(),
          find.peakMegabytes(),
          overlap(block.get("rows"), hidden.table().rowLabels(hidden.rows())),
          overlap(block.get("columns"), hidden.table().columnLabels(hidden.columns())));
    }
  }

  @Command(description = "Count the p-values below 0.05 on 200 Gaussian tables of each kind.")
  void noise() {
    for (boolean symmetric : new boolean[] {false, true}) {
      long alarms =
          IntStream.range(0, 200)
              .mapToObj(i ->
                  symmetric
                      ? RandomTables.symmetric(100, 0, 0, seed + i)
                      : RandomTables.rectangular(200, 50, 0, 0, 0, seed + i))
              .flatMap(noise -> SubmatrixFind.of(noise.table()).solve().blocks().stream())
              .filter(block -> block.log10PValue() < Math.log10(0.05))
              .count();
      System.out.printf("%s: %d of 200%n", symmetric ? "symmetric 100" : "200 x 50", alarms);
    }
  }

  @Command(description = "Bound the best principal block of symmetric noise, beside SCS.")
  void bound(
      @Option(names = "--n", defaultValue = "100") int n,
      @Option(names = "--k", defaultValue = "10") int k,
      @Option(names = "--tol", defaultValue = "1e-4") double tolerance,
      @Option(names = "--repeats", defaultValue = "3") int repeats,
      @Option(names = "--scs", defaultValue = "0", description = "Its time limit; 0 leaves it out.")
          double peerLimit)
      throws IOException, InterruptedException {
    Path file = save(RandomTables.symmetric(n, 0, 0, seed).table(), ".npy");
    Measurement ours =
        Measurement.quartic(
            repeats, "submatrix", "bound", file, "--size", k, "--tol", tolerance, "--json");
    double sum = ours.json().get("sum").asDouble();
    double upper = ours.json().get("upper").asDouble();
    System.out.printf(
        "quartic: sum %.5f, upper %.5f (%.4f%% more), %s on %s, %.2f s%n",
        sum,
        upper,
        100 * (upper / sum - 1),
        ours.json().get("status").asString(),
        ours.json().get("rung").asString(),
        ours.seconds());
    if (peerLimit > 0) {
      Measurement peer = peer(peerLimit, "submatrix_scs.py", file, k, tolerance);
      List<String> lines = peer.output().lines().toList();
      double seconds =
          lines.isEmpty()
              ? 0
              : System.currentTimeMillis() / 1000.0 - Double.parseDouble(lines.getFirst());
      System.out.printf(
          "SCS, once its model is built: %s%.1f s, %.0f times as long; %s%n",
          peer.finished() ? "" : "at least ",
          seconds,
          seconds / ours.seconds(),
          peer.finished() ? lines.getLast() : "cut off");
    }
  }

  private Measurement peer(double limit, String script, Object... arguments)
      throws IOException, InterruptedException {
    Object[] command = new Object[2 + arguments.length];
    command[0] = python;
    command[1] = Measurement.ROOT.resolve("bench/peers").resolve(script);
    System.arraycopy(arguments, 0, command, 2, arguments.length);
    return Measurement.of(limit, command);
  }

  private static Path save(Table table, String format) throws IOException {
    return Inputs.write(table, temporary(format));
  }

  private static Path temporary(String suffix) throws IOException {
    Path file = Files.createTempFile("quartic-submatrix", suffix);
    file.toFile().deleteOnExit();
    return file;
  }

  private static String overlap(JsonNode found, List<String> planted) {
    long common = found.valueStream().filter(label -> planted.contains(label.asString())).count();
    return common + " of " + planted.size() + " and " + (found.size() - common) + " others";
  }

  private static List<String> rounded(JsonNode scores) {
    return scores.valueStream().map(score -> "%.2f".formatted(score.asDouble())).toList();
  }
}
