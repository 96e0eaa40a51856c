package dev.quartic.sdp;

import dev.quartic.linalg.Eigenspace;
import dev.quartic.linalg.Packed;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.Spectrum;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Douglas–Rachford splitting between the moment structure and the semidefinite cones. The point V
 * splits into a primal X, its positive part, and a dual X − V. An iteration costs one eigenproblem
 * for each block, and no linear solve. Nothing here is rigorous: callers prove what they report.
 */
public final class Splitting {
  private static final double OVER_RELAXATION = 1.5;

  /** While aiming, duals are smoothed: they waver, and a mean has no smaller eigenvalue. */
  private static final double NEWEST_SHARE = 0.15;

  /** Single-precision projections serve until the residual is this small beside the point. */
  private static final double SINGLE_PRECISION_FLOOR = 5e-6;

  /** Rounding could leave a shifted dual indefinite by about this much a row, relatively. */
  private static final double DEFINITE_MARGIN = 4e-15;

  /** Above this relative residual, a dual's shift is so large that single precision finds it. */
  private static final double ROUGH = 5e-5;

  private static final double ROUGH_MARGIN = 2e-7;

  private final List<Block> blocks;
  private final double[] objective;
  private final boolean homogeneous;
  private final Layout layout;
  private final Cones cones;
  private final Projector[] projectors;
  private final Anderson anderson;
  private final double[] startMoments;
  private final double[] point;
  private final double[] cone;
  private final double[] residual;
  private final double[] dual;
  private final double[] moments;
  private final @Nullable Balancer balancer;
  private Precision precision = Precision.SINGLE;
  private double residualNorm = Double.POSITIVE_INFINITY;
  private int iterations;

  private Splitting(
      Arena arena,
      MomentProgram program,
      double target,
      double dualPriority,
      Iterate start,
      Run run) {

    blocks = program.blocks();
    homogeneous = !Double.isNaN(target);
    objective = program.objective().clone();
    objective[0] -= homogeneous ? target : 0;
    layout = new Layout(program);
    cones = new Cones(arena, blocks, run);
    projectors = new Projector[blocks.size()];
    Arrays.setAll(projectors, b -> new Projector(arena, blocks.get(b).order(), b == 0));
    anderson = new Anderson(arena, layout.length(), run);
    startMoments = start.moments();
    point = layout.point(start);
    cone = new double[point.length];
    residual = new double[point.length];
    dual = new double[point.length];
    moments = new double[objective.length];
    project();
    average();
    balancer = homogeneous ? null : new Balancer(blocks, layout, dualPriority, point, cone);
  }

  /**
   * Converges to an optimal primal and dual pair. The solver lives as long as the shared arena.
   *
   * @param dualPriority 1 to converge fastest; more for a more accurate dual along the way
   */
  public static Splitting maximise(
      Arena arena, MomentProgram program, double dualPriority, Iterate start, Run run) {
    return new Splitting(arena, program, Double.NaN, dualPriority, start, run);
  }

  /**
   * Seeks only a dual whose value is at most the target, by letting y[0] vary at that price. There
   * is no penalty to get right, and it is about twice as fast. If the program's value exceeds the
   * target, the residual levels off and {@link #mass} grows without end.
   */
  public static Splitting aim(
      Arena arena, MomentProgram program, double target, Iterate start, Run run) {
    return new Splitting(arena, program, target, 1, start, run);
  }

  /** What solving takes, for blocks of these orders, two saved duals included. */
  public static Memory memory(double[] orders, int threads) {
    double entries = Arrays.stream(orders).map(order -> order * (order + 1) / 2).sum();
    double largest = Arrays.stream(orders).max().orElse(0);
    double workspaces =
        Math.min(
            threads * Spectrum.bytes(Precision.DOUBLE, largest),
            Spectrum.bytes(Precision.DOUBLE, Math.sqrt(4 * entries - largest * largest)));
    // Java arrays, and LAPACK's workspace, are indexed by int.
    double heap =
        2 * entries < Integer.MAX_VALUE
            ? 10 * Double.BYTES * entries
            : Math.max(1e12, 80 * entries);
    return new Memory(
        heap, Anderson.NATIVE_BYTES_PER_ENTRY * entries + workspaces + Eigenspace.bytes(largest));
  }

