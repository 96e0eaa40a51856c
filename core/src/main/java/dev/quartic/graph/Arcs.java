package dev.quartic.graph;

import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * Ordered pairs of distinct vertices on their way to becoming a graph, at 8 bytes a pair or as a
 * bit matrix, whichever is smaller. Internal: programs use {@link GraphBuilder}.
 */
public final class Arcs {
  /** The most vertices that a graph may have. */
  public static final int MAX_VERTICES = 100_000_000;

  /** The most pairs that a graph too sparse for a bit matrix may list. */
  public static final int MAX_PAIRS = 1_000_000_000;

  /** Up to this many vertices a bit matrix is small whatever the density. */
  private static final int ALWAYS_DENSE = 2048;

  private static final int LARGEST_CHUNK = 1 << 20;

  /**
   * A graph, and how its edges were listed.
   *
   * @param oneWay the pairs of vertices that were listed in one order only
   * @param twoWay those that were listed in both orders
   */
  public record Merged(Graph graph, long oneWay, long twoWay) {}

  private final int knownVertexCount;
  private final List<int[]> chunks = new ArrayList<>();
  private int[] chunk = new int[64];
  private int used;
  private long listedEnds;
  private long[][] rows = {};

  /** Starts a list whose vertex count is not known yet. */
  public Arcs() {
    this(Integer.MAX_VALUE);
  }

  /** Starts a list whose vertices are all below the count. */
  public Arcs(int vertexCount) {
    knownVertexCount = vertexCount;
  }

  /** Adds a pair, which must not be a loop. */
  public void add(int tail, int head) {
    if (rows.length > 0) {
      Bits.set(rows[tail], head);
      return;
    }
    chunk[used++] = tail;
    chunk[used++] = head;
    if (used == chunk.length) {
      closeChunk();
      if (fitsMatrix(knownVertexCount)) {
        rows = matrix(knownVertexCount);
        chunks.clear();
      }
    }
  }

  /** Adds a pair for each member of a set of {@link Bits}, which must not hold the tail. */
  public void addAll(int tail, long[] heads) {
    if (rows.length > 0) {
      for (int word = 0; word < heads.length; word++) {
        rows[tail][word] |= heads[word];
      }
      return;
    }
    for (int head : Bits.members(heads)) {
      add(tail, head);
    }
  }

  /**
   * Replaces every vertex, in a list whose vertex count was not known. Drops the pairs that this
   * makes loops, and returns how many there were.
   */
  public long renumber(IntUnaryOperator numbering) {
    closeChunk();
    long before = listedEnds;
    chunks.replaceAll(ends -> renumber(ends, numbering));
    return (before - listedEnds) / 2;
  }

  private int[] renumber(int[] ends, IntUnaryOperator numbering) {
    int kept = 0;
    for (int at = 0; at < ends.length; at += 2) {
      ends[kept] = numbering.applyAsInt(ends[at]);
      ends[kept + 1] = numbering.applyAsInt(ends[at + 1]);
      if (ends[kept] != ends[kept + 1]) {
        kept += 2;
      }
    }
    listedEnds -= ends.length - kept;
    return kept == ends.length ? ends : Arrays.copyOf(ends, kept);
  }

  /**
   * Joins the pairs that are listed in either order or, if mutual, in both. A list whose vertex
   * count was given at the start is used up by this.
   */
  public Merged merge(int vertexCount, IntFunction<String> labels, boolean mutual) {
    if (rows.length > 0) {
      return mergeDense(rows, labels, mutual);
    }
    closeChunk();
    return fitsMatrix(vertexCount)
        ? mergeDense(matrix(vertexCount), labels, mutual)
        : mergeSparse(vertexCount, labels, mutual);
  }

  private boolean fitsMatrix(int vertexCount) {
    return vertexCount <= ALWAYS_DENSE || (long) vertexCount * vertexCount <= 32 * listedEnds;
  }

  private void closeChunk() {
    chunks.add(used == chunk.length ? chunk : Arrays.copyOf(chunk, used));
    listedEnds += used;
    if (listedEnds / 2 > MAX_PAIRS) {
      throw new InvalidInputException("a sparse graph may list at most " + MAX_PAIRS + " edges");
    }
    Memory.onHeap(4.0 * listedEnds).require("a list of over " + listedEnds / 2 + " edges");
    chunk = new int[Math.clamp(2L * used, 64, LARGEST_CHUNK)];
    used = 0;
  }

  private long[][] matrix(int vertexCount) {
    long[][] matrix = DenseGraph.emptyRows(vertexCount);
    for (int[] ends : chunks) {
      for (int at = 0; at < ends.length; at += 2) {
        Bits.set(matrix[ends[at]], ends[at + 1]);
      }
    }
    return matrix;
  }

  private static Merged mergeDense(long[][] rows, IntFunction<String> labels, boolean mutual) {
    long arcs = 0;
    for (long[] row : rows) {
      arcs += Bits.count(row);
    }
    BitBlocks.symmetrise(rows, mutual);
    Graph graph = new DenseGraph(rows, labels);
    long twoWay = mutual ? graph.edgeCount() : arcs - graph.edgeCount();
    return new Merged(graph, arcs - 2 * twoWay, twoWay);
  }

  private Merged mergeSparse(int vertexCount, IntFunction<String> labels, boolean mutual) {
    Memory.onHeap(4.0 * vertexCount + 8.0 * listedEnds)
        .require("a graph with " + vertexCount + " vertices and " + listedEnds / 2 + " edges");
    return new NeighbourLists(chunks, vertexCount).merge(labels, mutual);
  }
}
