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
  private double[] lambda;

  /** Starts from the dual μ·S⁻¹ + shift·I, for the block S at a strictly feasible y. */
  ScaledCone(LinearBlock block, double[] y, double mu, double shift, Arena arena) {
    this.block = block;
    order = block.order();
    frame = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
    square = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
    product = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
    spare = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
    Packed.unpack(block.at(y), 0, frame);
    double[] values = SymmetricEigen.decompose(frame);
    if (!(values[0] > 0)) {
      throw new IllegalArgumentException("the start is not strictly feasible");
    }
    lambda = Arrays.stream(values).map(value -> Math.sqrt(mu + shift * value)).toArray();
    for (int i = 0; i < order; i++) {
      Blas.scaleColumn(frame, i, Math.sqrt(lambda[i] / values[i]));
    }
  }

  int order() {
    return order;
  }

  /** Turns the dual's factor into the frame at y. False if y is not strictly feasible. */
  private boolean rescale(double[] y) {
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

  /** Moves the dual part of the way to a target, and the block to y. False outside the cone. */
  boolean move(double step, double[] target, double[] y) {
    double[] moved = point();
    Vectors.scale(moved, 1 - step);
    Vectors.addMultiple(moved, step, target);
    Packed.unpack(moved, 0, square);
    if (!Cholesky.factor(square)) {
      return false;
    }
    Triangular.multiplyRight(frame, square);
    return rescale(y);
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
    return packed(square);
  }

  /** The inner product of each A_j with a dual matrix. */
  double[] pull(double[] dual) {
    transform(dual, PLAIN);
    return block.products(packed(square));
  }

  /**
   * √(V² + 4μ), for the matrix V at an offset. That is S + Z for the pair with S − Z = V and SZ =
   * μ. It is only a target, so single precision is enough where no symmetry must be kept.
   */
  double[] centralSum(double[] differences, int offset, double mu) {
    Precision precision = block.classCount() == order ? Precision.SINGLE : Precision.DOUBLE;
    NativeMatrix vectors = spare.reshape(precision, order, order);
    Packed.unpack(differences, offset, vectors);
    double[] sums = SymmetricEigen.decompose(vectors);
    Arrays.setAll(sums, i -> Math.sqrt(sums[i] * sums[i] + 4 * mu));
    NativeMatrix sum = product.reshape(precision, order, order);
    Blas.gram(1, PLAIN, Blas.scaleByRoots(vectors, sums, 0), 0, sum);
    return packed(sum);
  }

  /** The reciprocal of the longest step towards a target that stays in the cone. */
  double steepness(double[] target) {
    double[] relative = target.clone();
    Packed.congruence(
        relative, 0, Arrays.stream(lambda).map(value -> 1 / Math.sqrt(value)).toArray());
    Packed.unpack(relative, 0, square);
    return 1 - SymmetricEigen.values(square)[0];
  }

  /** The inner product of the block and the dual. */
  double gap() {
    return Vectors.dot(lambda, lambda);
  }

  /** Leaves op(G)·M·op(G)ᵀ in {@code square}. Splitting M as L + Lᵀ saves a quarter of the work. */
  private void transform(double[] matrix, Blas.Op op) {
    Packed.unpack(matrix, 0, square);
    for (int i = 0; i < order; i++) {
      square.set(i, i, square.get(i, i) / 2);
    }
    product.copyFrom(frame);
    if (op == PLAIN) {
      Triangular.multiplyRight(product, square);
    } else {
      Triangular.multiplyLeft(square, product);
    }
    Blas.symmetricProduct(op, product, frame, square);
  }

  private double[] packed(NativeMatrix source) {
    double[] packed = new double[Packed.length(order)];
    for (int j = 0, at = 0; j < order; at += order - j++) {
      source.read(j, j, packed, at, order - j);
    }
    return packed;
  }
}
