package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class InfoCommandTest {
  @Test
  void saysHowAGraphWasRead(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("arcs.txt"), "1 1 5\n1 2 5\n1 2 6\n2 1 7\n2 9 1\n");
    JsonNode info = Outcome.run("info", file, "--json").json();
    assertThat(info.get("format").asString()).isEqualTo("edge-list");
    assertThat(info.get("n").asInt()).isEqualTo(3);
    assertThat(info.get("m").asInt()).isEqualTo(2);
    assertThat(Outcome.run("info", file).out())
        .contains("(1 2 9)", "1 loop dropped", "1 duplicate", "direction ignored", "weights");
    assertThat(Outcome.run("info", file, "--mutual", "--json").json().get("m").asInt()).isOne();
  }

  @Test
  void saysHowATableWasRead() {
    JsonNode info = Outcome.pipe("g,a,b,c\nr,1,NA,3\ns,4,5,\n", "info", "-", "--json").json();
    assertThat(info.get("format").asString()).isEqualTo("table");
    assertThat(info.get("rowCount").asInt()).isEqualTo(2);
    assertThat(info.get("columnCount").asInt()).isEqualTo(3);
    assertThat(info.get("missing").asInt()).isEqualTo(2);
  }

  @Test
  void printsOneResultForEachGraph() {
    assertThat(Outcome.pipe("B?\nBw\n", "info", "-", "--json").out()).hasLineCount(2);
  }

  @Test
  void optionsReachTheReader() {
    String text = "3 2\n1 2\n1 3\n";
    Outcome.pipe(text, "info", "-").assertRefused("standard input", "line 1", "--no-header");
    assertThat(edges(text, "--header")).isEqualTo(2);
    assertThat(edges(text, "--no-header")).isEqualTo(3);
    assertThat(edges("a b c\n", "--format=adjacency-list")).isEqualTo(2);
    assertThat(edges("0 .5\n.5 0\n", "--graph")).isOne();
    assertThat(Outcome.pipe(text, "info", "-", "--table", "--na", "1").out()).contains("2 missing");
  }

  @Test
  void refusesWhatIsNoFile(@TempDir Path folder) {
    Outcome.run("info", folder).assertRefused("it is a folder");
    Outcome.run("info", folder.resolve("absent")).assertRefused("no such file");
  }

  private static int edges(String text, String option) {
    return Outcome.pipe(text, "info", "-", "--json", option).json().get("m").asInt();
  }
}
