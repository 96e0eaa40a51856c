package dev.quartic.witness;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Proposition 4.1: if the conditions on H₁₁ hold and diag(λ₀,λ₁,λ₂) − W is PSD, then so is H.
 * Failure is inconclusive.
 *
 * @param conditions in order; those that a failure leaves undefined are omitted
 * @param w the 3 × 3 matrix W, or no rows where it is undefined
 */
@SuppressWarnings("ArrayRecordComponent")
public record Proposition(List<Condition> conditions, double[][] w) {
  /** The demand that left exceed right, and its statement. */
  public record Condition(String name, double left, double right) {
    /** Whether it is met. */
    public boolean holds() {
      return left > right;
    }
  }

  /** The first condition that is not met; empty if the proposition applies. */
  public Optional<Condition> failure() {
    return conditions.stream().filter(condition -> !condition.holds()).findFirst();
  }

  /**
   * The paper's form, W_ab = D_ab + 2·u_a·u_b/α₁ + q_a·q_b/γ.
   *
   * @param onVertices a condition that gives H₁₁ ⪰ (α₁/2)Q⊥ + γQ
   */
  static Proposition paperForm(
      ExpectedSpectrum expected, Condition onVertices, double[][] d, double[] u, double[] q) {
    double a1 = expected.alpha().a1();
    double gamma = expected.gamma();
    List<Condition> premises =
        List.of(
            new Condition("alpha1 > 0", a1, 0), new Condition("gamma > 0", gamma, 0), onVertices);
    return a1 > 0 && gamma > 0
        ? conclude(premises, expected, plusOuter(plusOuter(d, u, a1 / 2), q, gamma))
        : new Proposition(premises, new double[0][]);
  }

  /** The direct form, W_ab = D_ab + z_a·z_b. There is no z unless H₁₁ is positive definite. */
  static Proposition directForm(
      ExpectedSpectrum expected, double lowestOfH11, double[][] d, double[] z) {
    List<Condition> premises = List.of(new Condition("lambda_min(H11) > 0", lowestOfH11, 0));
    return z.length > 0
        ? conclude(premises, expected, plusOuter(d, z, 1))
        : new Proposition(premises, new double[0][]);
  }

  private static double[][] plusOuter(double[][] d, double[] x, double divisor) {
    double[][] sum = new double[x.length][x.length];
    for (int a = 0; a < x.length; a++) {
      for (int b = 0; b < x.length; b++) {
        sum[a][b] = d[a][b] + x[a] / divisor * x[b];
      }
    }
    return sum;
  }

  /** Adds the principal minors of diag(λ) − W, scaled so that none underflows. */
  private static Proposition conclude(
      List<Condition> premises, ExpectedSpectrum expected, double[][] w) {
    List<Condition> conditions = new ArrayList<>(premises);
    double[] roots = new double[Projectors.COUNT];
    for (int a = 0; a < roots.length; a++) {
      conditions.add(new Condition("lambda" + a + " > W" + a + a, expected.lambda(a), w[a][a]));
      roots[a] = Math.sqrt(expected.lambda(a) - w[a][a]);
    }
    if (roots[0] > 0 && roots[1] > 0 && roots[2] > 0) {
      double squares = 0;
      double product = 2;
      for (int[] pair : new int[][] {{0, 1}, {0, 2}, {1, 2}}) {
        int a = pair[0];
        int b = pair[1];
        String name = "sqrt((lambda" + a + " - W" + a + a + ")(lambda" + b + " - W" + b + b + "))";
        conditions.add(new Condition(name + " > W" + a + b, roots[a] * roots[b], w[a][b]));
        double ratio = w[a][b] / roots[a] / roots[b];
        squares += ratio * ratio;
        product *= ratio;
      }
      conditions.add(new Condition("scaled det(diag(lambda) - W) > 0", 1 - squares - product, 0));
    }
    return new Proposition(List.copyOf(conditions), w);
  }

  /**
   * The paper's form with each norm replaced by its bound with high probability, conditions [43–54]
   * as corrected. With n̄ = n log n those are C√n̄ for g, Cα₃n̄ for the fluctuation of H₁₂, and
   * Cα₃√n̄ + Cα₄n̄^(3/2) for D, except that D₂₂ has n̄ in place of n̄^(3/2).
   */
  public static Proposition asymptotic(ExpectedSpectrum expected, double constant) {
    Alpha alpha = expected.alpha();
    double nLogN = expected.n() * Math.log(expected.n());
    double root = Math.sqrt(nLogN);
    double shared = constant * Math.abs(alpha.a3()) * root;
    double disjoint = constant * Math.abs(alpha.a4()) * nLogN;
    double wide = shared + disjoint * root;
    double mixed = shared * root;
    return paperForm(
        expected,
        new Condition(
            "alpha1/2 - alpha2 p > alpha2 |g|",
            alpha.a1() / 2 - alpha.a2() * expected.p(),
            Math.abs(alpha.a2()) * constant * root),
        new double[][] {{wide, wide, wide}, {wide, wide, wide}, {wide, wide, shared + disjoint}},
        new double[] {mixed, Math.abs(expected.b()) + mixed, mixed},
        new double[] {Math.abs(expected.rho()) + mixed, mixed, mixed});
  }
}
