package dev.quartic.witness;

import dev.quartic.run.InvalidInputException;
import java.util.List;

/**
 * The expectation of H over G(n,p), which the {@link Projectors} and Q = 11ᵀ/n diagonalise.
 *
 * @param n at least 4, and possibly far larger than any real graph
 */
public record ExpectedSpectrum(double n, double p, Alpha alpha) {
  /** An eigenvalue of E H, and how often it occurs. */
  public record Eigenvalue(double value, double multiplicity) {}

  /** Refuses an n or a p for which the decomposition does not exist. */
  public ExpectedSpectrum {
    requireSize(n);
    EdgeProbability.require(p);
  }

  /** Returns n, or refuses it if V₂ would be empty or the moments would underflow. */
  public static double requireSize(double n) {
    if (!(n >= 4 && n <= 1e90)) {
      throw new InvalidInputException("the blocks need between 4 and 1e90 vertices");
    }
    return n;
  }

  /** The eigenvalue of E H₂₂ on V₀, V₁ or V₂. It may be negative. */
  public double lambda(int space) {
    double shared = alpha.a3() * p;
    double disjoint = alpha.a4() * p * p * p * p;
    return alpha.a2()
        + switch (space) {
          case 0 ->
              2 * (n - 2) * shared
                  + (n - 2) * (n - 3) / 2 * disjoint
                  - n * (n - 1) / 2 * alpha.a2() * alpha.a2();
          case 1 -> (n - 4) * shared - (n - 3) * disjoint;
          case 2 -> disjoint - 2 * shared;
          default -> throw new IndexOutOfBoundsException(space);
        };
  }

  /** The weight of Q in E H₁₁ = (α₁ − α₂p)I + γQ; zero where only rounding error is left. */
  public double gamma() {
    double square = alpha.a1() * alpha.a1();
    double excess = alpha.a2() * p - square;
    return Math.abs(excess) <= 1e-14 * square ? 0 : n * excess;
  }

  /** The signed singular value of Q·E H₁₂·P₀. */
  public double rho() {
    double product = alpha.a1() * alpha.a2();
    return Math.sqrt(2 * (n - 1))
        * ((n - 2) / 2 * (alpha.a3() * p * p - product) + alpha.a2() - product);
  }

  /** The signed singular value of Q⊥·E H₁₂·P₁. The other projected blocks of E H₁₂ are zero. */
  public double b() {
    return Math.sqrt(n - 2) * (alpha.a2() - alpha.a3() * p * p);
  }

  /** The whole spectrum of E H: two eigenvalues that meet V₀, two that meet V₁, and λ₂. */
  public List<Eigenvalue> eigenvalues() {
    double vertex = alpha.a1() - alpha.a2() * p;
    double[] constant = eigenvalues(vertex + gamma(), rho(), lambda(0));
    double[] linear = eigenvalues(vertex, b(), lambda(1));
    return List.of(
        new Eigenvalue(constant[0], 1),
        new Eigenvalue(constant[1], 1),
        new Eigenvalue(linear[0], n - 1),
        new Eigenvalue(linear[1], n - 1),
        new Eigenvalue(lambda(2), Projectors.rank(2, n)));
  }

  /** Those of [[a, b], [b, c]], the smaller in size from the determinant to avoid cancellation. */
  private static double[] eigenvalues(double a, double b, double c) {
    double larger = (a + c) / 2 + Math.copySign(Math.hypot((a - c) / 2, b), a + c);
    double smaller = larger == 0 ? 0 : a / larger * c - b / larger * b;
    return new double[] {Math.min(smaller, larger), Math.max(smaller, larger)};
  }
}
