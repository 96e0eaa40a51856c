package dev.quartic.sdp;

import dev.quartic.linalg.Packed;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.Arrays;

/**
 * Heads for the central point at μ with one factorisation, however far away that point is. It is
 * Peaceman–Rachford splitting in the iterate's frame, where the Newton system projects onto the
 * linear constraints. Its variable is V = S − Z, the block less its dual. Every round ends on those
 * constraints, and also mends what rounding left in the round before.
 *
 * <p>The constraints y ≥ 0 are blocks of order 1, whose frames are the roots of multiplier / y.
 */
final class Centring {
  private static final double RELAXATION = 0.9;

  private final double[] objective;
  private final ScaledCones cones;
  private final Schur schur;
  private final int[] offsets;
  private final Anderson anderson;
  private final double[] point;
  private final double[] residual;
  private double[] frames = {};
  private double[] moments = {};
  private double[] multipliers = {};
  private double[][] blocks = {};
  private double[][] duals = {};

  Centring(double[] objective, ScaledCones cones, Schur schur, Arena arena, Run run) {
    this.objective = objective;
    this.cones = cones;
    this.schur = schur;
    offsets = new int[cones.all().size() + 1];
    offsets[0] = objective.length;
    for (int b = 1; b < offsets.length; b++) {
      offsets[b] = Math.addExact(offsets[b - 1], Packed.length(cones.get(b - 1).order()));
    }
    point = new double[offsets[offsets.length - 1]];
    residual = new double[point.length];
    anderson = new Anderson(arena, point.length, run);
  }

  /** Starts from the iterate, where V is zero. False if the system cannot be factored. */
  boolean start(double[] y, double[] slack) {
    double[] diagonal = new double[y.length];
    Arrays.setAll(diagonal, j -> slack[j] == 0 ? 0 : slack[j] / y[j]);
    frames = Arrays.stream(diagonal).map(Math::sqrt).toArray();
    moments = y.clone();
    multipliers = new double[y.length];
    blocks = cones.map(b -> cones.get(b).point());
    Arrays.fill(point, 0);
    anderson.reset();
    return schur.factor(cones.all(), diagonal);
  }

  /** One round. Returns how far V still moves, in units of √μ. */
  double round(double mu) {
    duals = cones.map(b -> dualTarget(b, mu));
    for (int j = 0; j < moments.length; j++) {
      multipliers[j] =
          frames[j] * (Math.sqrt(point[j] * point[j] + 4 * mu) - frames[j] * moments[j]);
    }
    double[] infeasibility = cones.pull(b -> duals[b]);
    Vectors.addMultiple(infeasibility, 1, objective);
    Vectors.addMultiple(infeasibility, 1, multipliers);
    move(schur.solve(infeasibility));
    double norm = Vectors.norm(residual);
    anderson.advance(point, residual, norm);
    return norm / Math.sqrt(mu);
  }

  double[] moments() {
    return moments;
  }

  /** The dual of y ≥ 0. */
  double[] multipliers() {
    return multipliers;
  }

  /** A block at {@link #moments}, in its frame. */
  double[] block(int b) {
    return blocks[b];
  }

  /** A block's dual, in its frame. */
  double[] dual(int b) {
    return duals[b];
  }

  private double[] dualTarget(int b, double mu) {
    double[] dual = cones.get(b).centralSum(point, offsets[b], mu);
    Vectors.addMultiple(dual, -1, blocks[b]);
    return dual;
  }

  /** Changes the moments, while each sum S + Z stays as it is. */
  private void move(double[] change) {
    for (int j = 0; j < moments.length; j++) {
      moments[j] += change[j];
      multipliers[j] -= frames[j] * frames[j] * change[j];
      double difference = frames[j] == 0 ? 0 : frames[j] * moments[j] - multipliers[j] / frames[j];
      residual[j] = RELAXATION * (difference - point[j]);
    }
    cones.forEach((worker, b) -> move(cones.get(b).push(change), blocks[b], duals[b], offsets[b]));
  }

  private void move(double[] change, double[] block, double[] dual, int offset) {
    for (int i = 0; i < change.length; i++) {
      block[i] += change[i];
      dual[i] -= change[i];
      residual[offset + i] = RELAXATION * (block[i] - dual[i] - point[offset + i]);
    }
  }
}
