package dev.quartic.relax;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.ShortArrayList;
import dev.quartic.graph.Graph;
import dev.quartic.linalg.Cholesky;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Packed;
import dev.quartic.linalg.Precision;
import dev.quartic.run.Run;
import dev.quartic.sdp.LinearBlock;
import dev.quartic.symmetry.AbelianGroup;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A principal block of the moment matrix on which an abelian group H acts, with one row A_a for
 * each orbit. It is positive semidefinite exactly when, for each character χ, the Hermitian matrix
 * B[a, b] = Σ_h χ(h)·y(A_a ∪ hA_b) is. This holds the terms of those sums.
 */
final class OrbitMatrix {
  /** Below this, a coefficient is a sum of roots of unity that cancel. */
  private static final double CANCELLED = 1e-12;

  private final long[] rows;
  private final AbelianGroup group;

  /** Where the terms of each entry start, in {@link Packed} order. */
  private final int[] starts;

  private final short[] elements;
  private final int[] variables;

  /**
   * Each term holds the number of its class until {@link #renumber} is called.
   *
   * @throws CancellationException if the run stops
   */
  OrbitMatrix(Graph graph, long[] rows, AbelianGroup group, CliqueOrbits orbits, Run run) {
    this.rows = rows;
    this.group = group;
    byte[][] joinable =
        Arrays.stream(rows).mapToObj(row -> joinable(graph, row)).toArray(byte[][]::new);
    starts = new int[Packed.length(rows.length) + 1];
    ShortArrayList shifts = new ShortArrayList();
    IntArrayList classes = new IntArrayList();
    long[] images = new long[group.size()];
    int[] found = new int[group.size()];
    for (int b = 0, entry = 0; b < rows.length; b++) {
      if (run.shouldStop()) {
        throw new CancellationException();
      }
      for (int h = 0; h < images.length; h++) {
        images[h] = CliqueOrbits.image(rows[b], group.element(h));
      }
      for (int a = b; a < rows.length; a++) {
        for (int i = 0, count = select(images, joinable[a], found); i < count; i++) {
          shifts.add((short) found[i]);
          classes.add(orbits.classOf(Sets.union(rows[a], images[found[i]])));
        }
        starts[++entry] = classes.size();
      }
    }
    elements = shifts.toArray();
    variables = classes.toArray();
  }

  long[] rows() {
    return rows;
  }

  AbelianGroup group() {
    return group;
  }

  int termCount() {
    return variables.length;
  }

  void renumber(IntUnaryOperator variableOfClass) {
    Arrays.setAll(variables, term -> variableOfClass.applyAsInt(variables[term]));
  }

  /** The rows that a character's block has: those whose stabiliser it ignores. */
  int[] rowsOf(int character) {
    return IntStream.range(0, rows.length).filter(a -> ignoresStabiliser(character, a)).toArray();
  }

  /** A component's block at y, {@link Packed}; with a quarter turn, its imaginary part negated. */
  double[] at(Component component, double[] y, int quarterTurns) {
    double[] matrix = new double[Packed.length(component.order())];
    for (int j = 0, at = 0; j < component.order(); j++) {
      for (int i = j; i < component.order(); i++) {
        int entry = entry(component, i, j);
        int turn = component.turn(i, j, quarterTurns);
        double sum = 0;
        for (int term = starts[entry]; term < starts[entry + 1]; term++) {
          sum += component.cosine(elements[term], turn) * y[variables[term]];
        }
        matrix[at++] = sum;
      }
    }
    return matrix;
  }

  /** A component's block as a function of y. */
  LinearBlock block(Component component, int variableCount) {
    LinearBlock.Builder builder = new LinearBlock.Builder();
    double[] sums = new double[variableCount];
    for (int j = 0; j < component.order(); j++) {
      for (int i = j; i < component.order(); i++) {
        int entry = entry(component, i, j);
        int turn = component.turn(i, j, 0);
        for (int term = starts[entry]; term < starts[entry + 1]; term++) {
          sums[variables[term]] += component.cosine(elements[term], turn);
        }
        for (int term = starts[entry]; term < starts[entry + 1]; term++) {
          if (Math.abs(sums[variables[term]]) > CANCELLED) {
            builder.add(variables[term], i, j, sums[variables[term]]);
          }
          sums[variables[term]] = 0;
        }
      }
    }
    return builder.build(variableCount, component.classStarts());
  }

  /**
   * Returns true only if a component's block is positive definite at y, in exact arithmetic.
   *
   * <p>An entry of t terms is off by at most E = (t + 32)·2⁻⁵²·Σ|y|, the 32 being for the cosines.
   * For any positive s, such errors lower the quadratic form by at most Σ_i x_i² Σ_j E_ij·s_i/s_j,
   * so twice that much is taken off the diagonal.
   */
  boolean provePositiveDefinite(Component component, double[] y) {
    int order = component.order();
    double[] matrix = at(component, y, 0);
    double[] roots =
        IntStream.range(0, order)
            .mapToDouble(i -> Math.sqrt(matrix[Packed.index(order, i, i)]))
            .toArray();
    double[] margins = new double[order];
    for (int j = 0; j < order; j++) {
      for (int i = j; i < order; i++) {
        double error = roundingError(entry(component, i, j), y);
        margins[i] += error * roots[i] / roots[j];
        margins[j] += error * roots[j] / roots[i];
      }
    }
    try (Arena arena = Arena.ofConfined()) {
      NativeMatrix lowered = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
      Packed.unpack(matrix, 0, lowered);
      for (int i = 0; i < order; i++) {
        lowered.set(i, i, Math.nextDown(lowered.get(i, i) - 2 * margins[i]));
      }
      return Cholesky.provePositiveDefinite(lowered, 0);
    }
  }

  private double roundingError(int entry, double[] y) {
    double size = 0;
    for (int term = starts[entry]; term < starts[entry + 1]; term++) {
      size += Math.abs(y[variables[term]]);
    }
    return (starts[entry + 1] - starts[entry] + 32) * 0x1p-52 * size;
  }

  private int entry(Component component, int i, int j) {
    int a = component.row(i);
    int b = component.row(j);
    return Packed.index(rows.length, Math.max(a, b), Math.min(a, b));
  }

  /** Every element of a row's stabiliser has a term on the diagonal. */
  private boolean ignoresStabiliser(int character, int a) {
    int entry = Packed.index(rows.length, a, a);
    for (int term = starts[entry]; term < starts[entry + 1]; term++) {
      if (CliqueOrbits.image(rows[a], group.element(elements[term])) == rows[a]
          && group.phase(character, elements[term]) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Entry v + 1 is 1 if the row and v form a clique, and entry 0 stands for no vertex. */
  private static byte[] joinable(Graph graph, long row) {
    int[] members = Sets.members(row);
    byte[] joinable = new byte[graph.vertexCount() + 1];
    Arrays.fill(joinable, (byte) 1);
    for (int member : members) {
      for (int v = 0; v < graph.vertexCount(); v++) {
        joinable[v + 1] = v == member || graph.adjacent(member, v) ? joinable[v + 1] : 0;
      }
    }
    return joinable;
  }

  /** Lists the joinable images without a branch, which would often be mispredicted. */
  private static int select(long[] images, byte[] joinable, int[] found) {
    int count = 0;
    for (int h = 0; h < images.length; h++) {
      found[count] = h;
      count += joinable[Sets.member(images[h], 0) + 1] & joinable[Sets.member(images[h], 1) + 1];
    }
    return count;
  }
}
