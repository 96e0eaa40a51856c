package dev.quartic.cli;

import dev.quartic.graph.Graph;
import dev.quartic.matrix.Table;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/** Results for scripts: one JSON object on one line. */
final class Json {
  static final String OPTION = "Print each result as one line of JSON.";

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .build();

  private Json() {}

  /** Prints an object with the properties that the callback writes. */
  static void print(PrintWriter out, Consumer<JsonGenerator> properties) {
    try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), out)) {
      json.writeStartObject();
      properties.accept(json);
      json.writeEndObject();
    }
    out.println();
  }

  static void strings(JsonGenerator json, String name, List<String> values) {
    json.writeArrayPropertyStart(name);
    values.forEach(json::writeString);
    json.writeEndArray();
  }

  /** Writes null for no values. */
  static void numbers(JsonGenerator json, String name, double... values) {
    if (values.length == 0) {
      json.writeNullProperty(name);
    } else {
      json.writeName(name).writeArray(values, 0, values.length);
    }
  }

  /** Writes null for no rows. */
  static void matrix(JsonGenerator json, String name, double[][] rows) {
    if (rows.length == 0) {
      json.writeNullProperty(name);
      return;
    }
    json.writeArrayPropertyStart(name);
    for (double[] row : rows) {
      json.writeArray(row, 0, row.length);
    }
    json.writeEndArray();
  }

  static void graph(JsonGenerator json, Graph graph) {
    json.writeNumberProperty("n", graph.vertexCount());
    json.writeNumberProperty("m", graph.edgeCount());
  }

  static void table(JsonGenerator json, Table table) {
    json.writeNumberProperty("rowCount", table.rowCount());
    json.writeNumberProperty("columnCount", table.columnCount());
  }

  static void seconds(JsonGenerator json, double seconds) {
    json.writeNumberProperty("seconds", Math.round(1000 * seconds) / 1000.0);
  }
}
