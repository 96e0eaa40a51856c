package dev.quartic.bench;

import static dev.quartic.bench.Benchmarks.print;

import dev.quartic.graph.Graph;
import dev.quartic.io.GraphReader;
import dev.quartic.model.NamedGraphs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** Proves clique numbers, verifies the certificates, and gives an exact solver the same files. */
@Command(name = "Proof", mixinStandardHelpOptions = true, showDefaultValues = true)
public final class ProofBenchmark implements Callable<Integer> {
  private static final double JOINED = 0.98;

  @Parameters(paramLabel = "GRAPH", description = "Graphs, which are relabelled at random.")
  private List<Path> files = List.of();

  @Option(names = "--joins", description = "Also generate graphs built like the EVIL instances.")
  private boolean joins;

  @Option(names = "--momc", description = "The MoMC program.")
  private @Nullable Path momc;

  @Option(names = "--cap", description = "Seconds for MoMC.")
  private double cap = 10;

  @Option(names = "--seed")
  private long seed = 1;

  public static void main(String[] arguments) {
    Benchmarks.run(new ProofBenchmark(), arguments);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Inputs inputs = new Inputs(Files.createTempDirectory("quartic-proof"), seed);
    try {
      boolean proved = true;
      print("graph\tn\tomega\tbound s\tverify s\tfind s\tMoMC s");
      for (Path file : files) {
        proved &= prove(file.getFileName().toString(), GraphReader.of(file).read().graph(), inputs);
      }
      if (joins) {
        Graph pentagon = NamedGraphs.paley(5);
        proved &= prove("myc5x43", join(pentagon, 43), inputs);
        proved &= prove("myc11x26", join(mycielskian(pentagon), 26), inputs);
        proved &= prove("myc23x12", join(mycielskian(mycielskian(pentagon)), 12), inputs);
        Graph ramsey = Graph.of(13, (u, v) -> List.of(1, 5, 8, 12).contains(Math.abs(u - v)));
        proved &= prove("circulant13x20", join(ramsey, 20), inputs);
      }
      return proved ? 0 : 1;
    } finally {
      PathUtils.deleteDirectory(inputs.folder());
    }
  }

  private boolean prove(String name, Graph graph, Inputs inputs)
      throws IOException, InterruptedException {
    Path file = inputs.save(ReachBenchmark.relabelled(graph, seed), "graph.clq");
    Path proof = inputs.path("proof.json");
    Measurement bound =
        Measurement.quartic(
            1, "clique", "bound", file, "--until", "proved", "--certificate", proof, "--json");
    Measurement verify = Measurement.quartic(1, "verify", file, proof, "--json");
    Measurement find = Measurement.quartic(1, "clique", "find", file, "--json");
    JsonNode result = bound.json();
    boolean proved = result.get("proved").asBoolean();
    boolean optimal = find.json().get("optimal").asBoolean();
    print(
        "%s\t%d\t%s%d\t%.2f\t%.2f\t%.2f%s\t%s",
        name,
        graph.vertexCount(),
        proved ? "" : "at least ",
        result.get("clique").size(),
        bound.seconds(),
        verify.seconds(),
        find.seconds(),
        optimal ? "" : " (not optimal)",
        momc == null ? "" : timeMomc(momc, file));
    return proved && optimal;
  }

  private String timeMomc(Path program, Path file) throws IOException, InterruptedException {
    Measurement run = Measurement.of(cap, SurveyPeers.momcCommand(program, file).toArray());
    return (run.finished() ? "%.2f" : "> %.0f").formatted(run.seconds());
  }

  /**
   * Copies of a triangle-free graph, with nearly all edges between copies. The edges between
   * vertices 0 and 1 of each copy all stay, so the clique number is twice the number of copies.
   */
  private Graph join(Graph part, int copies) {
    int size = part.vertexCount();
    SplittableRandom random = new SplittableRandom(seed);
    return Graph.of(
        size * copies,
        (u, v) ->
            u / size == v / size
                ? part.adjacent(u % size, v % size)
                : (u % size < 2 && v % size < 2) || random.nextDouble() < JOINED);
  }

  private static Graph mycielskian(Graph graph) {
    int n = graph.vertexCount();
    return Graph.of(
        2 * n + 1,
        (u, v) -> {
          int low = Math.min(u, v);
          int high = Math.max(u, v);
          return high == 2 * n ? low >= n : low < n && graph.adjacent(low, high % n);
        });
  }
}
