package dev.quartic.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quartic.graph.Graph;
import dev.quartic.io.AtomicFile;
import dev.quartic.io.GraphWriter;
import dev.quartic.io.TableWriter;
import dev.quartic.matrix.Table;
import dev.quartic.model.HiddenSubmatrix;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonGenerator;

/** The options that every model shares, and the writing of an instance and its planted set. */
final class GenerateOutput {
  private static final int PLANTED_VERSION = 1;
  private static final int BUFFER = 1 << 16;

  /** A named list of labels: the clique, or the block's rows or columns. */
  private record Planted(String name, List<String> labels) {}

  @Option(names = "--seed", order = 10, paramLabel = "S", description = "Default: 1.")
  long seed = 1;

  @Option(
      names = {"-o", "--output"},
      order = 11,
      paramLabel = "FILE",
      description =
          "Default: standard output. A graph is DIMACS (binary if FILE ends in .b), and a table is"
              + " CSV (NumPy if .npy). A further .gz compresses.")
  private Path output = Terminal.STANDARD_OUTPUT;

  @Option(
      names = "--planted",
      order = 12,
      paramLabel = "FILE",
      description = "Where to write the planted set (default: the output's name + .planted.json).")
  private @Nullable Path plantedFile;

  @Option(
      names = "--json",
      order = 13,
      description = "Describe the output file in one line of JSON.")
  private boolean json;

  @SuppressWarnings("unused") // So that a script can pass the same options to every command.
  @Option(
      names = {"--threads", "--time-limit"},
      order = 14,
      paramLabel = "N",
      description = "Accepted; the output depends on neither.")
  private double[] ignored = {};

  /** Refuses what would otherwise fail only after the instance is made. */
  void check() {
    if (toStandardOutput() && json) {
      throw new InvalidInputException("--json needs --output: standard output holds the instance");
    }
    if (!toStandardOutput()) {
      AtomicFile.requireWritable(output);
    }
    if (plantedFile != null) {
      AtomicFile.requireWritable(plantedFile);
      if (plantedFile.toAbsolutePath().normalize().equals(output.toAbsolutePath().normalize())) {
        throw new InvalidInputException("--planted and --output must name different files");
      }
    }
  }

  int write(Graph graph, String recipe, Terminal terminal) throws IOException {
    return write(graph, new int[0], recipe, terminal);
  }

  int write(Graph graph, int[] clique, String recipe, Terminal terminal) throws IOException {
    List<String> comments = List.of("quartic generate " + recipe);
    emit(
        endsWith(".b")
            ? out -> GraphWriter.writeDimacsBinary(graph, comments, out)
            : out -> GraphWriter.writeDimacs(graph, comments, out),
        terminal);
    return describe(
        recipe,
        "a DIMACS graph of "
            + graph.vertexCount()
            + " vertices and "
            + graph.edgeCount()
            + " edges",
        sizes -> Json.graph(sizes, graph),
        List.of(new Planted("clique", graph.labels(clique))),
        terminal);
  }

  int write(HiddenSubmatrix instance, String recipe, Terminal terminal) throws IOException {
    Table table = instance.table();
    boolean npy = endsWith(".npy");
    emit(
        npy ? out -> TableWriter.writeNpy(table, out) : out -> TableWriter.writeCsv(table, out),
        terminal);
    return describe(
        recipe,
        "a "
            + table.rowCount()
            + " x "
            + table.columnCount()
            + (npy ? " NumPy array" : " CSV table"),
        sizes -> Json.table(sizes, table),
        List.of(
            new Planted("rows", table.rowLabels(instance.rows())),
            new Planted("columns", table.columnLabels(instance.columns()))),
        terminal);
  }

  private void emit(AtomicFile.Content content, Terminal terminal) throws IOException {
    terminal.write(output, name().endsWith(".gz") ? out -> compress(content, out) : content);
  }

  private static void compress(AtomicFile.Content content, OutputStream out) throws IOException {
    try (OutputStream packed = new GZIPOutputStream(out, BUFFER)) {
      content.writeTo(packed);
    }
  }

  /**
   * The planted set stays out of the instance's own file, which can then be given out as a test.
   */
  private int describe(
      String recipe,
      String summary,
      Consumer<JsonGenerator> sizes,
      List<Planted> sets,
      Terminal terminal)
      throws IOException {
    Consumer<JsonGenerator> properties =
        out -> {
          out.writeNumberProperty("version", PLANTED_VERSION);
          out.writeStringProperty("model", recipe);
          sizes.accept(out);
          sets.forEach(set -> Json.strings(out, set.name, set.labels));
        };
    boolean anyPlanted = !sets.getFirst().labels.isEmpty();
    Path answer = plantedFile;
    if (answer == null && anyPlanted && !toStandardOutput() && Files.isRegularFile(output)) {
      answer = Path.of(output + ".planted.json");
    }
    if (answer != null) {
      AtomicFile.write(answer, out -> writeJson(out, properties));
    } else if (anyPlanted) {
      sets.forEach(set -> terminal.notice("planted " + set.name + ": " + Text.labels(set.labels)));
    }
    if (json) {
      Json.print(terminal.out(), properties);
    } else if (!toStandardOutput()) {
      terminal.notice(
          "wrote "
              + summary
              + " to "
              + output
              + (answer == null ? "" : ", and the planted set to " + answer));
    }
    return ExitStatus.RESULT;
  }

  private static void writeJson(OutputStream out, Consumer<JsonGenerator> properties)
      throws IOException {
    StringWriter text = new StringWriter();
    Json.print(new PrintWriter(text), properties);
    out.write(text.toString().getBytes(UTF_8));
  }

  private boolean toStandardOutput() {
    return output.equals(Terminal.STANDARD_OUTPUT);
  }

  private String name() {
    return output.toString().toLowerCase(Locale.ROOT);
  }

  private boolean endsWith(String extension) {
    return name().endsWith(extension) || name().endsWith(extension + ".gz");
  }
}
