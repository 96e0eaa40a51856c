package dev.quartic.sweep;

import static dev.quartic.sweep.Parameter.K;
import static dev.quartic.sweep.Parameter.N;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepTest {
  private static final Grid GRID =
      Grid.of(Model.PLANTED).vary(N, 100).vary(K, 9, 12).methods("spectral", "dgp").trials(10);

  @TempDir Path scratch;

  private Sweep sweep(String name, Grid grid) {
    return Sweep.into(scratch.resolve(name)).add(grid).seed(9);
  }

  private Path file(String name) {
    return scratch.resolve(name).resolve(Sweep.TRIALS);
  }

  /** The lines of trials.csv, without the seconds. */
  private List<String> outcomes(String name) throws IOException {
    return Files.readAllLines(file(name)).stream()
        .map(row -> row.replaceAll("[^,]*,[^,]*$", ""))
        .toList();
  }

  @Test
  void outcomesDependOnNeitherThreadsNorBatchesNorTheRestOfTheGrid() throws IOException {
    sweep("one", GRID).on(Workers.threads(1)).run();
    Workers batching =
        new Workers() {
          @Override
          public int slots() {
            return 5;
          }

          @Override
          public double batchSeconds() {
            return 1;
          }
        };
    sweep("many", GRID).on(batching).run();
    sweep("pieces", GRID.vary(K, 12).methods("dgp").trials(3)).run();
    assertThat(sweep("pieces", GRID).run().progress().ran()).isEqualTo(37);
    assertThat(outcomes("one"))
        .hasSize(41)
        .isEqualTo(outcomes("many"))
        .isEqualTo(outcomes("pieces"));
    sweep("other", GRID).seed(10).run();
    assertThat(outcomes("other")).isNotEqualTo(outcomes("one"));
  }

  @Test
  void rowsAreSavedAsTheyFinishAndACancelledSweepResumes() throws IOException {
    AtomicInteger saved = new AtomicInteger();
    Workers watched =
        new Workers() {
          @Override
          public int slots() {
            return 1;
          }

          @Override
          public void run(
              List<Job> jobs, Settings settings, BooleanSupplier cancelled, Consumer<Trial> sink) {
            Workers.super.run(
                jobs,
                settings,
                cancelled,
                sink.andThen(_ ->
                    assertThat(file("a")).content().hasLineCount(1 + saved.incrementAndGet())));
          }
        };
    assertThat(sweep("a", GRID).on(watched).cancelWhen(() -> saved.get() >= 7).run().isComplete())
        .isFalse();
    assertThat(Sweep.into(scratch.resolve("a")).run().progress().ran()).isEqualTo(33);
    sweep("whole", GRID).run();
    assertThat(outcomes("a")).isEqualTo(outcomes("whole"));
  }

  @Test
  void aFileTornAtAnyByteKeepsItsWholeRows() throws IOException {
    // The last row is a failure, whose message is quoted.
    Grid grid = GRID.vary(N, 20).vary(K, 9, 21).methods("degree").trials(1);
    sweep("a", grid).run();
    String whole = Files.readString(file("a"));
    List<String> expected = outcomes("a");
    for (int length = 0; length <= whole.length(); length += length < 120 ? 20 : 1) {
      Files.writeString(file("a"), whole.substring(0, length));
      long wholeLines =
          whole
              .substring(0, Math.min(length + 1, whole.length()))
              .chars()
              .filter(c -> c == '\n')
              .count();
      assertThat(sweep("a", grid).run().progress().ran()).isEqualTo(Math.min(2, 3 - wholeLines));
      assertThat(outcomes("a")).isEqualTo(expected);
    }
  }

  @Test
  void aFileThatASpreadsheetSavedResumes() throws IOException {
    sweep("a", GRID).run();
    String whole = Files.readString(file("a"));
    String european =
        whole
            .replaceAll(",(\\d)(\\d{5})\\d{9},", ",$1.$2E+14,")
            .replace(',', ';')
            .replace('.', ',');
    Files.writeString(
        file("a"), "\uFEFF" + european.replace("\n", "\r\n\r\n").replace("dgp", "\"dgp\""));
    assertThat(sweep("a", GRID).run().progress().ran()).isZero();
    assertThat(file("a")).hasContent(whole);
  }

  @Test
  void damageBeforeTheLastLineIsRefusedAndLeftAlone() throws IOException {
    sweep("a", GRID).run();
    String whole = Files.readString(file("a"));
    for (String damage : List.of("\"done", "done\n", "maybe", "done,1")) {
      String damaged = whole.replaceFirst("done", damage);
      Files.writeString(file("a"), damaged);
      assertThatThrownBy(sweep("a", GRID)::run).hasMessageContaining("trials.csv, line 2");
      assertThat(file("a")).hasContent(damaged);
    }
  }

  @Test
  void conflictsAreRefused() throws IOException {
    sweep("a", GRID).run();
    assertThatThrownBy(sweep("a", GRID).seed(3)::run).hasMessageContaining("--seed 9");
    assertThatThrownBy(sweep("a", GRID).tolerance(0.01)::run).hasMessageContaining("--tol 0.0001");
    assertThatThrownBy(sweep("a", GRID).timeLimit(Duration.ZERO)::run)
        .hasMessageContaining("--retry");
    try (FolderLock _ = FolderLock.acquire(scratch.resolve("a"))) {
      assertThatThrownBy(sweep("a", GRID)::run).hasMessageContaining("another sweep is running");
    }
    Path manifest = scratch.resolve("a").resolve(Sweep.MANIFEST);
    Files.writeString(
        manifest, Files.readString(manifest).replace("\"version\" : 1", "\"version\" : 2"));
    assertThatThrownBy(sweep("a", GRID)::run).hasMessageContaining("version 2");
    Files.delete(manifest);
    assertThatThrownBy(sweep("a", GRID)::run).hasMessageContaining("no manifest.json");
    assertThat(outcomes("a")).hasSize(41);
  }

  @Test
  void aFailingTrialIsRecordedAndStopsNothing() throws IOException {
    Sweep.Result result =
        sweep("a", Grid.of(Model.PALEY).vary(N, 13, 15, 17).methods("exact")).run();
    assertThat(result.trials().values())
        .extracting(trials -> trials.getFirst().outcome().verdict())
        .containsExactly(Verdict.DONE, Verdict.FAILED, Verdict.DONE);
    assertThat(file("a")).content().contains("prime power");
    assertThat(Outcome.failed("=1+1\nx").error()).isEqualTo("'=1+1 x");
  }

  @Test
  void aCutOffTrialIsMarkedAndCanBeRetried() throws IOException {
    Grid grid = GRID.vary(N, 1000).vary(K, 16).methods("spectral").trials(2);
    assertThat(sweep("a", grid).timeLimit(Duration.ofNanos(1)).run().count(Verdict.TIME_LIMIT))
        .isPositive();
    assertThat(sweep("a", grid).run().progress().ran()).isZero();
    sweep("a", grid).timeLimit(Duration.ZERO).retry(true).run();
    sweep("b", grid).run();
    assertThat(outcomes("a")).isEqualTo(outcomes("b"));
  }
}
