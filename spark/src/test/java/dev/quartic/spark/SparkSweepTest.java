package dev.quartic.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.sweep.Grid;
import dev.quartic.sweep.Model;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Sweep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Submits the finished jar to two executor processes on the loopback interface. */
class SparkSweepTest {
  private static final Path TARGET = Path.of("target").toAbsolutePath();
  private static final Path HOME = TARGET.resolve("spark-home");
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
  private static final int TRIALS = 150;

  @TempDir Path scratch;

  @Test
  @Timeout(300)
  void losingAnExecutorChangesNoOutcome() throws IOException, InterruptedException {
    Path remote = scratch.resolve("remote");
    Path log = scratch.resolve("log");
    Process driver = submit(remote, log);
    List<ProcessHandle> executors = List.of();
    try {
      while (driver.isAlive() && (rows(remote).size() < 40 || executors.size() < 2)) {
        Thread.sleep(20);
        executors = driver.children().toList();
      }
      assertThat(executors).as(Files.readString(log)).hasSize(2);
      executors.getFirst().destroyForcibly();
      assertThat(rows(remote)).hasSizeLessThan(6 * TRIALS);
      assertThat(driver.waitFor(240, TimeUnit.SECONDS)).isTrue();
      assertThat(driver.exitValue()).as(Files.readString(log)).isZero();
    } finally {
      driver.descendants().forEach(ProcessHandle::destroyForcibly);
      driver.destroyForcibly();
      executors.forEach(ProcessHandle::destroyForcibly);
    }
    assertThat(Files.readString(log)).contains("Lost executor");

    Path local = scratch.resolve("local");
    Grid grid =
        Grid.of(Model.PLANTED).vary(Parameter.N, 1000).vary(Parameter.K, 24, 32).trials(TRIALS);
    Sweep.into(local).add(grid.methods("spectral", "amp", "degree")).seed(9).run();
    assertThat(rows(remote)).hasSize(1 + 6 * TRIALS).isEqualTo(rows(local));
    assertThat(remote.resolve(Sweep.MANIFEST))
        .hasSameTextualContentAs(local.resolve(Sweep.MANIFEST));
    assertThat(remote.resolve(Sweep.REPORT)).content().contains("<svg");
  }

  private Process submit(Path folder, Path log) throws IOException {
    Files.writeString(HOME.resolve("RELEASE"), "");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    command.addAll(List.of(QUICK_START.split(" ", -1)));
    command.addAll(
        List.of("-cp", HOME.resolve("jars") + "/*", "org.apache.spark.deploy.SparkSubmit"));
    command.addAll(List.of("--master", "local-cluster[2,1,1024]"));
    for (String setting :
        List.of(
            "spark.ui.enabled=false",
            "spark.driver.host=127.0.0.1",
            "spark.scheduler.minRegisteredResourcesRatio=1",
            "spark.cores.max=2",
            "spark.local.dir=" + scratch,
            "spark.executor.extraJavaOptions=" + QUICK_START)) {
      command.addAll(List.of("--conf", setting));
    }
    command.add(TARGET.resolve("quartic-spark.jar").toString());
    command.addAll(
        List.of("--model=planted", "--n=1000", "--k=24,32", "--method=spectral,amp,degree"));
    command.addAll(List.of("--trials=" + TRIALS, "--seed=9", "--out=" + folder));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "JAVA_HOME", System.getProperty("java.home"),
                "SPARK_HOME", HOME.toString(),
                "SPARK_SCALA_VERSION", "2.13",
                "SPARK_LOCAL_IP", "127.0.0.1",
                "SPARK_LOCAL_HOSTNAME", "127.0.0.1"));
    return builder.start();
  }

  /** The lines of trials.csv, without the seconds. */
  private static List<String> rows(Path folder) throws IOException {
    Path file = folder.resolve(Sweep.TRIALS);
    return Files.exists(file)
        ? Files.readAllLines(file).stream().map(row -> row.replaceAll("[^,]*,[^,]*$", "")).toList()
        : List.of();
  }
}
