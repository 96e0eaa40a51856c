package dev.quartic.witness;

import java.util.Arrays;

/**
 * Multiplies by a 0/1 matrix and by its transpose at once, where each row of the matrix is the
 * intersection of two bit sets. Tables of all sums of eight weights (the method of four Russians)
 * turn eight additions into one. Only additions are used, which {@link Refutation} relies on.
 *
 * <p>The caller lists the rows: for each set in turn it calls {@link #beginSet}, and then {@link
 * #addRow} for each set that this one meets. Owns the workspace of one thread.
 */
final class SubsetSums {
  private static final int BYTE_VALUES = 256;

  /** Fewer rows than this do not repay the building of tables. */
  private static final int ROWS_FOR_TABLES = 160;

  private final int[] starts;
  private int sets;
  private int rows;
  private int[] partners = new int[64];
  private int[] targets = new int[64];
  private double[] values = {};
  private double[] sums = {};

  SubsetSums(int maxSets) {
    starts = new int[maxSets + 1];
  }

  /** Moves on to the next set, which will have at most this many rows. */
  void beginSet(int maxRows) {
    starts[sets++] = rows;
    if (rows + maxRows > partners.length) {
      partners = Arrays.copyOf(partners, 2 * (rows + maxRows));
      targets = Arrays.copyOf(targets, partners.length);
    }
  }

  /** Adds the intersection of the present set with another, as the row with this index. */
  void addRow(int partner, int index) {
    partners[rows] = partner;
    targets[rows++] = index;
  }

  /**
   * Adds the product of x with the symmetric matrix that has these rows and their transposes to y,
   * and forgets the rows. Bit i of a set stands for the index {@code from + i}.
   *
   * @param words word w of set s is {@code words[w][s]}
   */
  void multiply(long[][] words, int from, int bits, double[] x, double[] y) {
    starts[sets] = rows;
    gather(x);
    for (int word = 0; word < words.length; word++) {
      int skipped = word * Long.SIZE;
      if (rows < ROWS_FOR_TABLES) {
        bitByBit(words[word], from + skipped, x, y);
      } else {
        byTables(words[word], from + skipped, Math.min(Long.SIZE, bits - skipped), x, y);
      }
    }
    scatter(y);
    sets = 0;
    rows = 0;
  }

  private void gather(double[] x) {
    if (values.length < rows) {
      values = new double[partners.length];
      sums = new double[partners.length];
    }
    for (int row = 0; row < rows; row++) {
      values[row] = x[targets[row]];
    }
  }

  private void scatter(double[] y) {
    for (int row = 0; row < rows; row++) {
      y[targets[row]] += sums[row];
      sums[row] = 0;
    }
  }

  private void bitByBit(long[] words, int from, double[] x, double[] y) {
    for (int set = 0; set < sets; set++) {
      for (int row = starts[set]; row < starts[set + 1]; row++) {
        for (long left = words[set] & words[partners[row]]; left != 0; left &= left - 1) {
          int index = from + Long.numberOfTrailingZeros(left);
          sums[row] += x[index];
          y[index] += values[row];
        }
      }
    }
  }

  private void byTables(long[] words, int from, int bits, double[] x, double[] y) {
    // Made here so that the compiler knows their length: dropping its bounds checks saves a third.
    double[] totals = new double[Long.BYTES * BYTE_VALUES];
    double[] spread = new double[Long.BYTES * BYTE_VALUES];
    tabulate(x, from, bits, totals);
    int[] partners = this.partners;
    double[] values = this.values;
    double[] sums = this.sums;
    for (int set = 0; set < sets; set++) {
      long own = words[set];
      for (int row = starts[set], end = own == 0 ? row : starts[set + 1]; row < end; row++) {
        long common = own & words[partners[row]];
        double value = values[row];
        double low =
            trade(totals, spread, common, 0, value) + trade(totals, spread, common, 1, value);
        low += trade(totals, spread, common, 2, value) + trade(totals, spread, common, 3, value);
        double high =
            trade(totals, spread, common, 4, value) + trade(totals, spread, common, 5, value);
        high += trade(totals, spread, common, 6, value) + trade(totals, spread, common, 7, value);
        sums[row] += low + high;
      }
    }
    collect(spread, bits, y, from);
  }

  /** Gives the value to the members in one byte, and takes their total. */
  private static double trade(double[] totals, double[] spread, long set, int index, double value) {
    int cell = ((int) (set >>> (Byte.SIZE * index)) & 0xFF) + BYTE_VALUES * index;
    spread[cell] += value;
    return totals[cell];
  }

  private static void tabulate(double[] x, int from, int bits, double[] totals) {
    for (int bit = 0; bit < bits; bit++) {
      int base = bit / Byte.SIZE * BYTE_VALUES;
      int half = 1 << (bit % Byte.SIZE);
      double weight = x[from + bit];
      for (int cell = base; cell < base + half; cell++) {
        totals[cell + half] = totals[cell] + weight;
      }
    }
  }

  /** The transpose of {@link #tabulate}. */
  private static void collect(double[] spread, int bits, double[] y, int from) {
    for (int bit = bits - 1; bit >= 0; bit--) {
      int base = bit / Byte.SIZE * BYTE_VALUES;
      int half = 1 << (bit % Byte.SIZE);
      double total = 0;
      for (int cell = base; cell < base + half; cell++) {
        total += spread[cell + half];
        spread[cell] += spread[cell + half];
      }
      y[from + bit] += total;
    }
  }
}
