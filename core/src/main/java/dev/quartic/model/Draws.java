package dev.quartic.model;

import dev.quartic.graph.Bits;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.core.source64.XoShiRo256PlusPlus;

/** The independent random streams that one seed gives a model. */
enum Draws {
  /** The noise, which is the same whatever is planted in it. */
  BACKGROUND(0),
  PLANTED_ROWS(1),
  PLANTED_COLUMNS(2);

  private final int offset;

  Draws(int offset) {
    this.offset = offset;
  }

  UniformRandomProvider stream(long seed) {
    // Mixing twice keeps seeds in arithmetic progression from sharing any state.
    SplitMix64 mixer = new SplitMix64(new SplitMix64(seed).nextLong() + offset);
    return new XoShiRo256PlusPlus(
        mixer.nextLong(), mixer.nextLong(), mixer.nextLong(), mixer.nextLong());
  }

  /** A uniform subset of the numbers below n, in increasing order, by Floyd's method. */
  int[] subset(long seed, int n, int size) {
    UniformRandomProvider random = stream(seed);
    long[] chosen = new long[Bits.words(n)];
    for (int last = n - size; last < n; last++) {
      int pick = random.nextInt(last + 1);
      Bits.set(chosen, Bits.get(chosen, pick) ? last : pick);
    }
    return Bits.members(chosen);
  }
}
