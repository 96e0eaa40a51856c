package dev.quartic.io;

import java.util.List;
import java.util.Locale;

/**
 * What the comments above an edge list say about it, in the manner of SNAP, KONECT or Network
 * Repository.
 *
 * @param edges the number of lines to expect, or -1
 * @param bipartite whether the two columns number their vertices separately
 */
record DeclaredCounts(long edges, boolean directed, boolean undirected, boolean bipartite) {
  static DeclaredCounts of(Sample sample) {
    long edges = -1;
    boolean directed = false;
    boolean undirected = false;
    boolean bipartite = false;
    boolean matrixMarket = false;
    for (String comment : sample.preamble()) {
      String text = comment.substring(1).toLowerCase(Locale.ROOT);
      List<String> words = Words.split(text.replace(":", ": "));
      String first = words.isEmpty() ? "" : words.getFirst();
      directed |= first.equals("asym") || first.equals("directed") || first.equals("directed:");
      undirected |= first.equals("sym") || first.startsWith("undirected");
      bipartite |= first.equals("bip");
      if (first.endsWith("matrixmarket")) {
        matrixMarket = true;
        undirected = words.contains("symmetric");
        directed = !undirected;
      }
      long[] numbers = Words.naturals(text);
      int at = words.indexOf("edges:") + 1;
      if (words.contains("nodes:") && at > 0 && at < words.size()) {
        edges = Words.isNatural(words.get(at)) ? Long.parseLong(words.get(at)) : edges;
      } else if (numbers.length == 3 && (directed || undirected || bipartite)) {
        edges = numbers[matrixMarket ? 2 : 0];
      }
    }
    return new DeclaredCounts(edges, directed, undirected && !directed, bipartite);
  }

  boolean isDeclared() {
    return edges >= 0;
  }

  void requireAll(long listed) {
    if (listed < edges) {
      throw Words.truncated(edges, listed, "edges");
    }
  }
}
