package dev.quartic.relax;

import dev.quartic.proof.Proof;
import dev.quartic.proof.Square;
import dev.quartic.proof.Strength;
import dev.quartic.run.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Pays for a dual's shift. The checker charges every positive excess w_S + c_S in full, which over
 * thousands of sets is far too much. So the excess on edges moves to vertices: for a stable set C
 * of neighbours of i, the square (x_i − Σ_C x_i x_j)² is x_i − Σ_C x_i x_j. The excess τ that many
 * vertices share is then removed by scaling the whole dual by 1/(1 − τ).
 */
final class CliqueRepair implements Instance.Repair<Proof> {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Cover(int centre, int[] stable, double weight) {}

  /** An excess this small is cheaper to leave than to cover. */
  private static final double ROUNDING_NOISE = 1e-15;

  private final Rung rung;
  private final double[][] duals;
  private final List<Cover> covers = new ArrayList<>();
  private double estimate = Double.POSITIVE_INFINITY;
  private double multiplier = 1;

  /** The function splits a vertex's neighbours into stable sets. */
  CliqueRepair(
      Assembly assembly, double[][] duals, int vertexCount, IntFunction<int[][]> colourClasses) {
    rung = assembly.rung();
    this.duals = duals;
    double[] sums = assembly.program().dualSums(duals);
    boolean covering = rung.strength().compareTo(Strength.STAR) >= 0;
    double constant = sums[0];
    for (int variable = vertexCount + 1; variable < sums.length; variable++) {
      if (rung.strength() == Strength.THETA) {
        constant += Math.abs(sums[variable]);
      } else if (!covering || Sets.size(assembly.set(variable)) > 2) {
        constant += Math.max(0, sums[variable]);
      }
    }
    double[] excess = new double[vertexCount];
    for (int v = 0; v < vertexCount; v++) {
      excess[v] =
          1 + sums[v + 1] + (covering ? cover(v, colourClasses.apply(v), assembly, sums) : 0);
    }
    chooseMultiplier(constant, excess);
  }

  @Override
  public double estimate() {
    return estimate;
  }

  @Override
  public Proof round(Run run) {
    double largest =
        Math.max(
            Factors.largestEntry(duals),
            Math.sqrt(covers.stream().mapToDouble(Cover::weight).max().orElse(0)));
    int scale = Math.min(Square.BITS, Factors.scaleFor(Math.sqrt(multiplier) * largest));
    double unit = Math.scalb(Math.sqrt(multiplier), scale);
    List<Square> squares = new ArrayList<>(Factors.round(rung, duals, unit, run));
    for (Cover cover : covers) {
      long root = (long) Math.ceil(unit * Math.sqrt(cover.weight));
      squares.add(stableSquare(new int[] {cover.centre}, cover.stable, root));
    }
    return new Proof(rung.strength(), scale, squares);
  }

  /** The square of root·x_base·(1 − Σ x_j), over a stable set, for a base of at most one vertex. */
  static Square stableSquare(int[] base, int[] stable, long root) {
    int[][] rows = new int[stable.length + 1][];
    long[][] factor = new long[rows.length][];
    rows[0] = base;
    factor[0] = new long[] {root};
    for (int i = 1; i < rows.length; i++) {
      rows[i] = Arrays.copyOf(base, base.length + 1);
      rows[i][base.length] = stable[i - 1];
      factor[i] = new long[] {-root};
    }
    return new Square(rows, factor);
  }

  /** Takes on half of the excess of each edge at a vertex, and returns what that adds to it. */
  private double cover(int centre, int[][] classes, Assembly assembly, double[] sums) {
    double total = 0;
    for (int[] stable : classes) {
      double weight = 0;
      for (int neighbour : stable) {
        weight = Math.max(weight, assembly.valueOf(Sets.of(centre, neighbour), sums) / 2);
      }
      if (weight > ROUNDING_NOISE) {
        covers.add(new Cover(centre, stable, weight));
        total += weight;
      }
    }
    return total;
  }

  /** The bound (constant + Σ max(0, excess − τ)) / (1 − τ) is least at one of the excesses. */
  private void chooseMultiplier(double constant, double[] excess) {
    Arrays.sort(excess);
    double above = 0;
    for (int count = 0; count < excess.length; count++) {
      double shared = excess[excess.length - 1 - count];
      double bound = (constant + above - count * shared) / (1 - shared);
      if (shared < 1 && bound < estimate) {
        estimate = bound;
        multiplier = 1 / (1 - shared);
      }
      above += shared;
    }
  }
}