  public void step() {
    iterations++;
    if (balancer != null && balancer.rebalance(iterations, point, cone)) {
      anderson.reset();
      average();
    }
    anderson.advance(point, residual, residualNorm);
    project();
    average();
    blendDual(homogeneous && iterations > 1 ? NEWEST_SHARE : 1);
  }

  /** The dual 2X − V − M(y) meets the linear constraints however inexact X is, and so do blends. */
  private void blendDual(double share) {
    for (int i = 0; i < dual.length; i++) {
      dual[i] += share * (cone[i] - point[i] - residual[i] * (1 / OVER_RELAXATION) - dual[i]);
    }
  }

  /**
   * Keeps the dual, and returns the primal to its start. Weight on a solution that is nearly as
   * good as the best drains at the pace of their difference, and holds the dual back until it has.
   */
  public void restartPrimal() {
    Vectors.addMultiple(point, -1, cone);
    layout.addMoments(1, startMoments, point);
    anderson.reset();
    project();
    average();
  }

  public boolean isAiming() {
    return homogeneous;
  }

  public int iterations() {
    return iterations;
  }

  public double residualNorm() {
    return residualNorm;
  }

  /** The value of y[0]. */
  public double mass() {
    return moments[0];
  }

  /** The program with the scaling that has been learnt, for a solver that goes on from here. */
  public MomentProgram rescaled() {
    return layout.rescaled();
  }

  /** For further spectral work on matrices of the blocks' orders. */
  public Cones cones() {
    return cones;
  }

  /**
   * The moments, scaled to y[0] = 1, and a dual that is positive definite off the null vectors. The
   * dual met the linear constraints until each block was shifted by its smallest eigenvalue.
   */
  public Iterate iterate() {
    double[][] duals = new double[blocks.size()][];
    cones.forEach((b, workspace) -> duals[b] = definiteDual(b, workspace));
    double[] y = new double[moments.length];
    for (int v = 0; v < y.length && moments[0] > 0; v++) {
      y[v] = moments[v] / moments[0];
    }
    y[0] = 1;
    return new Iterate(y, duals);
  }

  private void project() {
    cones.forEach(this::project);
  }

  private void project(int b, Spectrum workspace) {
    int order = blocks.get(b).order();
    int offset = layout.offset(b);
    System.arraycopy(point, offset, cone, offset, Packed.length(order));
    layout.nullSpace(b).removeFrom(cone, offset);
    projectors[b].project(workspace, precision, cone, offset, residualNorm);
  }

  private void average() {
    layout.average(cone, point, objective, !homogeneous, moments);
    scaleInto(residual, -OVER_RELAXATION, cone);
    layout.addMoments(OVER_RELAXATION, moments, residual);
    residualNorm = Vectors.norm(residual);
    if (precision == Precision.SINGLE
        && iterations % 4 == 0
        && residualNorm < SINGLE_PRECISION_FLOOR * Vectors.norm(point)) {
      precision = Precision.DOUBLE;
    }
  }

  private static void scaleInto(double[] target, double factor, double[] source) {
    for (int i = 0; i < target.length; i++) {
      target[i] = factor * source[i];
    }
  }

  private double[] definiteDual(int b, Spectrum workspace) {
    int order = blocks.get(b).order();
    int offset = layout.offset(b);
    double[] dual = Arrays.copyOfRange(this.dual, offset, offset + Packed.length(order));

    Packed.congruence(dual, 0, layout.scales(b));
    double norm = 1 + Vectors.norm(dual);
    boolean rough = residualNorm > ROUGH * norm;
    double margin = (rough ? ROUGH_MARGIN : DEFINITE_MARGIN * order) * norm;

    double[] constrained = blocks.get(b).nullVectors().length == 0 ? dual : dual.clone();
    NullSpace.of(blocks.get(b)).removeFrom(constrained, 0);
    Packed.addToDiagonal(
        dual,
        order,
        Math.max(
            0,
            margin
                - workspace.smallest(
                    rough ? Precision.SINGLE : Precision.DOUBLE, constrained, order)));
    return dual;
  }
}
