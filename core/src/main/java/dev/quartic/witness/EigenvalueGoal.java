package dev.quartic.witness;

/**
 * The smallest eigenvalue, as the most that can be taken off the diagonal. Sparing the empty set's
 * row of N gives that of its Schur complement H.
 */
final class EigenvalueGoal implements Goal {
  private final Alpha alpha;
  private final int emptySetWeight;
  private double value;

  EigenvalueGoal(Alpha alpha, WitnessMatrix matrix, boolean hasPairs) {
    this.alpha = alpha;
    emptySetWeight = matrix == WitnessMatrix.H ? 0 : 1;
    value = hasPairs ? Math.min(alpha.a1(), alpha.a2()) : alpha.a1();
  }

  double value() {
    return value;
  }

  @Override
  public Candidate candidate() {
    return new Candidate(alpha, new double[] {emptySetWeight * value, value, value});
  }

  @Override
  public void cut(Form form) {
    double[] lengths = form.lengths();
    value =
        Math.min(value, form.at(alpha) / (emptySetWeight * lengths[0] + lengths[1] + lengths[2]));
  }

  @Override
  public double slack() {
    return 0;
  }
}
