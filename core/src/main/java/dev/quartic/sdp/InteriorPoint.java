package dev.quartic.sdp;

import dev.quartic.linalg.PanelCholesky;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.List;
import java.util.function.IntFunction;

/**
 * A primal-dual interior-point method with Nesterov–Todd scaling. The moments start strictly
 * feasible and stay so; the dual becomes feasible on the way. An iteration factors a matrix with a
 * row for each variable. {@link Centring} then replaces the usual predictor and corrector, and
 * gains over a digit from that one factorisation.
 */
public final class InteriorPoint {
  /** How far each side could go towards the centring's point, where 1 is all the way. */
  private record Room(double primal, double dual) {
    double least() {
      return Math.min(1, Math.min(primal, dual));
    }
  }

  /** The start's gap on the central path, and the first aim, as multiples of the start's value. */
  private static final double FIRST_GAP = 0.2;

  /** The start's gap from a multiple of the identity, which the optimal dual is nearer to. */
  private static final double FIRST_SHIFT = 1.5;

  /** After a full step, the next one aims at this share of the gap. */
  private static final double SHRINKAGE = 0.02;

  /** A step stops at least this far short of the boundary, and at most this share of the way. */
  private static final double LEAST_MARGIN = 0.003;

  private static final double MOST_MARGIN = 0.2;

  private static final int MOST_ROUNDS = 15;

  /** Centring ends once it moves less than this, and allows a step that is long enough. */
  private static final double CENTRED = 3;

  private static final double LONG_ENOUGH = 0.93;

  /** A step this short shows that rounding has spoilt the centring. */
  private static final double SPOILT = 0.05;

  /** Below these relative gaps, single precision fails, and then the symmetry shows rounding. */
  private static final double DOUBLE_GAP = 1e-2;

  private static final double ASYMMETRIC_GAP = 1e-6;

  private final double wantedGap;
  private final Run run;

  private final ScaledCones cones;
  private final Schur schur;
  private final Centring centring;
  private final double[] moments;
  private final double[] multipliers;
  private final int firstSigned;
  private final int barrierSize;
  private double[] dualSums;
  private double aim;

  /**
   * The start must be strictly feasible. No step aims far below the relative gap that is wanted,
   * since the nearer the boundary, the likelier that rounding crosses it. The solver lives as long
   * as the shared arena.
   */
  public InteriorPoint(
      Arena arena, BlockProgram program, double[] start, double wantedGap, Run run) {
    this.wantedGap = wantedGap;
    this.run = run;
    List<LinearBlock> blocks = program.blocks();
    moments = start.clone();
    multipliers = new double[moments.length];
    firstSigned = program.nonNegative() ? 1 : moments.length;
    barrierSize = moments.length - firstSigned + blocks.stream().mapToInt(LinearBlock::order).sum();
    double value = Vectors.dot(program.objective(), start);
    aim = FIRST_GAP * value;
    double mu = aim / barrierSize;
    for (int j = firstSigned; j < moments.length; j++) {
      multipliers[j] = mu / moments[j];
    }
    double trace = blocks.stream().mapToDouble(block -> block.trace(start)).sum();
    cones = new ScaledCones(blocks, start, mu, FIRST_SHIFT * value / trace, arena, run);
    schur = new Schur(program, arena, run);
    centring = new Centring(program.objective(), cones, schur, arena, run);
    dualSums = cones.pull(b -> cones.get(b).point());
  }

  /** The predicted time that one block, with this many coefficients, adds to an iteration. */
  public static double blockSeconds(
      double variables, double order, double classes, double coefficients) {
    double rows = Math.min(order, 2 * coefficients / variables);
    double schur =
        variables * SchurTerm.seconds(order, classes, rows, coefficients * classes / order / 2);
    return schur
        + coefficients * (4e-10 * classes + 4e-8)
        + order * order * (3e-9 * order + 1.5e-6)
        + 2e-4;
  }

  /** The predicted time that the Newton system adds to an iteration. */
  public static double factorSeconds(double variables) {
    return variables * variables * (6e-12 * variables + 1.5e-8);
  }

  /** The memory for blocks with these totals of squared orders and of coefficients. */
  public static Memory memory(
      double variables, double squares, double largest, double coefficients, int threads) {
    double workspaces = threads * largest * largest;
    return new Memory(
        96 * squares + 16 * workspaces + 48 * coefficients,
        PanelCholesky.bytes((long) variables) + 80 * squares + 40 * workspaces);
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
    return cones.all().stream().map(ScaledCone::dualFactor).toList();
  }

  /** How far the dual's value lies above that of the moments, once the dual is feasible. */
  public double gap() {
    return cones.all().stream().mapToDouble(ScaledCone::gap).sum()
        + Vectors.dot(moments, multipliers);
  }

  /** One iteration. After false, which means stopped or out of digits, the iterate is rubbish. */
  public boolean step() {
    if (gap() < DOUBLE_GAP * dualSums[0]) {
      schur.requireDoublePrecision();
    }
    if (gap() < ASYMMETRIC_GAP * dualSums[0]) {
      schur.ignoreClasses();
    }
    if (!centring.start(moments, multipliers)) {
      return false;
    }
    Room room = centre();
    if (room.least() < SPOILT
        && !run.shouldStop()
        && (schur.requireDoublePrecision() || schur.ignoreClasses())) {
      return step();
    }
    return !run.isCancelled() && move(room);
  }

  private Room centre() {
    double enough = CENTRED;
    for (int rounds = 1; ; rounds++) {
      double movement = centring.round(aim / barrierSize);
      boolean last = rounds == MOST_ROUNDS || run.shouldStop();
      if (last || movement < enough) {
        Room room =
            new Room(
                room(moments, centring.moments(), centring::block),
                room(multipliers, centring.multipliers(), centring::dual));
        if (last || room.least() > LONG_ENOUGH) {
          return room;
        }
        enough = movement / 2;
      }
    }
  }

  private double room(double[] signed, double[] signedTarget, IntFunction<double[]> targets) {
    double steepness = cones.max(b -> cones.get(b).steepness(targets.apply(b)));
    for (int j = firstSigned; j < signed.length; j++) {
      steepness = Math.max(steepness, 1 - signedTarget[j] / signed[j]);
    }
    return 1 / Math.max(0, steepness);
  }

  /** Goes towards the centring's point. Little room calls for a more modest aim. */
  private boolean move(Room room) {
    double primalStep = stepWithin(room.primal);
    double dualStep = stepWithin(room.dual);

    for (int j = 0; j < moments.length; j++) {
      moments[j] += primalStep * (centring.moments()[j] - moments[j]);
      multipliers[j] += dualStep * (centring.multipliers()[j] - multipliers[j]);
    }
    if (cones.max(b -> cones.get(b).move(dualStep, centring.dual(b), moments) ? 0 : 1) > 0) {
      return false;
    }
    dualSums = cones.pull(b -> cones.get(b).point());
    double shrinkage = Math.max(SHRINKAGE, Math.pow(1 - room.least(), 4));
    aim = Math.max(shrinkage * gap(), Math.min(wantedGap * dualSums[0], gap()) / 3);
    return true;
  }

  /** What the room lacks of 1 measures the centring's error, and so sets the margin. */
  private static double stepWithin(double room) {
    double margin = Math.min(MOST_MARGIN * room, Math.max(LEAST_MARGIN, (1 - room) / 2));
    return Math.min(1, room - margin);
  }
}
