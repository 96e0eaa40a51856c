package dev.quartic.cli;

import dev.quartic.graph.Graph;
import dev.quartic.io.GraphReader;
import dev.quartic.io.LoadedGraph;
import dev.quartic.io.LoadedTable;
import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;

@Command(name = "info", description = "Say how a graph or a table is read.")
final class InfoCommand extends Subcommand {
  private static final int LABELS_SHOWN = 5;

  @Parameters(index = "0", paramLabel = "FILE", description = "A graph or table, or - for stdin.")
  private String file;

  @Option(names = "--graph", order = 1, description = "Read it as the clique commands do.")
  private boolean asGraph;

  @Option(names = "--table", order = 2, description = "Read it as the submatrix commands do.")
  private boolean asTable;

  @Option(names = "--mutual", order = 79, description = GraphInput.MUTUAL)
  private boolean mutual;

  @Mixin private ReadOptions options;

  @Option(names = "--json", order = 90, description = Json.OPTION)
  private boolean json;

  @Override
  int run(Terminal terminal) throws IOException {
    if (asTable && (asGraph || mutual)) {
      throw new InvalidInputException("--table goes with neither --graph nor --mutual");
    }
    GraphReader reader = options.graphs(file, terminal).mutual(mutual);
    if (asTable) {
      print(options.table(file, terminal).read(), terminal);
    } else if (asGraph || mutual) {
      reader.forEach(loaded -> print(loaded, terminal));
    } else {
      reader.forEachOrTable(loaded -> print(loaded, terminal), loaded -> print(loaded, terminal));
    }
    return ExitStatus.RESULT;
  }

  /** Returns whether to go on. */
  private boolean print(LoadedGraph loaded, Terminal terminal) {
    terminal.print(json, object -> write(object, loaded), out -> print(out, loaded));
    return terminal.wantsMore();
  }

  private void print(LoadedTable loaded, Terminal terminal) {
    terminal.print(json, object -> write(object, loaded), out -> print(out, loaded));
  }

  private static void print(PrintWriter out, LoadedGraph loaded) {
    Graph graph = loaded.graph();
    int[] first = IntStream.range(0, Math.min(graph.vertexCount(), LABELS_SHOWN)).toArray();
    Text.row(out, "format", loaded.format().toString());
    Text.row(out, "vertices", counted(graph.vertexCount(), graph.labels(first)));
    Text.row(out, "edges", Long.toString(graph.edgeCount()));
    Text.row(out, "density", Text.format("%.4g", graph.density()));
    printNotices(loaded.notices(), out);
  }

  private static void print(PrintWriter out, LoadedTable loaded) {
    Table table = loaded.table();
    Text.row(out, "format", loaded.format().toString());
    Text.row(out, "rows", counted(table.rowCount(), table.rowLabels()));
    Text.row(out, "columns", counted(table.columnCount(), table.columnLabels()));
    Text.row(out, "missing", Long.toString(table.missingCount()));
    Text.row(out, "symmetric", table.isSymmetric() ? "yes" : "no");
    printNotices(loaded.notices(), out);
  }

  private static void write(JsonGenerator json, LoadedGraph loaded) {
    json.writeStringProperty("format", loaded.format().toString());
    Json.graph(json, loaded.graph());
    json.writeNumberProperty("density", loaded.graph().density());
    Json.strings(json, "notices", loaded.notices());
  }

  private static void write(JsonGenerator json, LoadedTable loaded) {
    json.writeStringProperty("format", loaded.format().toString());
    Json.table(json, loaded.table());
    json.writeNumberProperty("missing", loaded.table().missingCount());
    json.writeBooleanProperty("symmetric", loaded.table().isSymmetric());
    Json.strings(json, "notices", loaded.notices());
  }

  /** A count with the first few labels, which show at a glance whether they were found. */
  private static String counted(int count, List<String> labels) {
    String shown = Text.labels(labels.subList(0, Math.min(count, LABELS_SHOWN)));
    return count == 0 ? "0" : count + " (" + shown + (count > LABELS_SHOWN ? " ...)" : ")");
  }

  private static void printNotices(List<String> notices, PrintWriter out) {
    notices.forEach(notice -> Text.row(out, "note", Text.printable(notice)));
  }
}
