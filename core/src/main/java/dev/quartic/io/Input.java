package dev.quartic.io;

import dev.quartic.graph.Arcs;
import java.util.ArrayList;
import java.util.List;

/** One reading of one file: its text, the user's choices, and what to tell the user. */
final class Input {
  final Lines lines;
  final List<String> notices = new ArrayList<>();
  private final boolean mutual;

  Input(Lines lines, boolean mutual) {
    this.lines = lines;
    this.mutual = mutual;
  }

  /** An empty list of edges between vertices that are not counted yet. */
  Edges edges() {
    return new Edges(new Arcs(), mutual, notices);
  }

  Edges edges(int vertexCount) {
    return new Edges(new Arcs(vertexCount), mutual, notices);
  }
}
