package dev.quartic.detect;

import dev.quartic.matrix.Table;
import dev.quartic.run.Run;
import dev.quartic.submatrix.Block;
import dev.quartic.submatrix.Cells;
import dev.quartic.submatrix.Finder;
import dev.quartic.submatrix.Method;
import dev.quartic.submatrix.Score;
import dev.quartic.submatrix.Shuffles;
import dev.quartic.submatrix.Size;
import dev.quartic.submatrix.Standardised;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/** Whether a block could be chance, however it was found. Internal. */
public final class BlockPValue {
  /** Shuffled copies of a larger table are searched one at a time, to hold only one. */
  private static final long MOST_CELLS_PER_THREAD = 1_000_000;

  /** By this much a correlation may miss 1, as in single precision. */
  private static final double ROUNDING = 1e-6;

  private final Standardised table;
  private final Size size;
  private final boolean symmetric;
  private final TableNull model;

  /** For blocks of this size in the table, which was standardised as given. */
  public BlockPValue(Table raw, Standardised table, Size size) {
    this.table = table;
    this.size = size;
    symmetric = size.principal() || raw.isSymmetric();
    model =
        switch (table.how()) {
          case NONE -> TableNull.GAUSSIAN;
          case ROWS -> TableNull.ROWS_SHUFFLED;
          case GLOBAL ->
              size.principal() && holdsCorrelations(raw)
                  ? TableNull.UNCORRELATED
                  : TableNull.CELLS_SHUFFLED;
          default -> TableNull.COLUMNS_SHUFFLED;
        };
  }

  public TableNull model() {
    return model;
  }

  /**
   * The base-10 logarithm of a union bound over every block of this one's size. If the score chose
   * the size, size k takes the share 1/(k(k+1)) of the error on each side, and the shares sum to 1.
   */
  public double log10(Block block) {
    int k = block.rows().length;
    int l = block.columns().length;
    double log = table.cells().score().logBlockCount(k, l);
    if (size.isFree()) {
      log += size.principal() ? Math.log(k * (k - 1.0)) : Math.log(k * (k + 1.0) * l * (l + 1.0));
    }
    // A rectangle of a symmetric table may hold each cell twice, which halves the exponent.
    log += logTail(block) / (symmetric && !size.principal() ? 2 : 1);
    return Math.min(0, log / Math.log(10));
  }

  /** The best scores that the finder reaches on shuffled tables, as many as the run allows. */
  public List<Double> shuffledScores(Finder finder, int count, Run run) {
    Cells cells = table.cells();
    boolean oneAtATime =
        finder.method() == Method.SOS
            || (long) cells.rowCount() * cells.columnCount() > MOST_CELLS_PER_THREAD;
    List<Double> scores = Collections.synchronizedList(new ArrayList<>());
    int workers = oneAtATime ? 1 : run.threads();
    long firstSeed = new SplittableRandom(run.seed()).split().nextLong();
    run.parallel(
        workers,
        (_, first) -> {
          int threads = oneAtATime ? run.threads() : 1;
          try (Run own = Run.start(threads, run.seed(), Duration.ZERO, run::shouldStop)) {
            for (long i = first; i < count && !run.shouldStop(); i += workers) {
              Cells shuffled = shuffle(new SplittableRandom(firstSeed + i), own);
              double score = finder.find(shuffled, own).block().score();
              // A search that was cut short would flatter the real table.
              if (!run.shouldStop()) {
                scores.add(score);
              }
            }
          }
        });
    return List.copyOf(scores);
  }

  /** The share of tables that score as much, counting the real one among them. */
  public static double empirical(double score, List<Double> shuffledScores) {
    double tie = 1e-6 * (1 + Math.abs(score));
    long asHigh = shuffledScores.stream().filter(other -> other >= score - tie).count();
    return (asHigh + 1.0) / (shuffledScores.size() + 1);
  }

  private Cells shuffle(SplittableRandom random, Run run) {
    return switch (model) {
      case COLUMNS_SHUFFLED -> Shuffles.withinLines(table.cells(), false, random, run);
      case ROWS_SHUFFLED -> Shuffles.withinLines(table.cells(), true, random, run);
      default -> Shuffles.whole(table.cells(), symmetric, random, run);
    };
  }

  /** The logarithm of a bound on the chance that a random block of this size is as high. */
  private double logTail(Block block) {
    double cellCount =
        new Size(block.rows().length, block.columns().length, size.principal()).cellCount();
    if (model == TableNull.GAUSSIAN) {
      return Score.logNormalTail(block.sum() / Math.sqrt(cellCount));
    }
    double shuffled = ShuffleBound.logTail(table.cells(), block, cellCount, model);
    return model == TableNull.UNCORRELATED ? Math.max(shuffled, correlationTail(block)) : shuffled;
  }

  /**
   * Sample correlations are not independent: a few unrelated variables agree by chance far more
   * often than shuffled cells do. They are inner products of random unit vectors in d dimensions,
   * with variance 1/d, and the squared length of a sum of k such vectors obeys the Chernoff bound
   * of k·χ²(d)/d. The table's own variance stands in for 1/d.
   */
  private double correlationTail(Block block) {
    double excess = Math.max(0, 2 * block.sum() * table.spread() / block.rows().length);
    return -(excess - Math.log1p(excess)) / (2 * table.spread() * table.spread());
  }

  /** Whether a symmetric table could hold correlations: none beyond ±1, and 1 on the diagonal. */
  private static boolean holdsCorrelations(Table table) {
    for (int i = 0; i < table.rowCount(); i++) {
      if (Math.abs(table.get(i, i) - 1) > ROUNDING) {
        return false;
      }
      for (int j = 0; j < i; j++) {
        if (Math.abs(table.get(i, j)) > 1 + ROUNDING) {
          return false;
        }
      }
    }
    return true;
  }
}
