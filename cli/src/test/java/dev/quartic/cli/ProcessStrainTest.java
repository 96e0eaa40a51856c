package dev.quartic.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Signals, closed pipes and small heaps. The signal is SIGTERM, which takes the same path as Ctrl-C
 * and, unlike it, is not ignored in background jobs.
 */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class ProcessStrainTest {
  private static final String MAIN = Main.class.getName();
  private static final int TERMINATED = 143;

  @TempDir Path folder;

  @Test
  void signalDuringASolveLeavesAValidCertificate() throws IOException, InterruptedException {
    Path graph = folder.resolve("graph.clq");
    Path proof = folder.resolve("proof.json");
    Outcome.run("generate", "gnp", "--n", 200, "-o", graph);
    Process process =
        JavaProcess.of(
                "-Dquartic.live=true",
                MAIN,
                "clique",
                "bound",
                graph,
                "--certificate",
                proof,
                "--json")
            .start();
    // The progress line shows that the solve has begun.
    assertThat(process.getErrorStream().read()).isEqualTo('\r');
    process.toHandle().destroy();
    assertThat(JavaProcess.outcome(process).json().get("status").asString()).isEqualTo("cancelled");
    assertThat(Outcome.run("verify", graph, proof).status()).isZero();
  }

  @Test
  void signalWhileWritingKeepsTheOldFile() throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("graph.clq.gz"), "old");
    Process process = JavaProcess.of(MAIN, "generate", "gnp", "--n", 12000, "-o", file).start();
    while (process.isAlive() && fileCount() == 1) {
      Thread.sleep(5);
    }
    process.toHandle().destroy();
    Outcome outcome = JavaProcess.outcome(process);
    assertThat(outcome.status()).isEqualTo(TERMINATED);
    assertThat(outcome.err()).isEqualTo("quartic: interrupted before there was a result\n");
    assertThat(file).hasContent("old");
    assertThat(fileCount()).isOne();
  }

  @Test
  void signalEndsTheWaitForAnotherGraph() throws IOException, InterruptedException {
    Process process =
        JavaProcess.of(MAIN, "clique", "find", "-", "--format", "graph6", "--json").start();
    process.getOutputStream().write("GkYYd?\n".repeat(150).getBytes(UTF_8));
    process.getOutputStream().flush();
    BufferedReader results = process.inputReader(UTF_8);
    // Results are sent in batches by now, and must still not wait for more input.
    for (int i = 0; i < 150; i++) {
      assertThat(results.readLine()).contains("\"optimal\":true");
    }
    process.toHandle().destroy();
    assertThat(process.waitFor()).isZero();
  }

  @Test
  void aKilledSweepResumesToTheOutcomesOfAWholeOne() throws IOException, InterruptedException {
    Path killed = folder.resolve("killed");
    Path whole = folder.resolve("whole");
    Process process = JavaProcess.of(sweep(killed, MAIN + " sweep")).start();
    while (process.isAlive() && outcomes(killed).size() < 20) {
      Thread.sleep(5);
    }
    process.destroyForcibly().waitFor();
    assertThat(outcomes(killed)).hasSizeBetween(20, 800);

    assertThat(Outcome.run("sweep", "--out", killed).status()).isZero();
    Outcome.run(sweep(whole, "sweep --threads=1"));
    assertThat(outcomes(killed)).hasSize(801).isEqualTo(outcomes(whole));
  }

  private static Object[] sweep(Path out, String command) {
    String words = command + " --model=planted --n=1000 --k=30 --method=amp,dgp --trials=400 --out";
    return Stream.concat(Stream.of(words.split(" ", -1)), Stream.of(out)).toArray();
  }

  /** The lines of trials.csv, without the seconds. */
  private static List<String> outcomes(Path sweep) throws IOException {
    Path file = sweep.resolve("trials.csv");
    return Files.exists(file)
        ? Files.readAllLines(file).stream().map(row -> row.replaceAll("[^,]*,[^,]*$", "")).toList()
        : List.of();
  }

  @Test
  void smallHeapGetsAMessageThatNamesTheFix() throws IOException, InterruptedException {
    Path file = folder.resolve("table.csv");
    JavaProcess.outcome(
            JavaProcess.of("-Xmx256m", MAIN, "generate", "gaussian", "--n", 9000, "-o", file)
                .start())
        .assertRefused("Java heap", "-Xmx");
    assertThat(fileCount()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"generate gnp --n 300", "witness moments --m 1 --json", "--help"})
  void failedOutputIsReportedWithItsCause(String command) {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int value) throws IOException {
            throw new IOException("Broken pipe");
          }

          @Override
          public void write(byte[] bytes, int from, int count) throws IOException {
            write(0);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(InputStream.nullInputStream(), closed, err);
    assertThat(Main.run(terminal, command.split(" "))).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(err.toString(UTF_8))
        .isEqualTo("quartic: cannot write to standard output: Broken pipe\n");
  }

  private long fileCount() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.count();
    }
  }
}
