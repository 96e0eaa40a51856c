package dev.quartic.symmetry;

import java.util.List;
import java.util.SplittableRandom;

/** Nearly uniform elements of a group, by product replacement with an accumulator. */
final class RandomElements {
  private static final int FEWEST_SLOTS = 10;
  private static final int MIXING_STEPS_PER_SLOT = 12;

  private final int[][] slots;
  private final SplittableRandom random;
  private int[] product;

  RandomElements(List<int[]> generators, long seed) {
    slots = new int[Math.max(FEWEST_SLOTS, generators.size())][];
    for (int i = 0; i < slots.length; i++) {
      slots[i] = generators.get(i % generators.size());
    }
    random = new SplittableRandom(seed);
    product = slots[0];
    for (int step = 0; step < MIXING_STEPS_PER_SLOT * slots.length; step++) {
      next();
    }
  }

  int[] next() {
    int i = random.nextInt(slots.length);
    int j = (i + 1 + random.nextInt(slots.length - 1)) % slots.length;
    slots[i] = Permutations.compose(slots[i], slots[j]);
    product = Permutations.compose(product, slots[i]);
    return product;
  }
}
