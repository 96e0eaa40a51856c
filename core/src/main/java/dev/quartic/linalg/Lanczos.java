package dev.quartic.linalg;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The smallest or largest eigenpair of a symmetric operator, by Lanczos's method with full
 * reorthogonalisation. It restarts from its best vector when the basis outgrows its memory. The
 * value found is a Rayleigh quotient, so it approaches the extreme from inside the spectrum: an
 * estimate, never a bound on the spectrum. Objects share nothing, and no native code is loaded.
 */
public final class Lanczos {
  /** A symmetric linear map. */
  @FunctionalInterface
  public interface Operator {
    /** Writes the image of x into y, which arrives filled with zeros. Leaves x as it is. */
    void apply(double[] x, double[] y);
  }

  /**
   * The best approximation reached.
   *
   * @param vector of length 1
   * @param residual the length of A·vector − value·vector; an eigenvalue lies this close to value
   * @param products how often the operator was applied
   */
  @SuppressWarnings("ArrayRecordComponent") // The caller owns the vector.
  public record Eigenpair(
      double value, double[] vector, double residual, int products, boolean converged) {}

  private static final int MAX_BASIS = 800;
  private static final int MIN_BASIS = 12;
  private static final int BASIS_ENTRIES = 40_000_000;

  /** A residual this small beside the operator's norm is rounding error. */
  private static final double NOISE = 1e-13;

  private final int order;
  private final Operator operator;
  private int capacity;
  private double tolerance = 1e-8;
  private int maxProducts = 5000;
  private long seed = 1;
  private BooleanSupplier stop = () -> false;

  private Lanczos(int order, Operator operator) {
    this.order = order;
    this.operator = operator;
    capacity = Math.clamp(BASIS_ENTRIES / order, MIN_BASIS, MAX_BASIS);
  }

  /** For an operator on vectors of this length, which is at least 1. */
  public static Lanczos of(int order, Operator operator) {
    if (order < 1) {
      throw new IllegalArgumentException("an operator of order " + order + " has no eigenvalues");
    }
    return new Lanczos(order, operator);
  }

  /** Converges once the residual is this share of the value's size. The default is 1e-8. */
  public Lanczos tolerance(double relativeResidual) {
    tolerance = relativeResidual;
    return this;
  }

  /** Gives up after this many products. The default is 5000. */
  public Lanczos maxProducts(int count) {
    maxProducts = count;
    return this;
  }

  /** Keeps at most this many vectors, at least 2. The default fills up to 320 MB. */
  Lanczos maxBasis(int count) {
    capacity = Math.max(2, count);
    return this;
  }

  /** Seeds the random first vector. */
  public Lanczos seed(long value) {
    seed = value;
    return this;
  }

  /** Gives up once the condition holds. It is polled after each product. */
  public Lanczos stopWhen(BooleanSupplier condition) {
    stop = condition;
    return this;
  }

  /** The algebraically smallest eigenvalue. */
  public Eigenpair smallest() {
    return extreme(1);
  }

  /** The algebraically largest eigenvalue. */
  public Eigenpair largest() {
    return extreme(-1);
  }

  /** The lowest eigenpair of sign times the operator, with the sign taken out again. */
  private Eigenpair extreme(int sign) {
    double[] vector = Vectors.random(order, seed);
    Vectors.normalise(vector);

    List<double[]> basis = new ArrayList<>();
    Tridiagonal projected = new Tridiagonal(capacity);
    for (int products = 1; ; products++) {
      basis.add(vector);
      vector = extend(basis, sign, projected);
      double length = Vectors.normalise(vector);
      double[] weights = projected.lowestVector();
      double value = projected.lowestValue();
      double residual = length * Math.abs(weights[weights.length - 1]);
      boolean converged =
          residual <= Math.max(tolerance * Math.abs(value), NOISE * projected.normBound());
      if (converged || products >= maxProducts || stop.getAsBoolean()) {
        return new Eigenpair(sign * value, combine(basis, weights), residual, products, converged);
      }
      if (basis.size() == capacity) {
        vector = combine(basis, weights);
        basis.clear();
        projected = new Tridiagonal(capacity);
      }
    }
  }

  /** The part of the last basis vector's image that lies outside the basis. */
  private double[] extend(List<double[]> basis, int sign, Tridiagonal projected) {
    double[] next = new double[order];
    operator.apply(basis.getLast(), next);
    Vectors.scale(next, sign);
    double diagonal = removeComponent(next, basis.getLast());
    if (!Double.isFinite(diagonal)) {
      throw new ArithmeticException("the operator returned a value that is not finite");
    }
    // The three-term recurrence goes first, so that one more pass leaves only rounding error.
    if (basis.size() > 1) {
      removeComponent(next, basis.get(basis.size() - 2));
    }
    for (double[] earlier : basis) {
      removeComponent(next, earlier);
    }
    projected.append(diagonal, Vectors.norm(next));
    return next;
  }

  private static double removeComponent(double[] vector, double[] direction) {
    double component = Vectors.dot(vector, direction);
    Vectors.addMultiple(vector, -component, direction);
    return component;
  }

  private double[] combine(List<double[]> basis, double[] weights) {
    double[] sum = new double[order];
    for (int i = 0; i < weights.length; i++) {
      Vectors.addMultiple(sum, weights[i], basis.get(i));
    }
    Vectors.normalise(sum);
    return sum;
  }
}
