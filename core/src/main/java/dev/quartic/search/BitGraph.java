package dev.quartic.search;

import dev.quartic.graph.BitBlocks;
import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.run.Memory;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An induced subgraph as one flat bit matrix. Its vertex v is {@code ids[v]} in the whole graph,
 * and its row is the {@code words} words from {@code v * words}. It does not change once it is
 * filled.
 */
final class BitGraph {
  /** No row is shorter, so that {@link NarrowPruner} serves every small graph. */
  static final int MIN_WORDS = 2;

  final int[] ids;
  final int words;
  final long[] bits;

  /** Starts without edges. */
  BitGraph(int[] ids) {
    this.ids = ids;
    words = wordsFor(ids.length);
    bits = new long[Math.multiplyExact(ids.length, words)];
  }

  /** The whole graph, in its own order. */
  static BitGraph of(Graph graph) {
    int n = graph.vertexCount();
    // The graph itself, this copy, and the copies that reordering makes.
    Memory.onHeap(4.0 * n * n / Byte.SIZE).require("searching a dense graph on " + n + " vertices");
    BitGraph matrix = new BitGraph(firstIntegers(n));
    for (int v = 0; v < n; v++) {
      System.arraycopy(graph.neighbourBits(v), 0, matrix.bits, v * matrix.words, Bits.words(n));
    }
    return matrix;
  }

  static int[] firstIntegers(int count) {
    return IntStream.range(0, count).toArray();
  }

  static int wordsFor(int vertexCount) {
    return Math.max(MIN_WORDS, Bits.words(vertexCount));
  }

  int size() {
    return ids.length;
  }

  /** Every vertex, as a new set. */
  long[] all() {
    return Arrays.copyOf(Bits.full(size()), words);
  }

  void join(int u, int v) {
    bits[u * words + (v >>> 6)] |= 1L << v;
    bits[v * words + (u >>> 6)] |= 1L << u;
  }

  boolean adjacent(int u, int v) {
    return (bits[u * words + (v >>> 6)] & (1L << v)) != 0;
  }

  int degreeIn(int v, long[] set) {
    int degree = 0;
    for (int word = 0; word < words; word++) {
      degree += Long.bitCount(bits[v * words + word] & set[word]);
    }
    return degree;
  }

  /** Removes from the set every vertex that is not a neighbour of v. */
  void keepNeighbours(int v, long[] set) {
    for (int word = 0; word < words; word++) {
      set[word] &= bits[v * words + word];
    }
  }

  /** The members, those with the most neighbours in the set first. */
  int[] byDegree(long[] set) {
    int[] members = Bits.members(set);
    int[] degrees = new int[members.length];
    for (int i = 0; i < members.length; i++) {
      degrees[i] = degreeIn(members[i], set);
    }
    return Ranking.byCounts(members, degrees);
  }

  /** The subgraph on the members, in their present order. */
  BitGraph induced(long[] set) {
    int[] members = Bits.members(set);
    BitGraph part = new BitGraph(idsOf(members, members.length));
    for (int i = 0; i < members.length; i++) {
      BitBlocks.compress(bits, members[i] * words, set, part.bits, i * part.words);
    }
    return part;
  }

  /**
   * The subgraph on these vertices in the order given: their rows, transposed, and picked again.
   */
  BitGraph induced(int[] vertices) {
    BitGraph part = new BitGraph(idsOf(vertices, vertices.length));
    long[] block = new long[Long.SIZE];
    long[] columns = new long[words * Long.SIZE];
    for (int top = 0; top < vertices.length; top += Long.SIZE) {
      for (int word = 0; word < Bits.words(size()); word++) {
        for (int i = 0; i < Long.SIZE; i++) {
          block[i] = top + i < vertices.length ? bits[vertices[top + i] * words + word] : 0;
        }
        BitBlocks.transpose(block);
        System.arraycopy(block, 0, columns, word * Long.SIZE, Long.SIZE);
      }
      for (int i = 0; i < vertices.length; i++) {
        part.bits[i * part.words + (top >>> 6)] = columns[vertices[i]];
      }
    }
    return part;
  }

  /** The complement, with ids that number the vertices of this graph. */
  BitGraph complement() {
    BitGraph complement = new BitGraph(firstIntegers(size()));
    long[] all = all();
    for (int v = 0; v < size(); v++) {
      for (int word = 0; word < words; word++) {
        complement.bits[v * words + word] = all[word] & ~bits[v * words + word];
      }
      complement.bits[v * words + (v >>> 6)] &= ~(1L << v);
    }
    return complement;
  }

  /** The whole graph's numbers for the first few of these vertices. */
  int[] idsOf(int[] vertices, int count) {
    int[] result = new int[count];
    for (int i = 0; i < count; i++) {
      result[i] = ids[vertices[i]];
    }
    return result;
  }
}
