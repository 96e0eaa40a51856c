package dev.quartic.cli;

import dev.quartic.Submatrix;
import dev.quartic.SubmatrixBound;
import dev.quartic.matrix.Table;
import dev.quartic.run.Names;
import dev.quartic.submatrix.Standardisation;
import java.io.PrintWriter;
import tools.jackson.core.JsonGenerator;

/** What the submatrix commands print alike. */
final class SubmatrixOutput {
  /** The significant digits of a sum. */
  static final int DIGITS = 8;

  private SubmatrixOutput() {}

  static void writeTable(JsonGenerator json, Table table, boolean principal) {
    Json.table(json, table);
    json.writeBooleanProperty("principal", principal);
  }

  static void writeBlock(JsonGenerator json, Submatrix block) {
    Json.strings(json, "rows", block.rowLabels());
    Json.strings(json, "columns", block.columnLabels());
    json.writeNumberProperty("sum", block.sum());
    if (Double.isNaN(block.mean())) {
      json.writeNullProperty("mean");
    } else {
      json.writeNumberProperty("mean", block.mean());
    }
    json.writeNumberProperty("missing", block.missing());
  }

  static void writeInterval(JsonGenerator json, SubmatrixBound.Result result) {
    json.writeNumberProperty("lower", result.lower());
    json.writeNumberProperty("upper", result.upper());
    json.writeStringProperty("status", Names.of(result.status()));
    json.writeStringProperty("rung", result.rung());
    Json.seconds(json, result.seconds());
  }

  /** Which bound the table got. */
  static String strength(SubmatrixBound.Result result) {
    return switch (result.rung()) {
      case "sorting" -> "sorting the cells, without a relaxation";
      case "schrijver" -> "degree 2";
      default -> "degree 4, rung " + result.rung();
    };
  }

  static void printTable(PrintWriter out, Table table, boolean principal) {
    Text.row(
        out,
        "table",
        shape(table.rowCount(), table.columnCount())
            + (table.missingCount() > 0 ? ", " + table.missingCount() + " missing" : "")
            + (principal
                ? "; symmetric, so each pair counts once and the diagonal not at all"
                : ""));
  }

  static void printBlock(PrintWriter out, String name, Submatrix block, boolean principal) {
    Text.row(
        out,
        name,
        shape(block.rows().size(), block.columns().size())
            + ", sum "
            + Figures.number(block.sum(), DIGITS)
            + (Double.isNaN(block.mean()) ? "" : ", mean " + Figures.number(block.mean(), DIGITS))
            + (block.missing() > 0 ? ", without " + block.missing() + " missing" : ""));
    Text.row(out, "rows", Text.labels(block.rowLabels()));
    Text.row(out, "columns", principal ? "the same" : Text.labels(block.columnLabels()));
  }

  /** How the cells were scaled, in words. */
  static String describe(Standardisation how) {
    return switch (how) {
      case AUTO, COLUMNS -> "each column to mean 0 and variance 1";
      case ROWS -> "each row to mean 0 and variance 1";
      case BOTH -> "each row, then each column, to mean 0 and variance 1";
      case RANKS -> "normal scores of the ranks in each column";
      case GLOBAL -> "all cells together to mean 0 and variance 1";
      case NONE -> "not at all";
    };
  }

  private static String shape(int rows, int columns) {
    return rows + " x " + columns;
  }
}
