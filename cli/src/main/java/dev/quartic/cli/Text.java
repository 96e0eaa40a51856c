package dev.quartic.cli;

import dev.quartic.graph.Graph;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The look of results for people. */
final class Text {
  private Text() {}

  /** Prints one line of a result: a name, and its value in an aligned column. */
  static void row(PrintWriter out, String name, String value) {
    out.println(name + " ".repeat(Math.max(1, 14 - name.length())) + value);
  }

  static void graph(PrintWriter out, Graph graph) {
    row(out, "graph", graph.vertexCount() + " vertices, " + graph.edgeCount() + " edges");
  }

  static void vertices(PrintWriter out, String name, List<String> labels) {
    row(out, name, labels.size() + " vertices: " + labels(labels));
  }

  /** {@link String#format} with a decimal point in every locale. */
  @SuppressWarnings("AnnotateFormatMethod")
  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }

  /** Labels separated by spaces, with quotes around any that would otherwise be ambiguous. */
  static String labels(List<String> labels) {
    return labels.stream().map(Text::label).collect(Collectors.joining(" "));
  }

  /** Escapes control characters, so that a user's text cannot drive the terminal. */
  static String printable(String text) {
    StringBuilder result = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c)) {
        result.append(format("\\u%04x", (int) c));
      } else {
        result.append(c);
      }
    }
    return result.toString();
  }

  private static String label(String label) {
    boolean plain = !label.isEmpty() && label.chars().noneMatch(c -> c <= ' ' || c == '"');
    return printable(plain ? label : '"' + label.replace("\"", "\"\"") + '"');
  }
}
