package dev.quartic.io;

import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** GML: keys, each with a number, a quoted string, or a list of further keys in brackets. */
final class GmlReader {
  private static final Pattern OPENING = Pattern.compile("(?m)^(creator.*)?graph\\s*\\[");

  private enum Token {
    OPEN,
    CLOSE,
    VALUE,
    END
  }

  private record Link(int source, int target) {}

  private final Input input;
  private final Lines lines;
  private final DeclaredNodes nodes = new DeclaredNodes();
  private final Edges edges;

  /** They wait for the end of the graph, since "directed" may come after them. */
  private final List<Link> links = new ArrayList<>();

  private boolean directed;

  /** The last value is the bytes between these, counted from the line's start. */
  private int from;

  private int to;
  private int position;

  private GmlReader(Input input) {
    this.input = input;
    lines = input.lines;
    edges = input.edges();
  }

  static boolean recognises(String top) {
    return OPENING.matcher(top).find();
  }

  static Graph read(Input input) throws IOException {
    return new GmlReader(input).read();
  }

  private Graph read() throws IOException {
    int graphs = 0;
    boolean afterGraphKey = false;
    for (Token token = next(); token != Token.END; token = next()) {
      if (token == Token.CLOSE) {
        throw lines.error("this ] closes nothing");
      } else if (token == Token.OPEN && !afterGraphKey) {
        skipList();
      } else if (token == Token.OPEN) {
        if (++graphs > 1) {
          throw lines.error("a second graph; a GML file must hold one");
        }
        readGraph();
      }
      afterGraphKey = token == Token.VALUE && to - from == 5 && key().equals("graph");
    }
    if (graphs == 0) {
      throw new InvalidInputException("\"graph [\" is missing");
    }
    for (Link link : links) {
      edges.add(link.source(), link.target(), directed);
    }
    return nodes.build(edges, input.notices);
  }

  private void readGraph() throws IOException {
    while (nextKey()) {
      String key = key();
      if (!nextIsList()) {
        directed = key.equals("directed") ? !List.of("0", "false").contains(key()) : directed;
      } else if (key.equals("node")) {
        Map<String, String> node = readList();
        int vertex = nodes.declare(required(node, "id"), lines.number());
        nodes.name(vertex, node.getOrDefault("label", node.getOrDefault("name", "")));
      } else if (key.equals("edge")) {
        Map<String, String> edge = readList();
        int source = nodes.vertex(required(edge, "source"));
        links.add(new Link(source, nodes.vertex(required(edge, "target"))));
        if (edge.containsKey("weight") || edge.containsKey("value")) {
          edges.weightsUnused();
        }
      } else {
        skipList();
      }
    }
  }

  /** The values of the keys that matter, up to the list's end. */
  private Map<String, String> readList() throws IOException {
    Map<String, String> values = new HashMap<>();
    while (nextKey()) {
      String key = key();
      if (nextIsList()) {
        skipList();
        continue;
      }
      switch (key) {
        case "id", "source", "target" -> {
          if (values.put(key, text()) != null) {
            throw lines.error("\"" + key + "\" is given twice");
          }
        }
        case "label", "name" -> values.put(key, text());
        default -> values.put(key, "");
      }
    }
    return values;
  }

  private String required(Map<String, String> values, String key) {
    String value = values.get(key);
    if (value == null) {
      throw lines.error("the node or edge that ends here has no \"" + key + "\"");
    }
    return value;
  }

  private void skipList() throws IOException {
    for (long depth = 1; depth > 0; ) {
      Token token = nextInList();
      depth += token == Token.OPEN ? 1 : token == Token.CLOSE ? -1 : 0;
    }
  }

  /** Reads a key, or else the end of the list. */
  private boolean nextKey() throws IOException {
    Token token = nextInList();
    // A number here means that a key or a value was lost, and every later pair would be misread.
    if (token == Token.OPEN || (token == Token.VALUE && Words.isNatural(key()))) {
      throw lines.expected("a key and its value");
    }
    return token == Token.VALUE;
  }

  private boolean nextIsList() throws IOException {
    Token token = nextInList();
    if (token == Token.CLOSE) {
      throw lines.error("a key has no value");
    }
    return token == Token.OPEN;
  }

  private Token nextInList() throws IOException {
    Token token = next();
    if (token == Token.END) {
      throw new InvalidInputException("it ends before every [ is closed; is it truncated?");
    }
    return token;
  }

  private String key() {
    return Words.name(lines.bytes, lines.start + from, lines.start + to).toLowerCase(Locale.ROOT);
  }

  private String text() {
    String text = Words.name(lines.bytes, lines.start + from, lines.start + to);
    try {
      return text.indexOf('&') < 0 ? text : StringEscapeUtils.unescapeHtml4(text);
    } catch (IllegalArgumentException e) {
      throw lines.error(Lines.quote(text) + " refers to a character that does not exist");
    }
  }

  private Token next() throws IOException {
    while (peek() < 0 || peek() == '#' || peek() <= ' ') {
      if (peek() >= 0 && peek() != '#') {
        position++;
      } else if (lines.next()) {
        position = 0;
      } else {
        return Token.END;
      }
    }
    int first = peek();
    from = position++;
    if (first == '[' || first == ']') {
      return first == '[' ? Token.OPEN : Token.CLOSE;
    }
    if (first == '"') {
      readString();
      return Token.VALUE;
    }
    while (peek() > ' ' && peek() != '[' && peek() != ']' && peek() != '"') {
      position++;
    }
    to = position;
    return Token.VALUE;
  }

  private void readString() throws IOException {
    long opened = lines.number();
    from = position;
    while (peek() != '"') {
      if (peek() >= 0) {
        position++;
      } else if (!lines.extend()) {
        throw lines.error("the quote opened in line " + opened + " is never closed");
      }
    }
    to = position++;
  }

  /** The next byte of the line, or -1 at its end. */
  private int peek() {
    return lines.start + position < lines.end ? lines.bytes[lines.start + position] & 0xFF : -1;
  }
}
