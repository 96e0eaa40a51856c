package dev.quartic.io;

import dev.quartic.graph.Arcs;
import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** The edges that a file lists. Makes a simple graph of them, and says what that changed. */
final class Edges {
  private final Arcs pairs;
  private final boolean mutual;
  private final List<String> notices;
  private long loops;
  private long edges;
  private long arcs;
  private boolean weighted;
  private boolean directed = true;
  private boolean fromBothEnds;

  Edges(Arcs pairs, boolean mutual, List<String> notices) {
    this.pairs = pairs;
    this.mutual = mutual;
    this.notices = notices;
  }

  /** Adds a pair that the file calls undirected. */
  void edge(int u, int v) {
    if (u == v) {
      loops++;
      return;
    }
    edges++;
    pairs.add(u, v);
    if (mutual) {
      pairs.add(v, u);
    }
  }

  /** Adds an undirected pair for each member of a set of {@link Bits}, which it may change. */
  void edges(int u, long[] others) {
    if (mutual) {
      for (int v : Bits.members(others)) {
        edge(u, v);
      }
      return;
    }
    loops += Bits.get(others, u) ? 1 : 0;
    Bits.clear(others, u);
    edges += Bits.count(others);
    pairs.addAll(u, others);
  }

  /** Adds a pair that is, or may be, directed. */
  void arc(int tail, int head) {
    if (tail == head) {
      loops++;
      return;
    }
    arcs++;
    pairs.add(tail, head);
  }

  void add(int u, int v, boolean isArc) {
    if (isArc) {
      arc(u, v);
    } else {
      edge(u, v);
    }
  }

  /** Says whether the file gives any sign that the order within a pair matters. */
  void directed(boolean directed) {
    this.directed = directed;
  }

  /** Says that the format lists an undirected edge in both directions as a matter of course. */
  void listedFromBothEnds() {
    fromBothEnds = true;
  }

  void weightsUnused() {
    weighted = true;
  }

  /** The number of pairs added, with loops and repeats. */
  long listed() {
    return loops + edges + arcs;
  }

  long loops() {
    return loops;
  }

  /** For a file that lists only arcs, or only edges. */
  void renumber(IntUnaryOperator numbering) {
    long dropped = pairs.renumber(numbering);
    if (arcs > 0) {
      arcs -= dropped;
    } else {
      dropped /= mutual ? 2 : 1;
      edges -= dropped;
    }
    loops += dropped;
  }

  /** The graph on vertices labelled 1 to n. */
  Graph build(int vertexCount) {
    return build(vertexCount, Graph::countingLabel);
  }

  Graph build(int vertexCount, IntFunction<String> labels) {
    Arcs.Merged merged = pairs.merge(vertexCount, labels, mutual);
    if (loops > 0) {
      notices.add(Words.count(loops, "loop") + " dropped");
    }
    long distinct = merged.oneWay() + merged.twoWay() * (edges == 0 ? 2 : 1);
    if (edges + arcs > distinct) {
      notices.add(Words.count(edges + arcs - distinct, "duplicate edge") + " merged");
    }
    describeDirection(merged);
    if (weighted) {
      notices.add("edge weights left unused");
    }
    return merged.graph();
  }

  private void describeDirection(Arcs.Merged merged) {
    if (mutual && arcs == 0 && edges > 0) {
      notices.add("the graph is undirected, so --mutual keeps every edge");
    } else if (mutual && arcs > 0) {
      notices.add("only two-way arcs kept: " + Words.count(merged.oneWay(), "arc") + " dropped");
    } else if (arcs > 0 && merged.oneWay() > 0 && (directed || merged.twoWay() > 0)) {
      notices.add("direction ignored: any arc makes an edge (--mutual keeps only two-way arcs)");
    } else if (arcs > 0 && merged.twoWay() > 0 && !fromBothEnds) {
      notices.add("each edge is listed in both directions; the duplicates were merged");
    }
  }
}
