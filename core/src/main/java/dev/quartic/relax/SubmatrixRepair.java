package dev.quartic.relax;

import com.carrotsearch.hppc.LongDoubleHashMap;
import dev.quartic.proof.Proof;
import dev.quartic.proof.Selection;
import dev.quartic.proof.Square;
import dev.quartic.proof.Strength;
import dev.quartic.proof.SubmatrixProof;
import dev.quartic.proof.SubmatrixProof.Multiplier;
import dev.quartic.run.Run;
import dev.quartic.sdp.NullSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Pays for a dual's shift with the size constraints. A vertex has a known number of partners, so
 * only its largest pair coefficients count; a block has a known number of vertices, so only the
 * largest of those totals count. With no dual at all this is the bound by sorting.
 */
final class SubmatrixRepair implements Instance.Repair<SubmatrixProof> {
  private final SubmatrixInstance instance;
  private final Selection selection;
  private final @Nullable Assembly assembly;
  private final double[][] duals;

  /** For each side, what is taken off the pairs from each vertex to that side. */
  private final double[][] pairLevels;

  private final double[] vertexLevels;
  private double estimate;
  private double largest;

  /** Without an assembly there are no duals. */
  SubmatrixRepair(SubmatrixInstance instance, @Nullable Assembly assembly, double[][] duals) {
    this.instance = instance;
    selection = instance.selection();
    this.assembly = assembly;
    this.duals = duals;
    int n = selection.vertexCount();
    pairLevels = new double[selection.sides()][n];
    vertexLevels = new double[selection.sides()];
    double[] sums = assembly == null ? new double[n + 1] : assembly.program().dualSums(duals);
    estimate = sums[0];
    for (int variable = n + 1; assembly != null && variable < sums.length; variable++) {
      estimate += Sets.size(assembly.set(variable)) > 2 ? Math.max(0, sums[variable]) : 0;
    }
    double[] totals = Arrays.copyOfRange(sums, 1, n + 1);
    for (int u = 0; u < n; u++) {
      for (int side = 0; side < selection.sides(); side++) {
        if (isCharged(u, side)) {
          totals[u] += levelPairs(u, side, sums);
        }
      }
    }
    for (int u = 0; u < n; u++) {
      totals[u] += excess(u, sums);
    }

    for (int side = 0; side < selection.sides(); side++) {
      double[] values = Arrays.copyOfRange(totals, selection.start(side), selection.end(side));
      double level = largest(values, selection.size(side));
      vertexLevels[side] = instance.isBudgeted() ? Math.max(0, level) : level;
      estimate += sumAbove(values, vertexLevels[side], selection.size(side));
    }
  }

  @Override
  public double estimate() {
    return estimate;
  }

  @Override
  public SubmatrixProof round(Run run) {
    LongDoubleHashMap[] terms = new LongDoubleHashMap[selection.sides()];
    Arrays.setAll(terms, side -> new LongDoubleHashMap());
    double[][] definite = assembly == null ? duals : separateMultipliers(assembly, terms);
    double size = Math.max(largest, Factors.largestEntry(definite));
    for (int side = 0; side < terms.length; side++) {
      terms[side].addTo(Sets.EMPTY, -vertexLevels[side]);
      for (int v = 0; v < selection.vertexCount(); v++) {
        terms[side].addTo(Sets.of(v), -pairLevels[side][v]);
      }
      size =
          Math.max(
              size, Arrays.stream(terms[side].values().toArray()).map(Math::abs).max().orElse(0));
    }
    int scale = Factors.scaleFor(Math.max(1, size));
    List<Multiplier> multipliers = new ArrayList<>();
    for (int side = 0; side < terms.length; side++) {
      for (long set : Arrays.stream(terms[side].keys().toArray()).sorted().toArray()) {
        long value = Math.round(Math.scalb(terms[side].get(set), scale));
        if (value != 0) {
          // A table may have more rows than a packed set can name, but then every set is a vertex.
          int[] members =
              assembly == null && set != Sets.EMPTY ? new int[] {(int) set - 1} : Sets.members(set);
          multipliers.add(new Multiplier(members, side, value));
        }
      }
    }
    List<Square> squares =
        assembly == null
            ? List.of()
            : Factors.round(assembly.rung(), definite, Math.scalb(1.0, scale), run);
    Strength strength = assembly == null ? Strength.SCHRIJVER : assembly.rung().strength();
    return new SubmatrixProof(new Proof(strength, scale, squares), instance.unit(), multipliers);
  }

