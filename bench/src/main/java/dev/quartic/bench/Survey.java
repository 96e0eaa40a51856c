package dev.quartic.bench;

import static dev.quartic.bench.Benchmarks.print;

import dev.quartic.Verification;
import dev.quartic.bench.Benchmarks.Call;
import dev.quartic.graph.Graph;
import dev.quartic.linalg.Blas;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Precision;
import dev.quartic.matrix.Table;
import dev.quartic.proof.Certificate;
import dev.quartic.proof.RejectedException;
import dev.quartic.run.Memory;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Times one job at a time, and prints it as a row of a Markdown table. */
final class Survey {
  /** The time limit of the jobs that solve semidefinite programs. */
  static final Duration LIMIT = Duration.ofSeconds(2);

  static final String LIMIT_OPTION = " --time-limit " + LIMIT.toSeconds();

  /** Checks a certificate against its graph or table. */
  @FunctionalInterface
  interface Check {
    void run(Verification verification) throws RejectedException;
  }

  /** Nobody waits for a command that is quicker than this. */
  private static final double NOTICEABLE_SECONDS = 1;

  private static final double ACCEPTABLE_RATIO = 2;

  /** The signs, in a command's JSON, that it ended at its time limit. */
  private static final Pattern STOPPED =
      Pattern.compile("\"time-limit\"|\"converged\":false|\"status\":\"undecided\"");

  /** A reference's seconds: as a whole process, and for the work alone. NaN is unknown. */
  private record Times(String name, double process, double work, boolean finished) {}

  private final double startUpSeconds;
  private final double flopsPerSecond;
  private final String only;

  private Survey(double startUpSeconds, double flopsPerSecond, String only) {
    this.startUpSeconds = startUpSeconds;
    this.flopsPerSecond = flopsPerSecond;
    this.only = only;
  }

  /** Measures the machine, and prints the table's head. */
  static Survey start(long seed, String only) throws IOException, InterruptedException {
    double startUp = Measurement.quartic(3, "--version").seconds();
    double flops = flopsPerSecond();
    print("seed %d; start-up %.2f s; matrix product %.0f GFLOP/s%n", seed, startUp, flops * 1e-9);
    print("| command | input | process | Java call | reference | its process | its work | ratio |");
    print("|---|---|--:|--:|---|--:|--:|--:|");
    return new Survey(startUp, flops, only);
  }

  /**
   * Times a command, the Java call that does the same, and the reference.
   *
   * @param command files, numbers, and text that is split at its spaces
   * @return false if the job was not asked for
   */
  boolean time(String input, Call call, Reference reference, Object... command)
      throws IOException, InterruptedException {
    List<Object> words = new ArrayList<>();
    List<String> shown = new ArrayList<>();
    for (Object part : command) {
      words.addAll(part instanceof String text ? List.of(text.split(" ")) : List.of(part));
      shown.add(part instanceof Path file ? file.getFileName().toString() : part.toString());
    }
    String name = String.join(" ", shown).replace(" --json", "");
    if (!name.contains(only)) {
      return false;
    }
    Measurement process = Measurement.quartic(1, words.toArray());
    boolean finished = !STOPPED.matcher(process.output()).find();
    System.gc();
    double callSeconds = Benchmarks.seconds(call);
    Times other = measure(reference, Math.max(NOTICEABLE_SECONDS, process.seconds()), callSeconds);
    print(
        "| `%s` | %s | %s | %s | %s | %s | %s | %s |",
        name,
        input,
        figure(process.seconds(), finished),
        figure(callSeconds, true),
        other.name,
        figure(other.process, other.finished),
        figure(other.work, true),
        ratio(process.seconds(), finished, other));
    return true;
  }

  /** Times the check of the certificate that the last job wrote. */
  void timeVerify(Path input, Path proof, SurveyPeers peers, Check check)
      throws IOException, InterruptedException {
    Call call =
        () -> {
          try (InputStream in = Files.newInputStream(proof)) {
            check.run(Verification.of(Certificate.read(in)));
          } catch (RejectedException rejected) {
            throw new IllegalStateException(rejected);
          }
        };
    Reference parser = peers.python("Python, parsing alone", "certificate", proof);
    time(Memory.describe((double) Files.size(proof)), call, parser, "verify --json", input, proof);
  }

  static String describe(Graph graph) {
    return "n = " + graph.vertexCount() + ", m = " + graph.edgeCount();
  }

  static String describe(Table table) {
    return table.rowCount() + " × " + table.columnCount();
  }

  /** A peer is stopped once it is the slower one, since only gaps are of interest here. */
  private Times measure(Reference reference, double limit, double callSeconds)
      throws IOException, InterruptedException {

    return switch (reference) {
      case Reference.None _ -> new Times("", Double.NaN, Double.NaN, true);
      case Reference.JavaCall(String name) ->
          new Times(name, startUpSeconds + callSeconds, callSeconds, true);
      case Reference.Arithmetic(String name, double operations) -> {
        double work = operations / flopsPerSecond;
        yield new Times(name, startUpSeconds + work, work, true);
      }
      case Reference.Peer(String name, List<Object> command, boolean timesItself) -> {
        Measurement peer = Measurement.of(limit, command.toArray());
        double work =
            timesItself && peer.finished() ? Double.parseDouble(peer.output()) : Double.NaN;
        yield new Times(name, peer.seconds(), work, peer.finished());
      }
    };
  }

  /** Bold marks a gap: a wait that is over twice the reference's. */
  private static String ratio(double seconds, boolean finished, Times other) {
    double ratio = seconds / other.process;
    if (Double.isNaN(ratio) || (!finished && !other.finished)) {
      return "";
    }
    String side = !finished ? "> " : !other.finished ? "< " : "";
    String text = String.format(Locale.ROOT, "%s%.2f", side, ratio);
    return seconds > NOTICEABLE_SECONDS && ratio > ACCEPTABLE_RATIO ? "**" + text + "**" : text;
  }

  private static String figure(double seconds, boolean finished) {
    return Double.isNaN(seconds)
        ? ""
        : String.format(Locale.ROOT, "%s%.2f", finished ? "" : "> ", seconds);
  }

  /** The best of a few products in double precision, on every core. */
  private static double flopsPerSecond() throws IOException {
    int order = 1500;
    Blas.useThreads(Runtime.getRuntime().availableProcessors());
    try (Arena arena = Arena.ofConfined()) {
      NativeMatrix factor = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
      NativeMatrix product = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
      Call multiply =
          () -> Blas.multiply(1, Blas.Op.PLAIN, factor, Blas.Op.PLAIN, factor, 0, product);
      double least = Double.POSITIVE_INFINITY;
      for (int repeat = 0; repeat < 4; repeat++) {
        least = Math.min(least, Benchmarks.seconds(multiply));
      }
      return 2 * Math.pow(order, 3) / least;
    }
  }
}
