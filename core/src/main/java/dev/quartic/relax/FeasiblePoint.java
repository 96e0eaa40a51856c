package dev.quartic.relax;

import dev.quartic.linalg.Cholesky;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Packed;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.Spectrum;
import dev.quartic.sdp.Block;
import dev.quartic.sdp.Cones;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** Rigorous lower bounds on a clique relaxation, from moments that are nearly feasible. */
final class FeasiblePoint {
  private static final MathContext DOWN = new MathContext(17, RoundingMode.FLOOR);

  /** The smallest scaled eigenvalue that makes the witness worth mixing in. */
  private static final double ROOM = 0.3;

  private final Assembly assembly;
  private final List<Block> blocks;
  private final int vertexCount;
  private final double density;
  private double kappa;
  private double room;

  FeasiblePoint(Assembly assembly, int vertexCount, double density) {
    this.assembly = assembly;
    blocks = assembly.program().blocks();
    this.vertexCount = vertexCount;
    this.density = Math.max(density, 1.0 / vertexCount);
    kappa = 2 / Math.sqrt(vertexCount) / Math.cbrt(Math.sqrt(vertexCount));
  }

  /** A lower bound on the program's value, or −∞. */
  double lowerBound(double[] moments, Cones cones) {
    if (blocks.size() > 1 || blocks.getFirst().order() > vertexCount + 1) {
      return mixWithWitness(moments, cones);
    }
    double[] bound = new double[1];
    cones.forEach((b, workspace) -> bound[0] = shiftVertexBlock(moments, workspace));
    return bound[0];
  }

  /**
   * In degree 2, any positive semidefinite B on the vertices that vanishes on non-edges gives the
   * lower bound 1ᵀB1 / trace B (Lovász; Schrijver for B ≥ 0). So a shift is all that B needs.
   */
  private double shiftVertexBlock(double[] moments, Spectrum workspace) {
    int n = vertexCount;
    double[] bordered = blocks.getFirst().at(moments);
    double[] matrix = Arrays.copyOfRange(bordered, n + 1, bordered.length);
    Packed.addToDiagonal(
        matrix, n, 1e-12 - 1.001 * Math.min(0, workspace.smallest(Precision.DOUBLE, matrix, n)));
    if (!isPositiveDefinite(matrix, n, workspace)) {
      return Double.NEGATIVE_INFINITY;
    }
    BigDecimal trace = BigDecimal.ZERO;
    double triangle = 0;
    for (int i = 0; i < n; i++) {
      trace = trace.add(new BigDecimal(matrix[Packed.index(n, i, i)]));
      double column = 0;
      for (int at = Packed.index(n, i, i) + 1; at < Packed.index(n, i, i) + n - i; at++) {
        column = Math.nextDown(column + matrix[at]);
      }
      triangle = Math.nextDown(triangle + column);
    }
    return below(new BigDecimal(2 * triangle).add(trace).divide(trace, DOWN));
  }

  /** The paper's witness is strictly feasible at a small κ, so a little of it absorbs the error. */
  private double mixWithWitness(double[] moments, Cones cones) {
    while (!(room >= ROOM)) {
      kappa /= 2;
      room = smallestScaledEigenvalue(assembly.tabulate(this::witness), cones);
    }
    double deficit = 1e-10 - 1.001 * Math.min(0, smallestScaledEigenvalue(moments, cones));
    double share = deficit / (deficit + room);
    double[] mixed = new double[moments.length];
    Arrays.setAll(
        mixed, v -> Math.max(0, (1 - share) * moments[v] + share * witness(assembly.set(v))));
    mixed[0] = 1;
    boolean[] failed = new boolean[1];
    cones.forEach((b, workspace) -> {
      if (!isPositiveDefinite(blocks.get(b).at(mixed), blocks.get(b).order(), workspace)) {
        failed[0] = true;
      }
    });
    return failed[0]
        ? Double.NEGATIVE_INFINITY
        : below(
            Arrays.stream(mixed, 1, vertexCount + 1)
                .mapToObj(BigDecimal::new)
                .reduce(BigDecimal.ZERO, BigDecimal::add));
  }

  private double witness(long set) {
    return switch (Sets.size(set)) {
      case 0 -> 1;
      case 1 -> kappa;
      case 2 -> kappa * kappa / density;
      case 3 -> Math.pow(kappa / density, 3);
      default -> Math.pow(kappa / density, 4) / (density * density);
    };
  }

  /** Over all blocks, with rows scaled so that the witness has a unit diagonal. */
  private double smallestScaledEigenvalue(double[] moments, Cones cones) {
    double[] smallest = new double[blocks.size()];
    cones.forEach((b, workspace) -> {
      double[] scales =
          Arrays.stream(assembly.rung().blocks().get(b))
              .mapToDouble(row -> 1 / Math.sqrt(witness(row)))
              .toArray();
      double[] matrix = blocks.get(b).at(moments);
      Packed.congruence(matrix, 0, scales);
      smallest[b] = workspace.smallest(Precision.DOUBLE, matrix, scales.length);
    });
    return Arrays.stream(smallest).min().orElseThrow();
  }

  private static boolean isPositiveDefinite(double[] packed, int order, Spectrum workspace) {
    NativeMatrix matrix = workspace.input(Precision.DOUBLE, order);
    Packed.unpack(packed, 0, matrix);
    return Cholesky.provePositiveDefinite(matrix, 0);
  }

  private static double below(BigDecimal exact) {
    return Math.nextDown(exact.doubleValue());
  }
}
