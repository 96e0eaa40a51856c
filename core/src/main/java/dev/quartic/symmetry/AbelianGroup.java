package dev.quartic.symmetry;

import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A direct product of cyclic groups of permutations, with every element listed. Elements and
 * characters are both numbered by their exponents, the first factor's varying fastest. The arrays
 * that it returns are its own, and must not be changed.
 */
public final class AbelianGroup {
  private final int[][] basis;
  private final int[] orders;
  private final int[][] elements;
  private final int exponent;
  private final Map<IntBuffer, Integer> numbers = new HashMap<>();

  private AbelianGroup(int[][] basis, int[] orders, int[][] elements) {
    this.basis = basis;
    this.orders = orders;
    this.elements = elements;
    exponent =
        Arrays.stream(orders)
            .reduce(
                1, (a, b) -> a / BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).intValue() * b);
    for (int e = 0; e < elements.length; e++) {
      numbers.put(IntBuffer.wrap(elements[e]), e);
    }
  }

  public static AbelianGroup trivial(int vertexCount) {
    return new AbelianGroup(
        new int[0][], new int[0], new int[][] {Permutations.identity(vertexCount)});
  }

  public int size() {
    return elements.length;
  }

  /** The generator of each cyclic factor. */
  public int[][] basis() {
    return basis;
  }

  public int[] orders() {
    return orders;
  }

  public int[] element(int number) {
    return elements[number];
  }

  /** Every character's values are roots of unity of this order. */
  public int exponent() {
    return exponent;
  }

  /** A character's value at an element, as a power of exp(2πi / exponent). */
  public int phase(int character, int element) {
    long phase = 0;
    for (int i = 0, c = character, e = element;
        i < orders.length;
        c /= orders[i], e /= orders[i++]) {
      phase += (long) (c % orders[i]) * (e % orders[i]) * (exponent / orders[i]);
    }
    return (int) (phase % exponent);
  }

  /** The complex conjugate of each character. */
  public int[] conjugates() {
    int[] conjugates = new int[size()];
    for (int i = 0, place = 1; i < orders.length; place *= orders[i++]) {
      for (int c = 0; c < conjugates.length; c++) {
        conjugates[c] += place * Math.floorMod(-(c / place), orders[i]);
      }
    }
    return conjugates;
  }

  /**
   * Where a permutation sends each character's eigenspace, or nothing unless it normalises this
   * group.
   */
  public Optional<int[]> characterImages(int[] permutation) {
    List<Integer> conjugated = new ArrayList<>();
    for (int[] generator : basis) {
      Integer number = numbers.get(IntBuffer.wrap(Permutations.conjugate(generator, permutation)));
      if (number == null) {
        return Optional.empty();
      }
      conjugated.add(number);
    }
    int[] images = new int[size()];
    for (int i = 0, place = 1; i < orders.length; place *= orders[i++]) {
      for (int c = 0; c < images.length; c++) {
        images[c] += place * (phase(c, conjugated.get(i)) / (exponent / orders[i]));
      }
    }
    return Optional.of(images);
  }

  /** Classes of characters whose blocks have one spectrum in every real invariant matrix. */
  public Partition characterClasses(List<int[]> symmetries) {
    Partition classes = new Partition(size());
    classes.mergeImages(conjugates());
    symmetries.forEach(symmetry -> characterImages(symmetry).ifPresent(classes::mergeImages));
    return classes;
  }

  /** The product with the cyclic group of an element of this order, if that product is direct. */
  Optional<AbelianGroup> times(int[] generator, int order) {
    if (!Arrays.stream(basis).allMatch(other -> Permutations.commute(other, generator))) {
      return Optional.empty();
    }
    int[][] products = Arrays.copyOf(elements, size() * order);
    for (int e = size(); e < products.length; e++) {
      products[e] = Permutations.compose(products[e - size()], generator);
      if (e % size() == 0
          && order % (e / size()) == 0
          && numbers.containsKey(IntBuffer.wrap(products[e]))) {
        return Optional.empty();
      }
    }
    int[][] longerBasis = Arrays.copyOf(basis, basis.length + 1);
    int[] longerOrders = Arrays.copyOf(orders, orders.length + 1);
    longerBasis[basis.length] = generator;
    longerOrders[orders.length] = order;
    return Optional.of(new AbelianGroup(longerBasis, longerOrders, products));
  }

  /** The number of orbits on ordered tuples of vertices of this length, by Burnside's lemma. */
  public double tupleOrbits(int length) {
    return Arrays.stream(elements)
            .mapToDouble(e -> Math.pow(Permutations.fixedPoints(e), length))
            .sum()
        / size();
  }
}
