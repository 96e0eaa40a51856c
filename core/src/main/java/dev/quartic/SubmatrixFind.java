package dev.quartic;

import dev.quartic.FoundSubmatrices.Found;
import dev.quartic.FoundSubmatrices.Status;
import dev.quartic.detect.BlockPValue;
import dev.quartic.matrix.Table;
import dev.quartic.run.Computation;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Run;
import dev.quartic.submatrix.Block;
import dev.quartic.submatrix.Finder;
import dev.quartic.submatrix.Method;
import dev.quartic.submatrix.Size;
import dev.quartic.submatrix.Standardisation;
import dev.quartic.submatrix.Standardised;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Blocks of unusually high values in a table, and whether they could be chance.
 *
 * {@snippet :
 * FoundSubmatrices found = SubmatrixFind.of(table).count(3).solve();
 * List<String> genes = found.blocks().getFirst().submatrix().rowLabels();
 * }
 *
 * <p>A symmetric table gives principal blocks, and any other table rectangular ones. Unless a size
 * is set, the significance score of Shabalin, Weigman, Perou and Nobel (2009) chooses it.
 */
public final class SubmatrixFind extends Computation<SubmatrixFind> {
  /** A block whose standardised sum is below this holds nothing but rounding. */
  private static final double FLAT = 1e-3;

  private record Judged(Block block, double log10PValue, boolean optimal) {}

  private final Table table;
  private @Nullable Size size;
  private boolean rectangular;
  private Method method = Method.AUTO;
  private Standardisation standardisation = Standardisation.AUTO;
  private int count = 1;
  private boolean low;
  private int permutations;
  private int restarts;

  private SubmatrixFind(Table table) {
    super(DEFAULT_TIME_LIMIT);
    this.table = table;
  }

  /** Prepares a search of this table. */
  public static SubmatrixFind of(Table table) {
    return new SubmatrixFind(table);
  }

  /** Principal blocks of k rows if the table is symmetric, and k × k blocks if it is not. */
  public SubmatrixFind size(int k) {
    size = Size.of(table, k);
    return this;
  }

  /** Rectangular blocks of this size. */
  public SubmatrixFind size(int rows, int columns) {
    size = Size.of(table, rows, columns);
    return this;
  }

  /** Whether to look for rectangular blocks even in a symmetric table. The default is not to. */
  public SubmatrixFind rectangular(boolean value) {
    rectangular = value;
    return this;
  }

  /** How to search. The default is {@link Method#AUTO}. */
  public SubmatrixFind method(Method value) {
    method = value;
    return this;
  }

  /** How to standardise. The default is {@link Standardisation#AUTO}. */
  public SubmatrixFind standardise(Standardisation value) {
    standardisation = value;
    return this;
  }

  /** How many blocks to find, each after removing the last one's mean. The default is 1. */
  public SubmatrixFind count(int value) {
    count = atLeast(1, value, "blocks");
    return this;
  }

  /** Whether to look for unusually low blocks instead. The default is high ones. */
  public SubmatrixFind low(boolean value) {
    low = value;
    return this;
  }

  /** Repeats the search on this many shuffled tables, for an empirical p-value. */
  public SubmatrixFind permutations(int value) {
    permutations = atLeast(0, value, "permutations");
    return this;
  }

  /** Makes exactly this many starts for each block. By default the search stops once it settles. */
  public SubmatrixFind restarts(int value) {
    restarts = atLeast(1, value, "restarts");
    return this;
  }

  /** Searches, and returns the blocks found so far also when the search is stopped early. */
  public FoundSubmatrices solve() {
    try (Run run = start()) {
      Size shape = shape();
      Finder finder = new Finder(method, shape, restarts);
      Standardised prepared = Standardised.of(table, shape, standardisation, low, run);
      BlockPValue judge = new BlockPValue(table, prepared, shape);
      List<Judged> judged = search(finder, prepared, judge, run);
      List<Double> shuffled = List.of();
      if (permutations > 0 && !judged.isEmpty() && !run.shouldStop()) {
        // The search has flattened blocks in its cells, and the shuffles need them as they were.
        Standardised whole =
            count == 1 ? prepared : Standardised.of(table, shape, standardisation, low, run);
        shuffled = new BlockPValue(table, whole, shape).shuffledScores(finder, permutations, run);
      }
      List<Found> blocks = new ArrayList<>();
      for (Judged one : judged) {
        blocks.add(describe(one, prepared, shuffled));
      }
      return new FoundSubmatrices(
          List.copyOf(blocks),
          shape.principal(),
          prepared.how(),
          rowsLeftOut(prepared),
          judge.model(),
          shuffled.size(),
          status(run));
    }
  }

  private static Status status(Run run) {
    if (run.isCancelled()) {
      return Status.CANCELLED;
    }
    return run.shouldStop() ? Status.TIME_LIMIT : Status.FINISHED;
  }

  private Size shape() {
    if (size == null) {
      return Size.free(!rectangular && table.isSymmetric());
    }
    return rectangular ? Size.of(table, size.rows(), size.columns()) : size;
  }

  private List<Judged> search(Finder finder, Standardised prepared, BlockPValue judge, Run run) {
    List<Judged> judged = new ArrayList<>();
    while (true) {
      Finder.Result result = finder.find(prepared.cells(), run);
      Block block = result.block();
      if (block.sum() < FLAT && (finder.size().isFree() || !judged.isEmpty())) {
        return judged;
      }
      judged.add(new Judged(block, judge.log10(block), result.optimal()));
      if (judged.size() == count || run.shouldStop()) {
        return judged;
      }
      prepared.cells().flatten(block);
    }
  }

  private Found describe(Judged judged, Standardised prepared, List<Double> shuffled) {
    Block block = judged.block;
    int[] rows = prepared.tableRows(block.rows());
    return new Found(
        Submatrix.of(table, rows, block.columns(), prepared.cells().isPrincipal()),
        block.score(),
        judged.log10PValue,
        shuffled.isEmpty()
            ? OptionalDouble.empty()
            : OptionalDouble.of(BlockPValue.empirical(block.score(), shuffled)),
        judged.optimal);
  }

  private List<String> rowsLeftOut(Standardised prepared) {
    List<String> labels = new ArrayList<>();
    int[] kept = prepared.rows();
    for (int row = 0, next = 0; row < table.rowCount(); row++) {
      if (next < kept.length && kept[next] == row) {
        next++;
      } else {
        labels.add(table.rowLabels().get(row));
      }
    }
    return List.copyOf(labels);
  }

  private static int atLeast(int least, int value, String things) {
    if (value < least) {
      throw new InvalidInputException(
          "the number of " + things + " must be at least " + least + ", not " + value);
    }
    return value;
  }
}
