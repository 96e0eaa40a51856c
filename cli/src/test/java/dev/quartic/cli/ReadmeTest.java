package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.graph.Graph;
import dev.quartic.io.GraphReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the README's commands, their output and its Java example true. */
class ReadmeTest {
  private static final Path ROOT = Path.of("..");

  @TempDir Path folder;

  @Test
  void commandsPrintWhatIsShown() throws IOException {
    List<MatchResult> sessions = find("(?m)^\\$ bin/quartic (.*)\n((?:[^$`\n].*\n)*)");
    assertThat(sessions).hasSizeGreaterThanOrEqualTo(2);
    for (MatchResult session : sessions) {
      Outcome outcome =
          Outcome.run(Arrays.stream(session.group(1).split(" ")).map(this::locate).toArray());
      assertThat(outcome.status()).as(outcome.err()).isZero();
      assertThat(steadyPart(outcome.out())).isEqualTo(steadyPart(session.group(2)));
    }
  }

  @Test
  void theCliqueShownIsOne() throws IOException {
    MatchResult shown =
        find("clique bound (examples/\\S+).*\n.*\nclique +\\d+ vertices: (.*)").getFirst();
    Graph graph = GraphReader.of(ROOT.resolve(shown.group(1))).read().graph();
    int[] clique =
        Arrays.stream(shown.group(2).split(" ")).mapToInt(v -> Integer.parseInt(v) - 1).toArray();
    assertThat(graph.isClique(clique)).isTrue();
  }

  @Test
  void javaExampleIsTheExampleProjectAndPrintsWhatIsSaid()
      throws IOException, InterruptedException {
    Path source = ROOT.resolve("examples/java/src/main/java/Example.java");
    MatchResult example = find("(?s)```java\n(.*?)```\n+It prints `(.*?)`").getFirst();
    assertThat(example.group(1)).isEqualToNormalizingNewlines(Files.readString(source));
    Outcome outcome = JavaProcess.outcome(JavaProcess.of(source).start());
    assertThat(outcome.err()).isEmpty();
    assertThat(outcome.out().strip()).isEqualTo(example.group(2));
  }

  private static List<MatchResult> find(String pattern) throws IOException {
    String readme = Files.readString(ROOT.resolve("README.md")).replace("\r", "");
    return Pattern.compile(pattern).matcher(readme).results().toList();
  }

  private Object locate(String word) {
    if (word.startsWith("examples/")) {
      return ROOT.resolve(word);
    }
    return word.endsWith(".json") ? folder.resolve(word) : word;
  }

  /** Leaves out what varies with the machine: times, digits within the tolerance, and ties. */
  private static List<String> steadyPart(String output) {
    return output
        .replaceAll("after [\\d.]+ s.*", "after")
        .replaceAll("(\\.\\d{3})\\d+", "$1")
        .replaceAll("vertices: .*", "vertices")
        .lines()
        .toList();
  }
}
