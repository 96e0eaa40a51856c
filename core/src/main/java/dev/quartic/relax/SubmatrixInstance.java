package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.matrix.Table;
import dev.quartic.proof.RejectedException;
import dev.quartic.proof.Selection;
import dev.quartic.proof.SubmatrixChecker;
import dev.quartic.proof.SubmatrixProof;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Run;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The largest-sum block of a table: maximise Σ w_uv y_uv over a complete graph, at a fixed size.
 * Values are in a unit near the cells' spread, so that the solver sees every table alike.
 */
final class SubmatrixInstance implements Instance<SubmatrixProof> {
  private final Table table;
  private final Selection selection;
  private final int unit;
  private final double mean;
  private int[] block;
  private double best;
  private @Nullable Graph graph;

  SubmatrixInstance(Table table, Selection selection, int[] block) {
    this.table = table;
    this.selection = selection;
    double largest = 0;
    for (int u = 0; u < selection.rowCount(); u++) {
      for (int v = firstPartner(u); v < selection.vertexCount(); v++) {
        largest = Math.max(largest, Math.abs(selection.weight(table, u, v)));
      }
    }
    if (!Double.isFinite(largest)) {
      throw new InvalidInputException("the table has an infinite cell");
    }
    int magnitude = largest == 0 ? 0 : Math.getExponent(largest);
    double sum = 0;
    double squares = 0;
    double count = Double.MIN_NORMAL;
    for (int u = 0; u < selection.rowCount(); u++) {
      for (int v = firstPartner(u); v < selection.vertexCount(); v++, count++) {
        double value = Math.scalb(selection.weight(table, u, v), -magnitude);
        sum += value;
        squares += value * value;
      }
    }
    // Without a fixed size, a constant added to every cell would change which block is best.
    double centre = isBudgeted() ? 0 : sum / count;
    double spread = Math.sqrt(Math.max(1e-8, squares / count - centre * centre));
    unit = magnitude + Math.getExponent(spread * Math.sqrt(2));
    mean = Math.scalb(centre, magnitude - unit);
    this.block = IntStream.of(block).sorted().toArray();
    best = value(this.block);
  }

  Selection selection() {
    return selection;
  }

  /** The exponent of the unit. */
  int unit() {
    return unit;
  }

  /** The size of the unit, exactly. */
  BigDecimal unitSize() {
    return unit >= 0 ? BigDecimal.TWO.pow(unit) : new BigDecimal("0.5").pow(-unit);
  }

  int[] block() {
    return block.clone();
  }

  /** What a pair u &lt; v adds to a block's sum. */
  double cell(int u, int v) {
    return Math.scalb(selection.weight(table, u, v), -unit);
  }

  boolean isBudgeted() {
    return selection.kind() == Selection.Kind.BUDGETED;
  }

  @Override
  public Graph graph() {
    if (graph == null) {
      graph = Graph.of(selection.vertexCount(), (u, v) -> true);
    }
    return graph;
  }

  /** Every block has as many cells, so the mean moves to the constant term. */
  @Override
  public double weight(long set) {
    if (set == Sets.EMPTY) {
      double k = selection.rows();
      return mean * (selection.sides() == 2 ? k * selection.columns() : k * (k - 1) / 2);
    }
    int u = Sets.member(set, 1);
    int v = Sets.member(set, 0);
    return Sets.size(set) == 2 && u < selection.rowCount() && v >= firstPartner(u)
        ? cell(u, v) - mean
        : 0;
  }

  @Override
  public double[][] nullVectors(long[] rows) {
    return SizeConstraint.within(rows, selection).stream()
        .map(SizeConstraint::vector)
        .toArray(double[][]::new);
  }

  @Override
  public double[] budget() {
    return IntStream.range(0, isBudgeted() ? 1 + selection.vertexCount() : 0)
        .mapToDouble(v -> v == 0 ? -selection.rows() : 1)
        .toArray();
  }

  /** Such a block loses the size constraint times each vertex, which is the stars' strength. */
  @Override
  public boolean pairsNeedStars() {
    return !isBudgeted();
  }

  @Override
  public int solutionSize() {
    return block.length;
  }

  @Override
  public double best() {
    return best;
  }

  @Override
  public Solutions solutions() {
    return new Solutions(selection.vertexCount(), List.of(block));
  }

  /** Tries the vertices with the largest moments. */
  @Override
  public void learn(Assembly assembly, double[] moments) {
    int[] rounded =
        IntStream.range(0, selection.sides())
            .flatMap(side ->
                IntStream.range(selection.start(side), selection.end(side))
                    .boxed()
                    .sorted(Comparator.comparingDouble(v -> -moments[v + 1]))
                    .limit(selection.size(side))
                    .mapToInt(v -> v))
            .sorted()
            .toArray();
    if (!Arrays.equals(rounded, block) && value(rounded) > best) {
      block = rounded;
      best = value(rounded);
    }
  }

  @Override
  public Repair<SubmatrixProof> repair(Assembly assembly, double[][] duals) {
    return new SubmatrixRepair(this, assembly, duals);
  }

  @Override
  public BigDecimal check(SubmatrixProof proof, Run run) throws RejectedException {
    return SubmatrixChecker.bound(table, selection, proof, run)
        .divide(unitSize(), new MathContext(40, RoundingMode.CEILING));
  }

  /** The first vertex after a row that shares a cell with it. */
  private int firstPartner(int row) {
    return selection.sides() == 1 ? row + 1 : selection.start(1);
  }

  /** Rounded down. Under a budget, a set larger than k is taken with probability k / size. */
  private double value(int[] vertices) {
    double sum = 0;
    double magnitude = 0;
    double terms = 0;
    for (int i = 0; i < vertices.length && vertices[i] < selection.rowCount(); i++) {
      for (int j = i + 1; j < vertices.length; j++, terms++) {
        sum += cell(vertices[i], vertices[j]);
        magnitude += Math.abs(cell(vertices[i], vertices[j]));
      }
    }
    double safe = sum - (terms + 4) * 0x1p-52 * magnitude;
    return isBudgeted() ? safe * Math.min(1, selection.rows() / (double) vertices.length) : safe;
  }
}
