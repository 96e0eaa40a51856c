package dev.quartic.sdp;

import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;

/**
 * A primal-dual interior-point method: Nesterov–Todd directions with Mehrotra's corrector. The
 * moments start strictly feasible and stay so; the dual becomes feasible on the way. An iteration
 * factors a matrix with a row for each variable, and about fifteen give eight digits.
 */
public final class InteriorPoint implements AutoCloseable {
  /** A Newton direction. The multipliers are the dual of y ≥ 0; the matrices are in the frames. */
  @SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
  private record Direction(
      double[] moments, double[] multipliers, double[][] blocks, double[][] duals) {}

  /** A direction, with how far each side may go along it. */
  private record Move(Direction direction, double primalStep, double dualStep) {
    double shorter() {
      return Math.min(primalStep, dualStep);
    }
  }

  /** The gap to start from, as a multiple of the start's value. */
  private static final double FIRST_GAP = 3;

  /** Repeating the corrector is cheap beside the Schur complement, and lengthens the step. */
  private static final int EXTRA_CORRECTORS = 2;

  /** Below these relative gaps, rounding shows in the direction, and then in the symmetry. */
  private static final double REFINED_GAP = 1e-3;

  private static final double ASYMMETRIC_GAP = 1e-4;

  private final BlockProgram program;
  private final double wantedGap;
  private final Run run;
  private final Arena arena = Arena.ofShared();
  private final List<ScaledCone> cones;
  private final Schur schur;
  private final double[] moments;
  private final double[] multipliers;
  private final int firstSigned;
  private final int barrierSize;
  private double[] dualSums;

  /**
   * The start must be strictly feasible. No step aims far below the relative gap that is wanted,
   * since the nearer the boundary, the likelier that rounding crosses it.
   */
  public InteriorPoint(BlockProgram program, double[] start, double wantedGap, Run run) {
    this.wantedGap = wantedGap;
    this.program = program;
    this.run = run;
    Blas.useThreads(1);
    moments = start.clone();
    multipliers = new double[moments.length];
    firstSigned = program.nonNegative() ? 1 : moments.length;
    barrierSize =
        moments.length - firstSigned + program.blocks().stream().mapToInt(LinearBlock::order).sum();
    cones = program.blocks().stream().map(block -> new ScaledCone(block, start, arena)).toList();
    schur = new Schur(program, arena, run);
    double mu = FIRST_GAP * Vectors.dot(program.objective(), start) / barrierSize;
    run.parallel(cones.size(), (worker, b) -> centre(cones.get(b), mu));
    for (int j = firstSigned; j < moments.length; j++) {
      multipliers[j] = mu / moments[j];
    }
    dualSums = pull(b -> cones.get(b).point());
  }

  /** The predicted time that one block, with this many coefficients, adds to an iteration. */
  public static double blockSeconds(
      double variables, double order, double classes, double coefficients) {
    double rows = Math.min(order, 2 * coefficients / variables);
    double schur =
        variables * SchurTerm.seconds(order, classes, rows, coefficients * classes / order / 2);
    return schur
        + coefficients * (4e-10 * classes + 4e-8)
        + order * order * (1.5e-9 * order + 2e-7)
        + 2e-4;
  }

  /** The predicted time that the Newton system's factorisation adds to an iteration. */
  public static double factorSeconds(double variables) {
    return variables * variables * (1e-11 * variables + 1e-8);
  }

  /** The memory for blocks with these totals of squared orders and of coefficients. */
  public static Memory memory(
      double variables, double squares, double largest, double coefficients, int threads) {
    double workspaces = threads * largest * largest;
    return new Memory(
        72 * squares + 16 * workspaces + 48 * coefficients,
        16 * variables * variables + 40 * squares + 40 * workspaces);
  }

  public double[] moments() {
    return moments.clone();
  }

  /** For each variable, the inner product of its matrices with the duals. */
  public double[] dualSums() {
    return dualSums.clone();
  }

  /** For each block, the columns of an R for which its dual is RRᵀ. */
  public List<double[][]> dualFactors() {
    return cones.stream().map(ScaledCone::dualFactor).toList();
  }

  /** How far the dual's value lies above that of the moments, once the dual is feasible. */
  public double gap() {
    return cones.stream().mapToDouble(ScaledCone::gap).sum() + Vectors.dot(moments, multipliers);
  }

  /** One iteration. After false, which means stopped or out of digits, the iterate is rubbish. */
  public boolean step(BooleanSupplier stop) {
    double[] diagonal = new double[moments.length];
    for (int j = firstSigned; j < moments.length; j++) {
      diagonal[j] = multipliers[j] / moments[j];
    }
    if (gap() < ASYMMETRIC_GAP * dualSums[0]) {
      schur.ignoreClasses();
    }
    if (!schur.factor(cones, diagonal, stop)) {
      return false;
    }
    Move move = predictAndCorrect(stop);
    return !stop.getAsBoolean() && take(move);
  }

  @Override
  public void close() {
    arena.close();
  }

  private void centre(ScaledCone cone, double mu) {
    if (!cone.rescale(moments)
        || !cone.moveDual(1, difference(cone.centralDual(mu), cone.point()))
        || !cone.rescale(moments)) {
      throw new IllegalArgumentException("the start is not strictly feasible");
    }
  }

