package dev.quartic.bench;

import static dev.quartic.bench.Benchmarks.print;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** Whole processes of {@code clique bound}, check included, beside SCS on the same graphs. */
@Command(name = "bench/run Bound", mixinStandardHelpOptions = true)
public final class BoundBenchmark implements Callable<Integer> {
  private static final double ERROR_OF_SCS = 1e-3;

  /** A run this long is not repeated. */
  private static final double STEADY_SECONDS = 10;

  /** What is solved, with our options. */
  enum Job {
    AUTO(""),
    FULL("--relaxation full"),
    THETA("--relaxation theta --tol 1e-5"),
    PROVED("--until proved");

    private final String options;

    Job(String options) {
      this.options = options;
    }
  }

  @Parameters(paramLabel = "GRAPH", arity = "1..*", description = "DIMACS files.")
  private List<Path> graphs = List.of();

  @Option(
      names = "--job",
      split = ",",
      description = "Of ${COMPLETION-CANDIDATES}; theta goes alone.")
  private List<Job> jobs = List.of(Job.AUTO);

  @Option(
      names = "--scs",
      arity = "2",
      paramLabel = "PYTHON SCRIPT",
      hideParamSyntax = true,
      description = "The peer: a script that takes GRAPH [--degree 2] --eps E and prints JSON.")
  private List<String> scs = List.of();

  @Option(
      names = "--cap",
      description = "Stop SCS after this many seconds; its ratio is then 'at least'.")
  private double cap = Double.POSITIVE_INFINITY;

  @Option(names = "--repeats", description = "Runs of Quartic, of which the median counts.")
  private int repeats = 3;

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new BoundBenchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    double logRatios = 0;
    for (Path graph : graphs) {
      List<Measurement> ours = new ArrayList<>();
      for (Job job : jobs) {
        ours.add(quartic(graph, job));
      }
      logRatios += scs.isEmpty() ? 0 : Math.log(compare(graph, ours));
    }
    if (!scs.isEmpty()) {
      print("geometric mean for %s: %.1fx", jobs.getFirst(), Math.exp(logRatios / graphs.size()));
    }
    return 0;
  }

  private Measurement quartic(Path graph, Job job) throws IOException, InterruptedException {
    List<String> words =
        new ArrayList<>(
            List.of(("clique bound --json --time-limit 600 " + job.options).split(" +")));
    words.add(graph.toString());
    Measurement first = Measurement.quartic(1, words.toArray());
    Measurement run =
        repeats > 1 && first.seconds() < STEADY_SECONDS
            ? Measurement.quartic(repeats, words.toArray())
            : first;
    JsonNode result = run.json();
    print(
        "%-28s %-6s %7.2f s %5.0f MB  [%s, %s] %s, %s",
        graph.getFileName(),
        job,
        run.seconds(),
        run.peakMegabytes(),
        result.get("lower"),
        result.get("upper"),
        result.get("status").asString(),
        result.get("rung").asString());
    return run;
  }

  /** Runs SCS, prints the ratios, and returns the first. */
  private double compare(Path graph, List<Measurement> ours)
      throws IOException, InterruptedException {
    boolean theta = jobs.contains(Job.THETA);
    Measurement peer =
        Measurement.of(
            cap,
            scs.get(0),
            scs.get(1),
            graph,
            "--degree",
            theta ? 2 : 4,
            "--eps",
            theta ? "1e-5" : "1e-4");
    double value = peer.finished() ? peer.json().get("value").asDouble() : Double.NaN;
    print(
        "%-28s %-6s %7.2f s %5.0f MB  %s",
        graph.getFileName(),
        "SCS",
        peer.seconds(),
        peer.peakMegabytes(),
        peer.finished() ? value : "stopped");
    for (int i = 0; i < ours.size(); i++) {
      JsonNode result = ours.get(i).json();
      if (value < result.get("lower").asDouble() * (1 - ERROR_OF_SCS)
          || value > result.get("upper").asDouble() * (1 + ERROR_OF_SCS)) {
        throw new IllegalStateException("SCS's value lies outside our interval");
      }
      print(
          "%-28s %-6s %s%.1fx",
          "",
          jobs.get(i),
          peer.finished() ? "" : "at least ",
          peer.seconds() / ours.get(i).seconds());
    }
    return peer.seconds() / ours.getFirst().seconds();
  }
}
