package dev.quartic.witness;

/**
 * The largest κ at which a family's scaled matrix has no eigenvalue below a margin.
 *
 * <p>The feasible κ form an interval. The matrix at s·κ is the entrywise product of that at κ with
 * s^|A∪B|, the moment matrix of independent coins, so Schur's product theorem keeps it PSD.
 */
final class KappaGoal implements Goal {
  private final Family family;
  private final double p;
  private final double margin;

  /** The minor of the empty set and a vertex needs κ ≥ κ². */
  private double kappa = 1;

  KappaGoal(Family family, double p, double margin) {
    this.family = family;
    this.p = p;
    this.margin = margin;
  }

  @Override
  public Candidate candidate() {
    return Candidate.withMargin(family.at(kappa, p), margin);
  }

  /** Moves to a root of the quartic, by bisecting its logarithm. */
  @Override
  public void cut(Form form) {
    Form quartic = form.withMargin(margin);
    double feasible = Family.SMALLEST_KAPPA;
    for (int step = 0; step < 64; step++) {
      double middle = Math.sqrt(feasible * kappa);
      if (quartic.at(family.at(middle, p)) < 0) {
        kappa = middle;
      } else {
        feasible = middle;
      }
    }
  }

  @Override
  public double slack() {
    return margin / 8;
  }
}
