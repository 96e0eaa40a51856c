package dev.quartic.graph;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * An immutable simple undirected graph. Vertices are numbered from 0, and each has a distinct
 * label: the name that its file gave it. Build one with {@link GraphBuilder}.
 */
public abstract sealed class Graph permits DenseGraph, SparseGraph {
  /** Decides whether two vertices, {@code u < v}, are adjacent. */
  @FunctionalInterface
  public interface Adjacency {
    boolean test(int u, int v);
  }

  final IntFunction<String> labels;

  Graph(IntFunction<String> labels) {
    this.labels = labels;
  }

  /** The graph on vertices labelled 1 to n with the pairs that pass the test as its edges. */
  public static Graph of(int vertexCount, Adjacency adjacency) {
    long[][] rows = DenseGraph.emptyRows(vertexCount);
    for (int u = 0; u < vertexCount; u++) {
      long[] row = rows[u];
      for (int v = u + 1; v < vertexCount; v++) {
        row[v >>> 6] |= (adjacency.test(u, v) ? 1L : 0L) << v;
      }
    }
    BitBlocks.symmetrise(rows, false);
    return adopt(rows);
  }

  /**
   * The graph on vertices labelled 1 to n with these {@link Bits} as its rows. They are not copied:
   * they must be symmetric, with an empty diagonal, and never change again.
   */
  public static Graph adopt(long[][] rows) {
    return new DenseGraph(rows, Graph::countingLabel);
  }

  /** The label of a vertex that has no other name: its number, counted from 1. */
  public static String countingLabel(int vertex) {
    return Integer.toString(vertex + 1);
  }

  /** The number of vertices. */
  public abstract int vertexCount();

  /** The number of edges. */
  public abstract long edgeCount();

  /** The number of neighbours of a vertex. */
  public abstract int degree(int vertex);

  /** The number of a vertex's neighbours in a set of {@link Bits}. */
  public abstract int degreeIn(int vertex, long[] set);

  /** Whether an edge joins the two. No vertex is adjacent to itself. */
  public abstract boolean adjacent(int u, int v);

  /** The neighbours in increasing order, in a new array. */
  public abstract int[] neighbours(int vertex);

  /** The neighbours as a new set of {@link Bits}. */
  public abstract long[] neighbourBits(int vertex);

  /** Every vertex's {@link #neighbourBits}, as a new matrix. */
  public final long[][] bitMatrix() {
    DenseGraph.requireMemory(vertexCount());
    long[][] rows = new long[vertexCount()][];
    Arrays.setAll(rows, this::neighbourBits);
    return rows;
  }

  /** The vertex's name. */
  public final String label(int vertex) {
    return labels.apply(vertex);
  }

  /** The vertices' names, in the order given. */
  public final List<String> labels(int[] vertices) {
    return Arrays.stream(vertices).mapToObj(labels).toList();
  }

  /** The share of all pairs that are edges; 0 without pairs. */
  public final double density() {
    return vertexCount() < 2 ? 0 : edgeCount() / (vertexCount() * (vertexCount() - 1.0) / 2);
  }

  /** Whether the vertices are distinct and pairwise adjacent. */
  public final boolean isClique(int[] vertices) {
    for (int i = 0; i < vertices.length; i++) {
      for (int j = 0; j < i; j++) {
        if (!adjacent(vertices[i], vertices[j])) {
          return false;
        }
      }
    }
    return true;
  }

  /** The graph with the same labels whose cliques are this graph's stable sets. */
  public final Graph complement() {
    int n = vertexCount();
    long[][] rows = bitMatrix();
    long[] all = Bits.full(n);
    for (int v = 0; v < n; v++) {
      Bits.set(rows[v], v);
      for (int word = 0; word < all.length; word++) {
        rows[v][word] ^= all[word];
      }
    }
    return new DenseGraph(rows, labels);
  }

  /** The subgraph on these distinct vertices, renumbered in the order given, with their labels. */
  public final Graph induced(int[] vertices) {
    int[] kept = vertices.clone();
    int[] position = new int[vertexCount()];
    Arrays.fill(position, -1);
    for (int i = 0; i < kept.length; i++) {
      position[kept[i]] = i;
    }
    Arcs edges = new Arcs(kept.length);
    for (int i = 0; i < kept.length; i++) {
      for (int neighbour : neighbours(kept[i])) {
        if (position[neighbour] > i) {
          edges.add(i, position[neighbour]);
        }
      }
    }
    IntFunction<String> names = labels;
    return edges.merge(kept.length, vertex -> names.apply(kept[vertex]), false).graph();
  }
}
