package dev.quartic.submatrix;

import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.Erfcx;

/**
 * The significance score of Shabalin, Weigman, Perou and Nobel (2009): minus the natural logarithm
 * of the expected number of blocks of this size, in N(0,1) noise, whose sum is as large.
 */
public final class Score {
  private static final double ROOT_HALF = Math.sqrt(0.5);
  private static final double FLATNESS_PENALTY = 1000;

  private final double[] logRowSets;
  private final double[] logColumnSets;
  private final boolean principal;

  Score(int rowCount, int columnCount, boolean principal) {
    this.principal = principal;
    logRowSets = logBinomials(rowCount);
    logColumnSets = principal ? new double[columnCount + 1] : logBinomials(columnCount);
  }

  boolean isPrincipal() {
    return principal;
  }

  /** The score of a block of k rows and l columns. */
  public double of(int k, int l, double sum) {
    return -logNormalTail(sum / Math.sqrt(cellCount(k, l))) - logBlockCount(k, l);
  }

  /** The natural logarithm of the number of blocks of this size. */
  public double logBlockCount(int k, int l) {
    return logRowSets[k] + logColumnSets[l];
  }

  /**
   * What a search of free size maximises. A block of whole rows or columns has few rivals to pay
   * for, and would win among weak blocks without being high at all, so it must stand out by one
   * standard error.
   */
  double merit(int k, int l, double sum) {
    double z = sum / Math.sqrt(cellCount(k, l));
    return -logNormalTail(z) - logBlockCount(k, l) - (z < 1 ? FLATNESS_PENALTY * (1 - z) : 0);
  }

  /** A non-negative sum that a block of this size must pass to score more than the target. */
  double sumToBeat(int k, int l, double target) {
    double logTail = -target - logBlockCount(k, l);
    double low = 0;
    double high = Math.sqrt(Math.max(0, -2 * logTail));
    for (int step = 0; step < 40; step++) {
      double middle = (low + high) / 2;
      if (logNormalTail(middle) > logTail) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low * Math.sqrt(cellCount(k, l));
  }

  /** ln P(N(0,1) ≥ z), also where that probability is below the smallest double. */
  public static double logNormalTail(double z) {
    return z < 0
        ? Math.log(Erfc.value(z * ROOT_HALF) / 2)
        : Math.log(Erfcx.value(z * ROOT_HALF) / 2) - z * z / 2;
  }

  private double cellCount(int k, int l) {
    return new Size(k, l, principal).cellCount();
  }

  private static double[] logBinomials(int n) {
    double[] logs = new double[n + 1];
    for (int k = 1; k <= n / 2; k++) {
      logs[k] = logs[k - 1] + Math.log((n - k + 1.0) / k);
      logs[n - k] = logs[k];
    }
    return logs;
  }
}
