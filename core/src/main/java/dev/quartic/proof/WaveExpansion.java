package dev.quartic.proof;

import static dev.quartic.proof.Checker.require;

import dev.quartic.graph.Graph;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Multiplies waves out. For invariant moments a wave's square is the sum, over rows a and b and
 * elements h, of Re((LL*)[a, b]·r(h))·y(A_a ∪ hA_b), where r(h) = Σ_g u(g)·conj(u(gh)).
 */
final class WaveExpansion {
  private record Complex(BigInteger real, BigInteger imaginary) {
    /** The real part of the product with another. */
    BigInteger realProduct(Complex other) {
      return real.multiply(other.real).subtract(imaginary.multiply(other.imaginary));
    }
  }

  private final Graph graph;
  private final ShiftGroup group;
  private final int[][] rows;
  private final List<Wave> waves;
  private final List<Complex[]> correlations = new ArrayList<>();

  private WaveExpansion(Graph graph, ShiftGroup group, Orbits orbits) throws RejectedException {
    this.graph = graph;
    this.group = group;
    rows = orbits.rows();
    waves = orbits.waves();
    for (Wave wave : waves) {
      Checker.requireWellFormed(new Square(rows, wave.factorReal()), graph.vertexCount());
      Checker.requireWellFormed(new Square(rows, wave.factorImaginary()), graph.vertexCount());
      for (long[] part : List.of(wave.signalReal(), wave.signalImaginary())) {
        require(part.length == group.size(), "a signal's length is not the group's order");
        require(
            Arrays.stream(part).allMatch(u -> u >= -(1 << Wave.BITS) && u <= 1 << Wave.BITS),
            "a signal's entry is too large");
      }
      correlations.add(correlation(wave.signalReal(), wave.signalImaginary()));
    }
  }

  /**
   * Adds the waves to the sums of the plain squares, and merges them by orbit. The result's unit is
   * smaller than that of the plain sums by 4 to the power {@link Wave#BITS}.
   */
  static OrbitSums expand(Orbits orbits, Graph graph, Sums plain) throws RejectedException {
    ShiftGroup group = new ShiftGroup(graph, orbits.shifts(), orbits.orders());
    for (int[] generator : orbits.generators()) {
      ShiftGroup.requireAutomorphism(generator, graph);
    }
    WaveExpansion expansion = new WaveExpansion(graph, group, orbits);
    OrbitSums sums = new OrbitSums(group);
    plain.forEach((set, sum) -> sums.add(set, sum.shiftLeft(2 * Wave.BITS)));
    for (int a = 0; a < orbits.rows().length && !orbits.waves().isEmpty(); a++) {
      expansion.expandRow(a, sums);
    }
    sums.merge(orbits.generators());
    return sums;
  }

  /** Entries above the diagonal repeat those below it, on a shifted set. */
  private void expandRow(int a, OrbitSums sums) {
    boolean[] joinable = new boolean[graph.vertexCount()];
    for (int v = 0; v < joinable.length; v++) {
      joinable[v] = true;
      for (int member : rows[a]) {
        joinable[v] &= member == v || graph.adjacent(member, v);
      }
    }
    for (int b = 0; b <= a; b++) {
      if (graph.isClique(rows[a]) && graph.isClique(rows[b])) {
        expandEntry(a, b, joinable, sums);
      }
    }
  }

  private void expandEntry(int a, int b, boolean[] joinable, OrbitSums sums) {
    List<Complex> entries = waves.stream().map(wave -> entry(wave, a, b, a == b ? 1 : 2)).toList();
    int[] union = Arrays.copyOf(rows[a], rows[a].length + rows[b].length);
    for (int h = 0; h < group.size(); h++) {
      boolean clique = true;
      for (int i = 0; i < rows[b].length; i++) {
        int image = group.element(h)[rows[b][i]];
        union[rows[a].length + i] = image;
        clique &= joinable[image];
      }
      if (clique) {
        BigInteger value = BigInteger.ZERO;
        for (int w = 0; w < entries.size(); w++) {
          value = value.add(entries.get(w).realProduct(correlations.get(w)[h]));
        }
        sums.add(union, value);
      }
    }
  }

  /** A multiple of (LL*)[a, b]. */
  private static Complex entry(Wave wave, int a, int b, int times) {
    long[][] real = wave.factorReal();
    long[][] imaginary = wave.factorImaginary();
    return new Complex(
        dot(real[a], real[b], times).add(dot(imaginary[a], imaginary[b], times)),
        dot(imaginary[a], real[b], times).subtract(dot(real[a], imaginary[b], times)));
  }

  private static BigInteger dot(long[] x, long[] y, int times) {
    long[] words = new long[2];
    Expansion.multiply(x, y, times, words, 0);
    return Sums.value(words[0], words[1]);
  }

  /** The limits on a signal and on the group keep these sums within 62 bits. */
  private Complex[] correlation(long[] real, long[] imaginary) {
    Complex[] correlation = new Complex[group.size()];
    for (int h = 0; h < correlation.length; h++) {
      long realSum = 0;
      long imaginarySum = 0;
      for (int g = 0; g < correlation.length; g++) {
        int shifted = group.product(g, h);
        realSum += real[g] * real[shifted] + imaginary[g] * imaginary[shifted];
        imaginarySum += imaginary[g] * real[shifted] - real[g] * imaginary[shifted];
      }
      correlation[h] = new Complex(BigInteger.valueOf(realSum), BigInteger.valueOf(imaginarySum));
    }
    return correlation;
  }
}
