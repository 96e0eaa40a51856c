package dev.quartic.witness;

import static dev.quartic.linalg.Vectors.addMultiple;
import static dev.quartic.linalg.Vectors.dot;
import static dev.quartic.linalg.Vectors.scale;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The largest α₁ over all α in [0,1]⁴, by Kelley's cutting planes. Each form is a linear constraint
 * on α, and the dual simplex method restores the optimum. Its tolerances are relative to each
 * constraint's terms, because the four moments differ by orders of magnitude.
 */
final class BestAlphaGoal implements Goal {
  private static final int SIZE = 4;
  private static final int MAX_PIVOTS = 100;
  private static final double VIOLATION = 1e-13;

  /** A smaller pivot may be rounding error, and would make the basis singular. */
  private static final double PIVOT = 1e-10;

  private final double margin;

  /** Each is c, and demands c₀ + Σ c_j·α_j ≥ 0. */
  private final List<double[]> constraints = new ArrayList<>();

  /** The constraints that meet at the optimum. */
  private final int[] basis = new int[SIZE];

  private double[][] inverse = {};
  private final double[] point = {1, 0, 0, 0, 0};

  BestAlphaGoal(double margin) {
    this.margin = margin;
    for (int j = 1; j <= SIZE; j++) {
      double[] atLeastZero = new double[SIZE + 1];
      double[] atMostOne = new double[SIZE + 1];
      atLeastZero[j] = 1;
      atMostOne[0] = 1;
      atMostOne[j] = -1;
      basis[j - 1] = constraints.size() + (j == 1 ? 1 : 0);
      constraints.add(atLeastZero);
      constraints.add(atMostOne);
    }
    moveToBasis();
  }

  @Override
  public Candidate candidate() {
    return Candidate.withMargin(new Alpha(moment(1), moment(2), moment(3), moment(4)), margin);
  }

  private double moment(int size) {
    return Math.clamp(point[size], 0.0, 1.0);
  }

  @Override
  public void cut(Form form) {
    constraints.add(form.withMargin(margin).patterns());
    for (int pivots = 0; pivots < MAX_PIVOTS; pivots++) {
      int entering = mostViolated();
      int leaving = entering < 0 ? -1 : leavingFor(constraints.get(entering));
      if (leaving < 0) {
        return;
      }
      int left = basis[leaving];
      basis[leaving] = entering;
      moveToBasis();
      if (!Double.isFinite(dot(point, point))) {
        basis[leaving] = left;
        moveToBasis();
        return;
      }
    }
  }

  @Override
  public int activeEigenvalues() {
    return SIZE;
  }

  @Override
  public double slack() {
    return margin / 8;
  }

  private int mostViolated() {
    int worst = -1;
    double worstShare = -VIOLATION;
    for (int index = 0; index < constraints.size(); index++) {
      double share = shareOfTerms(constraints.get(index), point);
      int candidate = index;
      if (share < worstShare && Arrays.stream(basis).noneMatch(member -> member == candidate)) {
        worst = index;
        worstShare = share;
      }
    }
    return worst;
  }

  /** The ratio test: the member whose release costs α₁ least for what it gains the newcomer. */
  private int leavingFor(double[] entering) {
    int leaving = -1;
    double leastCost = Double.POSITIVE_INFINITY;
    for (int member = 0; member < SIZE; member++) {
      double[] edge = new double[SIZE + 1];
      for (int j = 1; j <= SIZE; j++) {
        edge[j] = inverse[j - 1][member];
      }
      double cost = Math.max(0, -edge[1]) / dot(entering, edge);
      if (shareOfTerms(entering, edge) > PIVOT && cost < leastCost) {
        leaving = member;
        leastCost = cost;
      }
    }
    return leaving;
  }

  /** The second pass refines the first: cuts near the optimum are almost parallel. */
  private void moveToBasis() {
    inverse = invertBasis();
    Arrays.fill(point, 1, SIZE + 1, 0);
    for (int pass = 0; pass < 2; pass++) {
      double[] excess = new double[SIZE];
      Arrays.setAll(excess, member -> dot(constraints.get(basis[member]), point));
      for (int j = 1; j <= SIZE; j++) {
        point[j] -= dot(inverse[j - 1], excess);
      }
    }
  }

  /** Gauss–Jordan elimination with partial pivoting, which the columns' scales do not affect. */
  private double[][] invertBasis() {
    double[][] rows = new double[SIZE][];
    for (int i = 0; i < SIZE; i++) {
      rows[i] = Arrays.copyOfRange(constraints.get(basis[i]), 1, 2 * SIZE + 1);
      rows[i][SIZE + i] = 1;
    }
    for (int column = 0; column < SIZE; column++) {
      for (int i = column + 1; i < SIZE; i++) {
        if (Math.abs(rows[i][column]) > Math.abs(rows[column][column])) {
          double[] larger = rows[i];
          rows[i] = rows[column];
          rows[column] = larger;
        }
      }
      scale(rows[column], 1 / rows[column][column]);
      for (int i = 0; i < SIZE; i++) {
        if (i != column) {
          addMultiple(rows[i], -rows[i][column], rows[column]);
        }
      }
    }
    Arrays.setAll(rows, i -> Arrays.copyOfRange(rows[i], SIZE, 2 * SIZE));
    return rows;
  }

  /** The dot product over the sum of its terms' sizes: between −1 and 1, or NaN without terms. */
  private static double shareOfTerms(double[] a, double[] b) {
    double size = 0;
    for (int j = 0; j < a.length; j++) {
      size += Math.abs(a[j] * b[j]);
    }
    return dot(a, b) / size;
  }
}
