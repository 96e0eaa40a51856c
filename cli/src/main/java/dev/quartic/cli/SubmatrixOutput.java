package dev.quartic.cli;

import dev.quartic.Submatrix;
import dev.quartic.SubmatrixBound;
import dev.quartic.matrix.Table;
import dev.quartic.run.Names;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import tools.jackson.core.JsonGenerator;

/** What the submatrix commands print alike. */
final class SubmatrixOutput {
  private SubmatrixOutput() {}

  static void writeTable(JsonGenerator json, Table table, boolean principal) {
    json.writeNumberProperty("rowCount", table.rowCount());
    json.writeNumberProperty("columnCount", table.columnCount());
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
    json.writeNumberProperty("seconds", Math.round(1000 * result.seconds()) / 1000.0);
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
            + number(block.sum())
            + (Double.isNaN(block.mean()) ? "" : ", mean " + number(block.mean()))
            + (block.missing() > 0 ? ", without " + block.missing() + " missing" : ""));
    Text.row(out, "rows", Text.labels(block.rowLabels()));
    Text.row(out, "columns", principal ? "the same" : Text.labels(block.columnLabels()));
  }

  /** Eight significant digits, without trailing zeros. */
  static String number(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    BigDecimal rounded = new BigDecimal(value, new MathContext(8)).stripTrailingZeros();
    return Math.abs(rounded.scale()) < 16 ? rounded.toPlainString() : rounded.toString();
  }

  private static String shape(int rows, int columns) {
    return rows + " x " + columns;
  }
}
