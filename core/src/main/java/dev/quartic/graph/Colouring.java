package dev.quartic.graph;

import java.util.Arrays;

/**
 * Proper vertex colourings with few colours. No clique has more vertices than there are colours.
 */
public final class Colouring {
  /** Up to this many vertices the better, cubic method takes milliseconds. */
  private static final int SMALL = 1024;

  private Colouring() {}

  /** Each vertex's colour. Colours are numbered from 0 without gaps. */
  public static int[] of(Graph graph) {
    return graph.vertexCount() <= SMALL
        ? recursiveLargestFirst(graph)
        : greedy(graph, Cores.of(graph).innermostFirst(0));
  }

  /** The number of colours in a colouring from this class. */
  public static int count(int[] colours) {
    int count = 0;
    for (int colour : colours) {
      count = Math.max(count, colour + 1);
    }
    return count;
  }

  /** Gives the listed vertices in turn their first free colour, and all others -1. */
  public static int[] greedy(Graph graph, int[] order) {
    int[] colours = new int[graph.vertexCount()];
    Arrays.fill(colours, -1);
    // Shifted by one, so that uncoloured neighbours need no test.
    int[] lastBlocked = new int[order.length + 2];
    Arrays.fill(lastBlocked, -1);
    for (int v : order) {
      for (int u : graph.neighbours(v)) {
        lastBlocked[colours[u] + 1] = v;
      }
      int colour = 0;
      while (lastBlocked[colour + 1] == v) {
        colour++;
      }
      colours[v] = colour;
    }
    return colours;
  }

  /** Leighton (1979): each class takes the vertices that shut the fewest others out anew. */
  private static int[] recursiveLargestFirst(Graph graph) {
    int n = graph.vertexCount();
    long[][] rows = graph.bitMatrix();
    int[] colours = new int[n];
    long[] uncoloured = Bits.full(n);
    for (int colour = 0; Bits.count(uncoloured) > 0; colour++) {
      long[] free = uncoloured.clone();
      long[] shutOut = new long[free.length];
      int v = mostNeighbours(rows, free, uncoloured);
      for (; v >= 0; v = mostNeighbours(rows, free, shutOut)) {
        colours[v] = colour;
        Bits.clear(uncoloured, v);
        Bits.clear(free, v);
        for (int word = 0; word < free.length; word++) {
          shutOut[word] |= free[word] & rows[v][word];
          free[word] &= ~rows[v][word];
        }
      }
    }
    return colours;
  }

  /** The candidate with the most neighbours among the targets, or -1 without candidates. */
  private static int mostNeighbours(long[][] rows, long[] candidates, long[] targets) {
    int best = -1;
    int most = -1;
    for (int v : Bits.members(candidates)) {
      int count = Bits.countCommon(rows[v], targets);
      if (count > most) {
        most = count;
        best = v;
      }
    }
    return best;
  }
}
