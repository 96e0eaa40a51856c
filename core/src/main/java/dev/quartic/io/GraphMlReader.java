package dev.quartic.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.XmlStreamReader;

/** GraphML. Nested graphs are flattened. No DTD is read, so no entity is ever loaded. */
final class GraphMlReader {
  private final XMLStreamReader xml;
  private final Edges edges;
  private final DeclaredNodes nodes = new DeclaredNodes();
  private final Set<String> nameKeys = new HashSet<>();
  private final Set<String> weightKeys = new HashSet<>();

  /** For each open graph, whether its edges are directed by default. */
  private final Deque<Boolean> openGraphs = new ArrayDeque<>();

  private final Deque<Integer> openNodes = new ArrayDeque<>();
  private boolean inEdge;
  private int graphCount;

  private GraphMlReader(XMLStreamReader xml, Edges edges) {
    this.xml = xml;
    this.edges = edges;
  }

  static Graph read(Input input) throws IOException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // The default of 100,000 counts every "&amp;" in the file; without a DTD nothing can expand.
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    try {
      GraphMlReader reader =
          new GraphMlReader(factory.createXMLStreamReader(text(input)), input.edges());
      reader.readDocument();
      return reader.nodes.build(reader.edges, input.notices);

    } catch (XMLStreamException e) {
      if (e.getNestedException() instanceof IOException cause) {
        throw cause;
      }
      String message = Objects.requireNonNullElse(e.getMessage(), "");
      String line = e.getLocation() == null ? "" : "line " + e.getLocation().getLineNumber() + ": ";
      throw new InvalidInputException(
          line
              + "the XML is malformed or truncated: "
              + message.replaceFirst("(?s).*Message: ", ""),
          e);
    }
  }

  /** The document from its first tag, since XML allows not even a blank line before that. */
  private static Reader text(Input input) throws IOException {
    PushbackReader text = new PushbackReader(decode(input));
    int first = text.read();
    while (Character.isWhitespace(first)) {
      first = text.read();
    }
    text.unread(first);
    return text;
  }

  private static Reader decode(Input input) {
    InputStream bytes = input.lines.rest();
    try {
      return input.isTranscoded()
          ? new InputStreamReader(bytes, UTF_8)
          : XmlStreamReader.builder().setInputStream(bytes).get();
    } catch (IOException | IllegalArgumentException e) {
      throw new InvalidInputException(
          "the XML declaration is truncated, or its encoding is unknown (give --encoding)", e);
    }
  }

  private void readDocument() throws XMLStreamException {
    while (xml.hasNext()) {
      int event = xml.next();
      if (event == XMLStreamConstants.START_ELEMENT) {
        open();
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        switch (xml.getLocalName()) {
          case "graph" -> openGraphs.pop();
          case "node" -> openNodes.pop();
          case "edge" -> inEdge = false;
          default -> {}
        }
      }
    }
    if (graphCount == 0) {
      throw new InvalidInputException("it is XML, but holds no GraphML graph");
    }
  }

  private void open() throws XMLStreamException {
    switch (xml.getLocalName()) {
      case "key" -> readKey();
      case "graph" -> {
        if (openGraphs.isEmpty() && ++graphCount > 1) {
          throw error("a second graph; a GraphML file must hold one");
        }
        openGraphs.push(optional("edgedefault").equalsIgnoreCase("directed"));
      }
      case "node" -> openNodes.push(nodes.declare(required("id"), line()));
      case "edge" -> readEdge();
      case "data" -> readData();
      case "hyperedge" -> throw error("hyperedges are not read");
      default -> {}
    }
  }

  private void readKey() {
    String name = optional("attr.name").toLowerCase(Locale.ROOT);
    if (name.equals("name") || name.equals("label")) {
      nameKeys.add(optional("id"));
    } else if (name.equals("weight") || name.equals("value")) {
      weightKeys.add(optional("id"));
    }
  }

  private void readEdge() {
    String stated = optional("directed");
    boolean directed =
        stated.isEmpty()
            ? Boolean.TRUE.equals(openGraphs.peek())
            : stated.equalsIgnoreCase("true") || stated.equals("1");
    int source = nodes.vertex(required("source"));
    edges.add(source, nodes.vertex(required("target")), directed);
    inEdge = true;
  }

  /** Passes a data element whole, and takes a node's name from it, or from yEd's label in it. */
  private void readData() throws XMLStreamException {
    boolean isName = nameKeys.contains(optional("key"));
    if (inEdge && weightKeys.contains(optional("key"))) {
      edges.weightsUnused();
    }
    StringBuilder name = new StringBuilder();
    boolean inName = isName;
    for (int depth = 1; depth > 0; ) {
      int event = xml.next();
      if (event == XMLStreamConstants.START_ELEMENT) {
        depth++;
        inName = xml.getLocalName().equals("NodeLabel");
      } else if (event == XMLStreamConstants.END_ELEMENT) {
        depth--;
        inName = false;
      } else if (inName && xml.isCharacters()) {
        name.append(xml.getText());
      }
    }
    if (!inEdge && !openNodes.isEmpty() && openNodes.size() == openGraphs.size()) {
      nodes.name(openNodes.element(), checked(name.toString()));
    }
  }

  private String optional(String attribute) {
    return Objects.requireNonNullElse(xml.getAttributeValue(null, attribute), "");
  }

  private String required(String attribute) {
    String value = optional(attribute);
    if (value.isEmpty()) {
      throw error("this " + xml.getLocalName() + " has no " + attribute);
    }
    return checked(value);
  }

  private String checked(String name) {
    if (name.indexOf('\uFFFD') >= 0) {
      throw error(Lines.quote(name) + " is not in the declared encoding; give --encoding");
    }
    return name;
  }

  private int line() {
    return xml.getLocation().getLineNumber();
  }

  private InvalidInputException error(String cause) {
    return new InvalidInputException("line " + line() + ": " + cause);
  }
}
