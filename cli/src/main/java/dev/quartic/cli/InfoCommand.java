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

  @Option(names = "--json", order = 90, description = "Print each result as one line of JSON.")
  private boolean json;

  private boolean printedOne;

  @Override
  int run(Terminal terminal) throws IOException {
    if (asTable && (asGraph || mutual)) {
      throw new InvalidInputException("--table goes with neither --graph nor --mutual");
    }
    GraphReader reader = options.graphs(file, terminal).mutual(mutual);
    if (asTable) {
      print(options.table(file, terminal).read(), terminal.out());
    } else if (asGraph || mutual) {
      reader.forEach(loaded -> print(loaded, terminal.out()));
    } else {
      reader.forEachOrTable(
          loaded -> print(loaded, terminal.out()), loaded -> print(loaded, terminal.out()));
    }
    return ExitStatus.RESULT;
  }

  /** Returns whether anyone is still reading. */
  private boolean print(LoadedGraph loaded, PrintWriter out) {
    Graph graph = loaded.graph();
    if (json) {
      Json.print(
          out,
          object -> {
            object.writeStringProperty("format", loaded.format().toString());
            object.writeNumberProperty("n", graph.vertexCount());
            object.writeNumberProperty("m", graph.edgeCount());
            object.writeNumberProperty("density", graph.density());
            Json.strings(object, "notices", loaded.notices());
          });
    } else {
      out.print(printedOne ? System.lineSeparator() : "");
      int[] first = IntStream.range(0, Math.min(graph.vertexCount(), LABELS_SHOWN + 1)).toArray();
      Text.row(out, "format", loaded.format().toString());
      Text.row(out, "vertices", counted(graph.vertexCount(), graph.labels(first)));
      Text.row(out, "edges", Long.toString(graph.edgeCount()));
      Text.row(out, "density", Text.format("%.4g", graph.density()));
      printNotices(loaded.notices(), out);
    }
    printedOne = true;
    return !out.checkError();
  }

  private void print(LoadedTable loaded, PrintWriter out) {
    Table table = loaded.table();
    if (json) {
      Json.print(
          out,
          object -> {
            object.writeStringProperty("format", loaded.format().toString());
            object.writeNumberProperty("rowCount", table.rowCount());
            object.writeNumberProperty("columnCount", table.columnCount());
            object.writeNumberProperty("missing", table.missingCount());
            object.writeBooleanProperty("symmetric", table.isSymmetric());
            Json.strings(object, "notices", loaded.notices());
          });
    } else {
      Text.row(out, "format", loaded.format().toString());
      Text.row(out, "rows", counted(table.rowCount(), table.rowLabels()));
      Text.row(out, "columns", counted(table.columnCount(), table.columnLabels()));
      Text.row(out, "missing", Long.toString(table.missingCount()));
      Text.row(out, "symmetric", table.isSymmetric() ? "yes" : "no");
      printNotices(loaded.notices(), out);
    }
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
