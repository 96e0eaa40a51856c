package dev.quartic.witness;

import dev.quartic.graph.Graph;

/**
 * The entries of N, a column at a time; on rows that are cliques they are M's. A row is two
 * vertices, with the number of vertices standing in for one that is absent.
 */
final class Entries {
  /** Below this, a vertex's standing to a column has a bit for each end that it is adjacent to. */
  private static final int FIRST_END = 4;

  private static final int SECOND_END = 5;
  private static final int ABSENT = 6;
  private static final int STANDINGS = 8;

  private final Graph graph;

  /** For each size of column, the entry by the standings of the row's two vertices. */
  private final double[][] tables = new double[3][STANDINGS * STANDINGS];

  /** Multiplies the rows and columns of each size by a scale, and then lowers the diagonal. */
  Entries(Graph graph, Alpha alpha, double[] scales, double shift) {
    this.graph = graph;
    for (int size = 0; size < tables.length; size++) {
      for (int cell = 0; cell < tables[size].length; cell++) {
        int unshared = (1 << size) - 1;
        int adjacent = 3;
        int own = 0;
        int rowSize = 0;
        for (int standing : new int[] {cell / STANDINGS, cell % STANDINGS}) {
          if (standing < FIRST_END) {
            adjacent &= standing;
            own++;
          } else if (standing < ABSENT) {
            unshared &= standing == FIRST_END ? ~1 : ~2;
          }
          rowSize += standing < ABSENT ? 1 : 0;
        }
        if ((adjacent & unshared) == unshared) {
          tables[size][cell] =
              alpha.of(size + own) * scales[size] * scales[rowSize]
                  - (own + unshared == 0 ? shift : 0);
        }
      }
    }
  }

  /** Sets the entries, from the diagonal down, of one column of the matrix with these rows. */
  void fillColumn(int[] first, int[] second, int column, double[] entries) {
    int absent = graph.vertexCount();
    byte[] standing = new byte[absent + 1];
    int size = first[column] == absent ? 0 : second[column] == absent ? 1 : 2;
    int[] ends = {first[column], second[column]};
    for (int end = 0; end < size; end++) {
      mark(standing, graph.neighbours(ends[end]), 1 << end);
    }
    standing[ends[0]] = FIRST_END;
    standing[ends[1]] = SECOND_END;
    standing[absent] = ABSENT;
    lookUp(tables[size], standing, first, second, column, entries);
  }

  private static void mark(byte[] standing, int[] vertices, int bit) {
    for (int vertex : vertices) {
      standing[vertex] |= (byte) bit;
    }
  }

  private static void lookUp(
      double[] table, byte[] standing, int[] first, int[] second, int from, double[] entries) {
    for (int row = from; row < first.length; row++) {
      entries[row] = table[standing[first[row]] * STANDINGS + standing[second[row]]];
    }
  }
}
