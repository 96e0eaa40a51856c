package dev.quartic.detect;

/** Whether a clique could be chance, in a graph whose edges are independent and equally likely. */
public final class CliquePValue {
  private CliquePValue() {}

  /**
   * The base-10 logarithm of the union bound on the probability that G(n,p) has a clique of k
   * vertices: their expected number, C(n,k)·p^(k(k−1)/2), or 1 if that is less.
   */
  public static double log10(int n, double p, int k) {
    if (k < 2) {
      return 0;
    }
    double log = k * (k - 1.0) / 2 * Math.log10(p);
    for (int i = 0; i < Math.min(k, n - k); i++) {
      log += Math.log10((n - i) / (i + 1.0));
    }
    return Math.min(0, log);
  }
}
