package dev.quartic.proof;

import static dev.quartic.proof.Checker.require;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * An exact sum for each class of sets that automorphisms show to be alike. An optimal solution,
 * averaged over the automorphisms, has one moment for all the sets of a class.
 */
final class OrbitSums {
  private static final int MOST_CLASSES = 1 << 25;

  private final ShiftGroup group;
  private final LongIntHashMap numbers = new LongIntHashMap();
  private final LongArrayList keys = new LongArrayList();
  private final IntArrayList parents = new IntArrayList();
  private final List<BigInteger> sums = new ArrayList<>();

  OrbitSums(ShiftGroup group) {
    this.group = group;
  }

  void add(int[] set, BigInteger value) {
    int number = numberOf(set);
    sums.set(number, sums.get(number).add(value));
  }

  /** Merges each class with those of its least set's images, new ones included. */
  void merge(int[][] generators) throws RejectedException {
    for (int number = 0; number < keys.size(); number++) {
      require(keys.size() <= MOST_CLASSES, "its symmetries lead to too many sets");
      int[] set = ShiftGroup.members(keys.get(number));
      for (int[] generator : generators) {
        int other = root(numberOf(ShiftGroup.apply(generator, set)));
        int own = root(number);
        if (own != other) {
          int kept = Math.min(own, other);
          int dropped = Math.max(own, other);
          parents.set(dropped, kept);
          sums.set(kept, sums.get(kept).add(sums.set(dropped, BigInteger.ZERO)));
        }
      }
    }
  }

  /** Visits one set of each class. */
  void forEach(Sums.Visitor visitor) {
    for (int number = 0; number < keys.size(); number++) {
      if (parents.get(number) == number) {
        visitor.visit(ShiftGroup.members(keys.get(number)), sums.get(number));
      }
    }
  }

  private int numberOf(int[] set) {
    long key = group.leastImage(set);
    int number = numbers.getOrDefault(key, keys.size());
    if (number == keys.size()) {
      numbers.put(key, number);
      keys.add(key);
      parents.add(number);
      sums.add(BigInteger.ZERO);
    }
    return number;
  }

  private int root(int number) {
    int at = number;
    while (parents.get(at) != at) {
      parents.set(at, parents.get(parents.get(at)));
      at = parents.get(at);
    }
    return at;
  }
}
