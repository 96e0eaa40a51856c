package dev.quartic.io;

import dev.quartic.graph.Graph;
import java.util.List;

/** Edges between {@link VertexNames}, held back in batches so that names are looked up together. */
final class NamedEdges {
  private static final int BATCH = 512;

  private final VertexNames names = new VertexNames();
  private final Edges edges;
  private final boolean arcs;
  private final int[] ends = new int[BATCH];
  private int count;

  private int firstTail = -1;
  private int firstHead = -1;
  private boolean firstRecurs;

  NamedEdges(Edges edges, boolean arcs) {
    this.edges = edges;
    this.arcs = arcs;
  }

  /** Adds an edge's tail, or the head that goes with the last tail. */
  void addEnd(Fields fields, int field) {
    add(names.ticket(fields.bytes(), fields.start(field), fields.end(field)));
  }

  void addEnd(String name) {
    add(names.ticket(name));
  }

  /** Adds the edges between these numbers, which are below {@link VertexNames#SMALL}. */
  void addNumbered(int[] numbers, int length) {
    for (int at = 0; at < length; at += 2) {
      edges.add(names.code(numbers[at]), names.code(numbers[at + 1]), arcs);
    }
  }

  void addVertex(String name) {
    names.ticket(name);
    flush();
  }

  /** The names so far. */
  VertexNames names() {
    flush();
    return names;
  }

  long listed() {
    flush();
    return edges.listed();
  }

  /** Whether a later edge shares an end with the first, among those added end by end. */
  boolean firstRecurs() {
    flush();
    return firstRecurs;
  }

  Graph build(List<String> notices) {
    return names().build(edges, notices);
  }

  private void add(int ticket) {
    ends[count++] = ticket;
    if (count == BATCH) {
      flush();
    }
  }

  private void flush() {
    names.redeem(ends, count);
    for (int at = 0; at < count; at += 2) {
      int tail = ends[at];
      int head = ends[at + 1];
      firstRecurs |=
          tail == firstTail || tail == firstHead || head == firstTail || head == firstHead;
      if (firstTail < 0) {
        firstTail = tail;
        firstHead = head;
      }
      edges.add(tail, head, arcs);
    }
    count = 0;
  }
}
