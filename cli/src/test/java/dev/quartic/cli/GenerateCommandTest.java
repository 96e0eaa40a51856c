package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.graph.Graph;
import dev.quartic.io.GraphReader;
import dev.quartic.io.TableReader;
import dev.quartic.matrix.Table;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class GenerateCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"g.clq", "g.clq.b", "g.clq.gz"})
  void writesThePlantedCliqueAlongside(String name) throws IOException {
    Path file = folder.resolve(name);
    JsonNode summary =
        Outcome.run("generate", "planted", "--n", 90, "--k", 15, "-o", file, "--json").json();
    assertThat(JsonMapper.shared().readTree(folder.resolve(name + ".planted.json")))
        .isEqualTo(summary);
    Graph graph = GraphReader.of(file).read().graph();
    int[] clique = indices(summary.get("clique"));
    assertThat(clique).hasSize(15);
    assertThat(graph.isClique(clique)).isTrue();
    assertThat(graph.edgeCount()).isEqualTo(summary.get("m").asLong());
  }

  @ParameterizedTest
  @ValueSource(strings = {"t.csv", "t.npy"})
  void thePlantedLabelsNameTheBlockOnceReadBack(String name) throws IOException {
    Path file = folder.resolve(name);
    JsonNode summary =
        Outcome.run(
                "generate",
                "gaussian",
                "--n",
                "30x20",
                "--k",
                "4x3",
                "--mu",
                100,
                "-o",
                file,
                "--json")
            .json();
    Table table = TableReader.of(file).read().table();
    assertThat(summary.get("rows")).hasSize(4);
    for (JsonNode row : summary.get("rows")) {
      for (JsonNode column : summary.get("columns")) {
        assertThat(
                table.get(
                    table.rowLabels().indexOf(row.asString()),
                    table.columnLabels().indexOf(column.asString())))
            .isGreaterThan(90);
      }
    }
  }

  @Test
  void onlyTheSeedDecidesTheGraph() {
    String graph = Outcome.run("generate", "gnp", "--n", 70, "--seed", 4, "--threads", 1).out();
    assertThat(
            Outcome.run(
                    "generate", "gnp", "--n", 70, "--seed", 4, "--threads", 2, "--time-limit", 9)
                .out())
        .isEqualTo(graph);
    assertThat(Outcome.run("generate", "gnp", "--n", 70, "--seed", 5).out().lines().skip(1))
        .isNotEqualTo(graph.lines().skip(1).toList());
  }

  @Test
  void writesTheClassicalGraphs() {
    assertThat(Outcome.run("generate", "paley", "--q", 9).out()).contains("p edge 9 18");
    assertThat(Outcome.run("generate", "hamming", "--length", 6, "--distance", 2).out())
        .contains("p edge 64 1824");
    assertThat(
            Outcome.run("generate", "johnson", "--length", 8, "--weight", 2, "--distance", 4).out())
        .contains("p edge 28 210");
  }

  @Test
  void refusesImpossibleRequests() {
    Outcome.run("generate", "planted", "--n", 5, "--k", 6).assertRefused("between 0 and n = 5");
    Outcome.run("generate", "gnp", "--n", 5, "--p", 1.5).assertRefused("between 0 and 1");
    Outcome.run("generate", "gaussian", "--n", 9, "--k", "2x3").assertRefused("--n 9x9");
    Outcome.run("generate", "gaussian", "--n", 9_000_000).assertRefused("memory");
    Outcome.run("generate", "gnp", "--n", 5, "--json").assertRefused("--output");
  }

  private static int[] indices(JsonNode labels) {
    return labels.valueStream().mapToInt(label -> Integer.parseInt(label.asString()) - 1).toArray();
  }
}
