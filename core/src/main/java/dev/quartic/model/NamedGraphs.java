package dev.quartic.model;

import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import org.apache.commons.numbers.combinatorics.BinomialCoefficient;

/** Classical graphs on vertices labelled 1 to n, the codes as the DIMACS challenge defines them. */
public final class NamedGraphs {
  /** A bit matrix of this order takes 2 GB. */
  private static final int MAX_VERTICES = 1 << 17;

  private NamedGraphs() {}

  /**
   * The Paley graph: field elements, joined when their difference is a square. For a prime q,
   * vertex i is the residue i, labelled i + 1.
   *
   * @param q a prime power that is 1 modulo 4
   */
  public static Graph paley(int q) {
    requireOrder(q);
    if (q < 5 || q % 4 != 1) {
      throw new InvalidInputException(
          "a Paley graph needs a prime power that is 1 modulo 4, such as 13 or 25, not " + q);
    }
    FiniteField field = new FiniteField(q);
    boolean[] square = field.nonZeroSquares();
    return Graph.of(q, (u, v) -> square[field.subtract(v, u)]);
  }

  /** Binary words of a length, in counting order, joined when they differ in at least d places. */
  public static Graph hamming(int length, int distance) {
    requireCode(length, distance);
    requireOrder(1L << length);
    return Graph.of(1 << length, (u, v) -> Integer.bitCount(u ^ v) >= distance);
  }

  /** The subgraph of {@code hamming(length, distance)} on the words with this many ones. */
  public static Graph johnson(int length, int weight, int distance) {
    requireCode(length, distance);
    if (weight < 1 || weight > length) {
      throw new InvalidInputException(
          "the weight must be between 1 and the length " + length + ", not " + weight);
    }
    long count = BinomialCoefficient.value(length, weight);
    requireOrder(count);
    long[] words = new long[(int) count];
    words[0] = (1L << weight) - 1;
    for (int i = 1; i < words.length; i++) {
      words[i] = nextOfSameWeight(words[i - 1]);
    }
    return Graph.of(words.length, (u, v) -> Long.bitCount(words[u] ^ words[v]) >= distance);
  }

  /** Carries the lowest run of ones up by one place, and drops the rest of it to the bottom. */
  private static long nextOfSameWeight(long word) {
    long carried = word + Long.lowestOneBit(word);
    return carried | ((word ^ carried) >>> 2 >>> Long.numberOfTrailingZeros(word));
  }

  private static void requireCode(int length, int distance) {
    if (length < 1 || length > 62) {
      throw new InvalidInputException("the length must be between 1 and 62, not " + length);
    }
    if (distance < 1 || distance > length) {
      throw new InvalidInputException(
          "the distance must be between 1 and the length " + length + ", not " + distance);
    }
  }

  private static void requireOrder(long vertices) {
    if (vertices > MAX_VERTICES) {
      throw new InvalidInputException(
          "that graph has " + vertices + " vertices, and the limit is " + MAX_VERTICES);
    }
  }
}
