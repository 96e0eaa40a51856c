package dev.quartic.sdp;

import static dev.quartic.linalg.Blas.Op.PLAIN;
import static dev.quartic.linalg.Blas.Op.TRANSPOSED;

import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Cholesky;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Packed;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.SymmetricEigen;
import dev.quartic.linalg.Triangular;
import dev.quartic.linalg.Vectors;
import java.lang.foreign.Arena;
import java.util.Arrays;

/**
 * One block's share of an interior-point iterate, in the Nesterov–Todd frame G: the dual is GΛGᵀ,
 * and the block S(y) has GᵀSG = Λ, for a diagonal Λ. The dual is only ever held as a factor, so it
 * stays positive semidefinite, and nothing is inverted. Directions are {@link Packed}, in the
 * frame.
 */
final class ScaledCone {
  private final LinearBlock block;
  private final int order;
  private final NativeMatrix frame;
  private final NativeMatrix square;
  private final NativeMatrix product;
  private final NativeMatrix spare;
  private double[] lambda = {};

  /** Starts from the dual that is the inverse of the block's diagonal. */
  ScaledCone(LinearBlock block, double[] y, Arena arena) {
    this.block = block;
    order = block.order();
    frame = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
    square = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
    product = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
    spare = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
    double[] matrix = block.at(y);
    for (int i = 0; i < order; i++) {
      frame.set(i, i, 1 / Math.sqrt(matrix[Packed.index(order, i, i)]));
    }
  }

  /** Turns the dual's factor into the frame at y. False if y is not strictly feasible. */
  boolean rescale(double[] y) {
    transform(block.at(y), TRANSPOSED);
    double[] squares = SymmetricEigen.decompose(square);
    if (!(squares[0] > 0)) {
      return false;
    }
    lambda = Arrays.stream(squares).map(Math::sqrt).toArray();
    Blas.multiply(1, PLAIN, frame, PLAIN, square, 0, product);
    frame.copyFrom(product);
    for (int i = 0; i < order; i++) {
      Blas.scaleColumn(frame, i, 1 / Math.sqrt(lambda[i]));
    }
    return true;
  }

  /** Moves the dual, and leaves its factor for {@link #rescale}. False if it left the cone. */
  boolean moveDual(double step, double[] direction) {
    double[] moved = point();
    Vectors.addMultiple(moved, step, direction);
    Packed.unpack(moved, 0, square);
    boolean inside = Cholesky.factor(square);
    Triangular.multiplyRight(frame, square);
    return inside;
  }

  /** The columns of an R for which the dual is RRᵀ. */
  double[][] dualFactor() {
    double[][] factor = new double[order][order];
    for (int j = 0; j < order; j++) {
      frame.read(0, j, factor[j], 0, order);
      Vectors.scale(factor[j], Math.sqrt(lambda[j]));
    }
    return factor;
  }

  /** Overwrites a matrix with GGᵀ. */
  void writeMetric(NativeMatrix metric) {
    Blas.multiply(1, PLAIN, frame, TRANSPOSED, frame, 0, metric);
  }

  /** Λ, which is both the block and the dual. */
  double[] point() {
    double[] point = new double[Packed.length(order)];
    for (int i = 0; i < order; i++) {
      point[Packed.index(order, i, i)] = lambda[i];
    }
    return point;
  }

  /** The change in the block that a change in y makes. */
  double[] push(double[] change) {
    transform(block.at(change), TRANSPOSED);
    return packed();
  }

  /** The inner product of each A_j with a dual matrix. */
  double[] pull(double[] dual) {
    transform(dual, PLAIN);
    return block.products(packed());
  }

  /** The dual that would lie on the central path at mu, were the block to stay. */
  double[] centralDual(double mu) {
    double[] dual = new double[Packed.length(order)];
    for (int i = 0; i < order; i++) {
      dual[Packed.index(order, i, i)] = mu / lambda[i];
    }
    return dual;
  }

  /** The central dual, less Mehrotra's term for the product of two directions. */
  double[] correctedDual(double mu, double[] primal, double[] dual) {
    unpack(primal, square);
    unpack(dual, spare);
    Blas.multiply(1, PLAIN, square, PLAIN, spare, 0, product);
    double[] target = centralDual(mu);
    for (int j = 0, at = 0; j < order; j++) {
      for (int i = j; i < order; i++) {
        target[at++] -= (product.get(i, j) + product.get(j, i)) / (lambda[i] + lambda[j]);
      }
    }
    return target;
  }

  /** The reciprocal of the longest step along a direction that stays in the cone. */
  double steepness(double[] direction) {
    double[] relative = direction.clone();
    Packed.congruence(
        relative, 0, Arrays.stream(lambda).map(value -> 1 / Math.sqrt(value)).toArray());
    Packed.unpack(relative, 0, square);
    return -SymmetricEigen.values(square)[0];
  }

  /** The inner product of the block and the dual. */
  double gap() {
    return Vectors.dot(lambda, lambda);
  }

  /** The gap after a step along each direction. */
  double gap(double primalStep, double[] primal, double dualStep, double[] dual) {
    double gap = 2 * primalStep * dualStep * Vectors.dot(primal, dual);
    for (int i = 0; i < order; i++) {
      double s = primalStep * primal[Packed.index(order, i, i)];
      double x = dualStep * dual[Packed.index(order, i, i)];
      gap += lambda[i] * (lambda[i] + s + x) - s * x;
    }
    return gap;
  }

  /** Leaves op(G)·M·op(G)ᵀ in {@code square}. */
  private void transform(double[] matrix, Blas.Op op) {
    unpack(matrix, square);
    Blas.multiply(1, op, frame, PLAIN, square, 0, product);
    Blas.multiply(1, PLAIN, product, op == PLAIN ? TRANSPOSED : PLAIN, frame, 0, square);
  }

  /** Fills both triangles. */
  private void unpack(double[] matrix, NativeMatrix target) {
    Packed.unpack(matrix, 0, target);
    double[] above = new double[order];
    for (int j = 1; j < order; j++) {
      for (int i = 0, at = j; i < j; at += order - ++i) {
        above[i] = matrix[at];
      }
      target.write(0, j, above, 0, j);
    }
  }

  private double[] packed() {
    double[] packed = new double[Packed.length(order)];
    for (int j = 0, at = 0; j < order; at += order - j++) {
      square.read(j, j, packed, at, order - j);
    }
    return packed;
  }
}
