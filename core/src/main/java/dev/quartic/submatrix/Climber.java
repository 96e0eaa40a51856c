package dev.quartic.submatrix;

import java.util.SplittableRandom;

/** One thread's local search. What a call returns depends on its arguments alone. */
interface Climber {
  static Climber of(Cells cells, Size size) {
    return cells.isPrincipal() ? new Swaps(cells, size) : new Alternation(cells, size);
  }

  /** The local maximum reached from these columns. */
  Block climb(int[] columns);

  /** A local maximum from a random start; {@code large} favours large blocks over all scales. */
  Block fromRandom(boolean large, SplittableRandom random);

  /** A local maximum from the largest cells of one row or column. */
  Block fromLine(boolean isRow, int line, SplittableRandom random);

  /** A local maximum near this one. */
  Block fromNear(Block block, SplittableRandom random);

  /** The effort so far, in additions of one cell. */
  long work();

  /** A length from 1 to half of n, uniform in itself or in its logarithm. */
  static int randomLength(int n, boolean large, SplittableRandom random) {
    int most = Math.ceilDiv(n, 2);
    return large ? 1 + random.nextInt(most) : (int) Math.pow(most + 1.0, random.nextDouble());
  }

  /** A uniform subset of the numbers below n. */
  static int[] randomSubset(int n, int size, SplittableRandom random) {
    int[] subset = new int[size];
    for (int i = 0, taken = 0; taken < size; i++) {
      if (random.nextInt(n - i) < size - taken) {
        subset[taken++] = i;
      }
    }
    return subset;
  }
}
