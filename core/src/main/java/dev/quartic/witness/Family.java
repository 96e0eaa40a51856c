package dev.quartic.witness;

import dev.quartic.run.InvalidInputException;

/**
 * The one-parameter witnesses α_j = c_j·κ^j / p^(j(j−1)/2), named by their constants c₂, c₃, c₄.
 */
public enum Family {
  /** 1, 1, 1: the best of these in practice, though outside the paper's proof. */
  PLAIN(1, 1, 1),
  /** 2, 1, 8: Theorem 1 as printed, which fails once nκ passes 2/3. */
  PRINTED(2, 1, 8),
  /** 2, 16, 1024: constants for which the paper's argument holds. */
  PROOF(2, 16, 1024),
  /** 2, 6, 24: meets the necessary conditions, but not those of the argument. */
  FACTORIAL(2, 6, 24);

  /** Keeps κ⁴ well inside the range of a double. */
  static final double SMALLEST_KAPPA = 1e-70;

  private final double c2;
  private final double c3;
  private final double c4;

  Family(double c2, double c3, double c4) {
    this.c2 = c2;
    this.c3 = c3;
    this.c4 = c4;
  }

  /** The largest κ that Theorem 1 covers on n vertices, n^(−2/3)/log n. */
  public static double theoremKappa(double n) {
    return Math.pow(n, -2.0 / 3) / Math.log(n);
  }

  /** The member with α₁ = κ, for edge probability p. */
  public Alpha at(double kappa, double p) {
    if (!(kappa >= SMALLEST_KAPPA)) {
      throw new InvalidInputException("kappa must be positive (at least 1e-70), not " + kappa);
    }
    double ratio = kappa / p;
    double cube = ratio * ratio * ratio;
    return new Alpha(kappa, c2 * kappa * ratio, c3 * cube, c4 * cube * ratio / (p * p));
  }
}
