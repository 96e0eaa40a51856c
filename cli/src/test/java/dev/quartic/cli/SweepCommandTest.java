package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SweepCommandTest {
  private static final String GRID =
      "--model planted --n 200 --k 12:16:4 --method Spectral,amp --seed 9";

  @TempDir Path scratch;

  private List<String> arguments(String folder, String options) {
    List<String> words =
        new ArrayList<>(List.of("sweep", "--out", scratch.resolve(folder).toString()));
    words.addAll(List.of(options.split(" ", -1)));
    return words;
  }

  private Outcome sweep(String folder, String options) {
    return Outcome.run(arguments(folder, options).toArray());
  }

  /** The lines of trials.csv, without the seconds. */
  private List<String> rows(String folder) throws IOException {
    Path file = scratch.resolve(folder).resolve("trials.csv");
    return Files.exists(file)
        ? Files.readAllLines(file).stream().map(row -> row.replaceAll("[^,]*,[^,]*$", "")).toList()
        : List.of();
  }

  @Test
  void aRowsSeedRepeatsItsTrialThroughTheOtherCommands() throws IOException {
    JsonNode result = sweep("a", GRID + " --trials 3 --json").json();
    assertThat(result.get("done").asInt()).isEqualTo(12);
    assertThat(Path.of(result.get("report").asString())).exists();
    for (String row : rows("a").subList(1, 13)) {
      String[] cells = row.split(",", -1);
      String graph =
          Outcome.run("generate", "planted", "--n", cells[1], "--k", cells[2], "--seed", cells[12])
              .out();
      JsonNode found =
          Outcome.pipe(
                  graph,
                  "clique",
                  "find",
                  "-",
                  "--method",
                  cells[10],
                  "--size",
                  cells[2],
                  "--seed",
                  cells[12],
                  "--json")
              .json();
      assertThat(found.get("size").asString()).isEqualTo(cells[15]);
    }
  }

  @Test
  @Timeout(120)
  void aRunningSweepKeepsOthersOutAndResumesAfterItIsKilled()
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(arguments("killed", GRID + " --trials 100000"));
    Process process = new ProcessBuilder(command).start();
    try {
      while (process.isAlive() && rows("killed").size() < 20) {
        Thread.sleep(10);
      }
      sweep("killed", GRID).assertRefused("another sweep is running");
    } finally {
      process.destroyForcibly().waitFor();
    }
    int saved = rows("killed").size() - 1;
    String options = GRID + " --json --trials " + (saved / 4 + 20);
    JsonNode resumed = sweep("killed", options).json();
    assertThat(resumed.get("done").asInt() - resumed.get("ran").asInt())
        .isBetween(saved - 1, saved);
    assertThat(sweep("whole", options + " --threads 1").json().get("status").asString())
        .isEqualTo("finished");
    assertThat(rows("killed")).isEqualTo(rows("whole"));
  }

  @Test
  void badRequestsAreRefusedBeforeAnythingIsWritten() {
    sweep("a", "--json").assertRefused("no sweep to resume");
    sweep("a", "--model plant --n 9 --method amp").assertRefused("planted");
    sweep("a", "--model gaussian --n 200x50 --k 5 --method amp").assertRefused("--columns");
    sweep("a", GRID + " --p 1").assertRefused("p must lie");
    sweep("a", GRID + " --trials 0").assertRefused("trials");
    sweep("a", GRID + " --trials 9000000").assertRefused("a folder may hold");
    sweep("a", GRID + " --threads 0").assertRefused("threads");
    sweep("a", GRID + " --preset paper").assertRefused("--preset");
    assertThat(scratch).isEmptyDirectory();
  }
}
