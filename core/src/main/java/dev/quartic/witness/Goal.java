package dev.quartic.witness;

/**
 * A question of the form "how far can this parameter go while the witness stays PSD?". The answer
 * starts too high, and each vector on which the matrix is negative cuts it down.
 */
interface Goal {
  /**
   * The witness for some α, less a number on the diagonal of the rows of each size.
   *
   * @param shifts one for each row size, 0 to 2
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Candidate(Alpha alpha, double[] shifts) {
    /** The witness with this share taken off its diagonal. */
    static Candidate withMargin(Alpha alpha, double margin) {
      return new Candidate(alpha, new double[] {margin, margin * alpha.a1(), margin * alpha.a2()});
    }

    /** Multiplying the rows and columns of this size by the result brings the diagonal near 1. */
    double scale(int rowSize) {
      double diagonal = alpha.of(rowSize);
      double size = Math.max(Math.abs(diagonal), Math.abs(diagonal - shifts[rowSize]));
      if (rowSize == 2) {
        size = Math.max(size, alpha.a1() * alpha.a1());
      }
      return size > 0 ? 1 / Math.sqrt(size) : 1;
    }
  }

  /**
   * What the witness does to one vector x, for every α.
   *
   * @param patterns xᵀ·A_j·x for j from 0 to 4
   * @param lengths the squared length of x on the rows of each size
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Form(double[] patterns, double[] lengths) {
    double at(Alpha alpha) {
      double value = 0;
      for (int j = 0; j < patterns.length; j++) {
        value += alpha.of(j) * patterns[j];
      }
      return value;
    }

    /** The form of {@link Candidate#withMargin}. */
    Form withMargin(double margin) {
      double[] reduced = patterns.clone();
      for (int size = 0; size < lengths.length; size++) {
        reduced[size] -= margin * lengths[size];
      }
      return new Form(reduced, lengths);
    }
  }

  /** The matrix at the present answer. */
  Candidate candidate();

  /** Retreats until this form is no longer negative. */
  void cut(Form form);

  /** How many of the lowest eigenvalues may reach zero together at the answer. */
  default int activeEigenvalues() {
    return 1;
  }

  /** A scaled eigenvalue no lower than minus this counts as zero. */
  double slack();
}