  /** A short predictor step calls for more centring and more distance from the boundary. */
  private Move predictAndCorrect(BooleanSupplier stop) {
    Move predictor =
        limit(direction(perCone(b -> cones.get(b).centralDual(0)), new double[moments.length]), 1);
    double reach = predictor.shorter();
    double shrinkage = Math.min(1, gapAfter(predictor) / gap());
    double aim = Math.pow(shrinkage, Math.max(1, 3 * reach * reach)) * gap();
    double mu = Math.max(aim, Math.min(wantedGap * dualSums[0], gap()) / 3) / barrierSize;
    double share = 0.9 + 0.09 * reach;
    Move move = limit(corrector(predictor.direction, mu), share);
    for (int extra = 0;
        extra < EXTRA_CORRECTORS && move.shorter() < 1 && !stop.getAsBoolean();
        extra++) {
      Move next = limit(corrector(move.direction, mu), share);
      if (next.primalStep + next.dualStep <= move.primalStep + move.dualStep) {
        break;
      }
      move = next;
    }
    return gap() < REFINED_GAP * dualSums[0] ? limit(refine(move.direction), share) : move;
  }

  private Direction corrector(Direction guess, double mu) {
    double[] targets = new double[moments.length];
    for (int j = firstSigned; j < moments.length; j++) {
      targets[j] = (mu - guess.moments[j] * guess.multipliers[j]) / moments[j];
    }
    return direction(
        perCone(b -> cones.get(b).correctedDual(mu, guess.blocks[b], guess.duals[b])), targets);
  }

  /** The direction to a feasible dual: the targets, less their response to the moments' change. */
  private Direction direction(double[][] dualTargets, double[] multiplierTargets) {
    double[] rightSide = pull(b -> dualTargets[b]);
    Vectors.addMultiple(rightSide, 1, program.objective());
    Vectors.addMultiple(rightSide, 1, multiplierTargets);
    double[] change = schur.solve(rightSide);
    double[] multiplierChange = new double[moments.length];
    for (int j = firstSigned; j < moments.length; j++) {
      multiplierChange[j] = multiplierTargets[j] - multipliers[j] * (1 + change[j] / moments[j]);
    }
    double[][] blocks = perCone(b -> cones.get(b).push(change));
    return new Direction(
        change,
        multiplierChange,
        blocks,
        perCone(b -> difference(difference(dualTargets[b], blocks[b]), cones.get(b).point())));
  }

  /** One more solve, for the dual infeasibility that rounding has left in a direction. */
  private Direction refine(Direction rough) {
    double[] targets = multipliers.clone();
    Vectors.addMultiple(targets, 1, rough.multipliers);
    Direction fine = direction(perCone(b -> sum(cones.get(b).point(), rough.duals[b])), targets);
    return new Direction(
        sum(rough.moments, fine.moments),
        fine.multipliers,
        perCone(b -> sum(rough.blocks[b], fine.blocks[b])),
        fine.duals);
  }

  /** Goes this share of the way to the boundary, and at most one whole step. */
  private Move limit(Direction direction, double share) {
    double primal = steepest(b -> cones.get(b).steepness(direction.blocks[b]));
    double dual = steepest(b -> cones.get(b).steepness(direction.duals[b]));
    for (int j = firstSigned; j < moments.length; j++) {
      primal = Math.max(primal, -direction.moments[j] / moments[j]);
      dual = Math.max(dual, -direction.multipliers[j] / multipliers[j]);
    }
    return new Move(direction, share / Math.max(share, primal), share / Math.max(share, dual));
  }

  private double gapAfter(Move move) {
    Direction d = move.direction;
    double gap = 0;
    for (int b = 0; b < cones.size(); b++) {
      gap += cones.get(b).gap(move.primalStep, d.blocks[b], move.dualStep, d.duals[b]);
    }
    for (int j = firstSigned; j < moments.length; j++) {
      gap +=
          (moments[j] + move.primalStep * d.moments[j])
              * (multipliers[j] + move.dualStep * d.multipliers[j]);
    }
    return Math.max(0, gap);
  }

  private boolean take(Move move) {
    Vectors.addMultiple(moments, move.primalStep, move.direction.moments);
    Vectors.addMultiple(multipliers, move.dualStep, move.direction.multipliers);
    boolean failed =
        steepest(b ->
            cones.get(b).moveDual(move.dualStep, move.direction.duals[b])
                    && cones.get(b).rescale(moments)
                ? 0
                : 1)
            > 0;
    if (!failed) {
      dualSums = pull(b -> cones.get(b).point());
    }
    return !failed;
  }

  private double[] pull(IntFunction<double[]> duals) {
    double[] sums = new double[moments.length];
    for (double[] part : perCone(b -> cones.get(b).pull(duals.apply(b)))) {
      Vectors.addMultiple(sums, 1, part);
    }
    return sums;
  }

  private double steepest(IntToDoubleFunction function) {
    double[] values = new double[cones.size()];
    run.parallel(values.length, (worker, b) -> values[b] = function.applyAsDouble(b));
    return Arrays.stream(values).max().orElseThrow();
  }

  private double[][] perCone(IntFunction<double[]> function) {
    double[][] results = new double[cones.size()][];
    run.parallel(results.length, (worker, b) -> results[b] = function.apply(b));
    return results;
  }

  private static double[] sum(double[] x, double[] y) {
    double[] sum = x.clone();
    Vectors.addMultiple(sum, 1, y);
    return sum;
  }

  private static double[] difference(double[] x, double[] y) {
    double[] difference = x.clone();
    Vectors.addMultiple(difference, -1, y);
    return difference;
  }
}
