package dev.quartic.symmetry;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Permutations as arrays of images. */
final class Permutations {
  private Permutations() {}

  static int[] identity(int n) {
    int[] identity = new int[n];
    Arrays.setAll(identity, v -> v);
    return identity;
  }

  /** Applies the first, and then the second. */
  static int[] compose(int[] first, int[] second) {
    int[] product = new int[first.length];
    for (int v = 0; v < product.length; v++) {
      product[v] = second[first[v]];
    }
    return product;
  }

  static int[] inverse(int[] p) {
    int[] inverse = new int[p.length];
    for (int v = 0; v < p.length; v++) {
      inverse[p[v]] = v;
    }
    return inverse;
  }

  /** Applies g, then p, and then undoes g. */
  static int[] conjugate(int[] p, int[] g) {
    return compose(compose(g, p), inverse(g));
  }

  static int[] commutator(int[] p, int[] q) {
    return compose(inverse(p), conjugate(p, q));
  }

  static boolean commute(int[] p, int[] q) {
    for (int v = 0; v < p.length; v++) {
      if (p[q[v]] != q[p[v]]) {
        return false;
      }
    }
    return true;
  }

  static int fixedPoints(int[] p) {
    int count = 0;
    for (int v = 0; v < p.length; v++) {
      count += p[v] == v ? 1 : 0;
    }
    return count;
  }

  static BigInteger order(int[] p) {
    BitSet lengths = new BitSet();
    cycles(p).forEach(cycle -> lengths.set(cycle.length));
    return lengths.stream()
        .mapToObj(BigInteger::valueOf)
        .reduce(BigInteger.ONE, (a, b) -> a.divide(a.gcd(b)).multiply(b));
  }

  static int[] power(int[] p, BigInteger exponent) {
    int[] power = identity(p.length);
    for (int[] cycle : cycles(p)) {
      int step = exponent.mod(BigInteger.valueOf(cycle.length)).intValue();
      for (int i = 0; i < cycle.length; i++) {
        power[cycle[i]] = cycle[(i + step) % cycle.length];
      }
    }
    return power;
  }

  /** Fixed points are left out. */
  private static List<int[]> cycles(int[] p) {
    List<int[]> cycles = new ArrayList<>();
    boolean[] seen = new boolean[p.length];
    int[] cycle = new int[p.length];
    for (int start = 0; start < p.length; start++) {
      int length = 0;
      for (int v = start; !seen[v]; v = p[v]) {
        seen[v] = true;
        cycle[length++] = v;
      }
      if (length > 1) {
        cycles.add(Arrays.copyOf(cycle, length));
      }
    }
    return cycles;
  }
}
