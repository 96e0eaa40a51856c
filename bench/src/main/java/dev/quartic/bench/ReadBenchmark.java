package dev.quartic.bench;

import dev.quartic.graph.Graph;
import dev.quartic.io.AtomicFile;
import dev.quartic.io.GraphWriter;
import dev.quartic.io.TableWriter;
import dev.quartic.matrix.Table;
import dev.quartic.model.RandomGraphs;
import dev.quartic.model.RandomTables;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times {@code quartic info} on large generated files, and igraph on the same edge lists. */
@Command(name = "Read", mixinStandardHelpOptions = true)
public final class ReadBenchmark implements Callable<Integer> {
  private static final int TABLE_ROWS = 20_000;
  private static final int TABLE_COLUMNS = 500;
  private static final int DENSE_VERTICES = 10_000;

  private enum Case {
    NUMBERS,
    NAMES,
    DIMACS,
    CSV,
    NPY
  }

  @Option(names = "--python", description = "A Python that has igraph; without it no peer runs.")
  private @Nullable Path python;

  @Option(names = "--edges", description = "Lines in each edge list (default: ${DEFAULT-VALUE}).")
  private int edges = 10_000_000;

  @Option(names = "--cases", split = ",", description = "Some of ${COMPLETION-CANDIDATES}.")
  private List<Case> cases = List.of(Case.values());

  @Option(names = "--repeats", description = "Runs to take the median of (default: 3).")
  private int repeats = 3;

  public static void main(String[] arguments) {
    Benchmarks.run(new ReadBenchmark(), arguments);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    System.out.println("case\tMB\twrite s\tread s\tpeak MB\tigraph s\tigraph MB\tspeed-up");
    for (Case kind : cases) {
      Path file = Files.createTempFile("quartic-bench", ".data");
      try {
        measure(kind, file);
      } finally {
        Files.delete(file);
      }
    }
    return 0;
  }

  private void measure(Case kind, Path file) throws IOException, InterruptedException {
    String name = kind.name().toLowerCase(Locale.ROOT);
    String written = generate(kind, file);
    Measurement own = Measurement.quartic(repeats, "info", file, "--json");
    System.out.printf(
        Locale.ROOT,
        "%s\t%.0f\t%s\t%.2f\t%.0f",
        name,
        Files.size(file) / 1e6,
        written,
        own.seconds(),
        own.peakMegabytes());
    if (python != null && (kind == Case.NUMBERS || kind == Case.NAMES)) {
      Path script = Measurement.ROOT.resolve("bench/peers/igraph_read.py");
      Measurement peer = Measurement.of(Double.POSITIVE_INFINITY, python, script, name, file);
      // igraph keeps loops and duplicates, which are well under a thousandth of the lines.
      double share = own.json().get("m").asDouble() / peer.json().get("m").asDouble();
      if (share > 1 || share < 0.999) {
        throw new IllegalStateException(own.output() + " disagrees with " + peer.output());
      }
      System.out.printf(
          Locale.ROOT,
          "\t%.2f\t%.0f\t%.1f",
          peer.seconds(),
          peer.peakMegabytes(),
          peer.seconds() / own.seconds());
    }
    System.out.println();
  }

  /** Returns the seconds that Quartic's writer took, where one is used. */
  private String generate(Case kind, Path file) throws IOException {
    if (kind == Case.NUMBERS || kind == Case.NAMES) {
      writeEdgeList(file, kind == Case.NAMES ? "user" : "");
      return "-";
    }
    AtomicFile.Content content;
    if (kind == Case.DIMACS) {
      Graph graph = RandomGraphs.gnp(DENSE_VERTICES, 0.5, 1);
      content = out -> GraphWriter.writeDimacs(graph, List.of(), out);
    } else {
      Table table = RandomTables.rectangular(TABLE_ROWS, TABLE_COLUMNS, 0, 0, 0, 1).table();
      content =
          kind == Case.CSV
              ? out -> TableWriter.writeCsv(table, out)
              : out -> TableWriter.writeNpy(table, out);
    }
    return String.format(
        Locale.ROOT, "%.2f", Benchmarks.seconds(() -> AtomicFile.write(file, content)));
  }

  /** Uniform pairs in no order, the worst case for caches, with ten edges to a vertex. */
  private void writeEdgeList(Path file, String prefix) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    try (Writer out = Files.newBufferedWriter(file)) {
      for (int edge = 0; edge < edges; edge++) {
        out.write(
            prefix + random.nextInt(edges / 10) + " " + prefix + random.nextInt(edges / 10) + "\n");
      }
    }
  }
}