  /** Splits each dual into a positive definite matrix and multiples of the size constraints. */
  private double[][] separateMultipliers(Assembly program, LongDoubleHashMap[] terms) {
    double[][] definite = new double[duals.length][];
    for (int b = 0; b < duals.length; b++) {
      long[] rows = program.rung().blocks().get(b);
      definite[b] = duals[b].clone();
      double[][] columns =
          NullSpace.of(program.program().blocks().get(b)).removeFrom(definite[b], 0);
      List<SizeConstraint> constraints = SizeConstraint.within(rows, selection);
      for (int k = 0; k < columns.length; k++) {
        SizeConstraint constraint = constraints.get(k);
        for (int i = 0; i < rows.length; i++) {
          terms[constraint.side()].addTo(Sets.union(rows[i], constraint.base()), 2 * columns[k][i]);
        }
      }
    }
    return definite;
  }

  /** Whether the checker charges a vertex for its pairs to a side, and they can cost anything. */
  private boolean isCharged(int u, int side) {
    if (selection.side(u) == side) {
      return assembly != null || selection.sides() == 1;
    }
    return (side == 1) == (selection.rowCount() >= selection.columnCount());
  }

  /**
   * Sets the level of the pairs from a vertex to a side, and returns what that costs the vertex.
   */
  private double levelPairs(int u, int side, double[] sums) {
    boolean within = selection.side(u) == side;
    double[] values =
        partners(u, side).mapToDouble(v -> coefficient(u, v, sums) / (within ? 2 : 1)).toArray();
    int chosen = selection.size(side) - (within ? 1 : 0);
    // A shared excess would fall on partners too, and near a solution those are the ones that
    // count.
    int rank = within && assembly != null ? 1 : Math.max(1, chosen);
    pairLevels[side][u] = instance.isBudgeted() || values.length == 0 ? 0 : largest(values, rank);

    return chosen * pairLevels[side][u];
  }

  /** A vertex's share of what its pairs have above their levels. */
  private double excess(int u, double[] sums) {
    double total = 0;
    for (int side = 0; side < selection.sides(); side++) {
      double level = pairLevels[side][u];
      double[] back = pairLevels[selection.side(u)];
      if (isCharged(u, side)) {
        double above =
            partners(u, side)
                .mapToDouble(v -> Math.max(0, coefficient(u, v, sums) - level - back[v]))
                .sum();
        total += selection.side(u) == side ? above / 2 : above;
      }
    }
    return total;
  }

  private IntStream partners(int u, int side) {
    return IntStream.range(selection.start(side), selection.end(side)).filter(v -> v != u);
  }

  private double coefficient(int u, int v, double[] sums) {
    double cell = instance.cell(Math.min(u, v), Math.max(u, v));
    largest = Math.max(largest, Math.abs(cell));
    return cell + (assembly == null ? 0 : assembly.valueOf(Sets.of(u, v), sums));
  }

  /** The rank is small beside the values, so few of them enter the sorted list of leaders. */
  private static double largest(double[] values, int rank) {
    double[] leaders = Arrays.copyOf(values, rank);
    Arrays.sort(leaders);
    for (int i = rank; i < values.length; i++) {
      if (values[i] > leaders[0]) {
        int found = Arrays.binarySearch(leaders, values[i]);
        int place = found < 0 ? -found - 2 : found;
        System.arraycopy(leaders, 1, leaders, 0, place);
        leaders[place] = values[i];
      }
    }
    return leaders[0];
  }

  private static double sumAbove(double[] values, double level, int count) {
    return count * level + Arrays.stream(values).map(value -> Math.max(0, value - level)).sum();
  }
}
