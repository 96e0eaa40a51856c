package dev.quartic.witness;

/**
 * Multiplies by a 0/1 matrix and by its transpose at once, where each row of the matrix is the
 * intersection of two bit sets. Tables of all sums of eight weights (the method of four Russians)
 * turn eight additions into one. Only additions are used, which {@link Refutation} relies on.
 */
final class SubsetSums {
  /** Two cells for each value of a byte: the sum of its weights, and what was spread over them. */
  private static final int BYTE_CELLS = 2 * 256;

  private static final int WORD_CELLS = Long.BYTES * BYTE_CELLS;

  private final double[][] tables;
  private int weightCount;

  SubsetSums(int maxWeights) {
    tables = new double[Math.ceilDiv(maxWeights, Long.SIZE)][WORD_CELLS];
  }

  /** Starts afresh, with bit i standing for {@code weights[from + i]}. */
  void load(double[] weights, int from, int count) {
    weightCount = count;
    for (int bit = 0; bit < count; bit++) {
      double[] table = tables[bit >>> 6];
      int base = ((bit >>> 3) & 7) * BYTE_CELLS;
      int half = 2 << (bit & 7);
      double weight = weights[from + bit];
      table[base + 1] = 0;
      for (int cell = base; cell < base + half; cell += 2) {
        table[cell + half] = table[cell] + weight;
        table[cell + half + 1] = 0;
      }
    }
  }

  /**
   * For each t below the count, intersects the sets {@code own} and {@code partners[t]}, adds the
   * weights of the members to {@code sums[t]}, and spreads {@code values[t]} to each member.
   *
   * @param sets word w of set s is {@code sets[w][s]}
   */
  void exchange(long[][] sets, int own, int[] partners, int count, double[] values, double[] sums) {
    for (int word = 0; word < sets.length; word++) {
      if (sets[word][own] != 0) {
        exchangeWord(tables[word], sets[word], own, partners, count, values, sums);
      }
    }
  }

  private static void exchangeWord(
      double[] table,
      long[] words,
      int own,
      int[] partners,
      int count,
      double[] values,
      double[] sums) {
    long mine = words[own];
    for (int t = 0; t < count; t++) {
      long common = mine & words[partners[t]];
      double value = values[t];
      sums[t] +=
          ((swap(table, common, 0, value) + swap(table, common, 1, value))
                  + (swap(table, common, 2, value) + swap(table, common, 3, value)))
              + ((swap(table, common, 4, value) + swap(table, common, 5, value))
                  + (swap(table, common, 6, value) + swap(table, common, 7, value)));
    }
  }

  private static double swap(double[] table, long members, int index, double value) {
    int cell = index * BYTE_CELLS + 2 * ((int) (members >>> (8 * index)) & 0xFF);
    table[cell + 1] += value;
    return table[cell];
  }

  /** Adds what was spread to bit i to {@code target[from + i]}. */
  void unload(double[] target, int from) {
    for (int bit = weightCount - 1; bit >= 0; bit--) {
      double[] table = tables[bit >>> 6];
      int base = ((bit >>> 3) & 7) * BYTE_CELLS;
      int half = 2 << (bit & 7);
      double total = 0;
      for (int cell = base + 1; cell < base + half; cell += 2) {
        total += table[cell + half];
        table[cell] += table[cell + half];
      }
      target[from + bit] += total;
    }
  }
}
