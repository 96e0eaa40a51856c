package dev.quartic.submatrix;

import dev.quartic.run.Run;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Local search from many starts: random ones as in LAS, the lines with the largest cells, and
 * disturbances of the best block so far. Starts come in rounds with seeds of their own, so the
 * result does not depend on the number of threads.
 */
final class Restarts {
  private static final int ROUND = 8;
  private static final int MOST_STARTS = 2000;

  /** The search ends early once independent starts have reached the best block this often. */
  private static final int CONFIRMATIONS = 8;

  /** It also ends after this much work, or this many passes over a table too large for that. */
  private static final long LEAST_WORK = 1_000_000_000;

  private static final int PASSES = 20;

  /** Once a block scores this much the table is not noise, and a quarter of that work is enough. */
  private static final double CLEAR_SCORE = 20;

  private final Cells cells;
  private final Run run;
  private final Climber[] climbers;
  private final int[] spikyRows;
  private final int[] spikyColumns;
  private @Nullable Block best;
  private int confirmations;

  private Restarts(Cells cells, Size size, @Nullable Block incumbent, Run run) {
    this.cells = cells;
    this.run = run;
    best = incumbent;
    climbers = new Climber[run.threads()];
    for (int i = 0; i < climbers.length; i++) {
      climbers[i] = Climber.of(cells, size);
    }
    spikyRows = spikiest(cells.columns);
    spikyColumns = cells.isPrincipal() ? spikyRows : spikiest(cells.rows);
  }

  /** The best block from this many starts, or for 0 from as many as seem needed. */
  static Block search(Cells cells, Size size, int starts, @Nullable Block incumbent, Run run) {
    Restarts restarts = new Restarts(cells, size, incumbent, run);
    SplittableRandom seeds = new SplittableRandom(run.seed());
    int limit = starts > 0 ? starts : MOST_STARTS;
    for (int done = 0; ; ) {
      int count = Math.min(ROUND, limit - done);
      Block best = restarts.round(done, count, seeds.nextLong());
      done += count;
      if (done == limit || run.shouldStop() || (starts == 0 && restarts.isSettled(best))) {
        return cells.block(best.rows(), best.columns());
      }
    }
  }

  private boolean isSettled(Block leader) {
    long work = 0;
    for (Climber climber : climbers) {
      work += climber.work();
    }
    long budget = Math.max(LEAST_WORK, PASSES * cells.count());
    return confirmations >= CONFIRMATIONS
        || work > (leader.score() > CLEAR_SCORE ? budget / 4 : budget);
  }

  private Block round(int first, int count, long seed) {
    @Nullable Block[] found = new Block[count];
    Cells.forEach(
        count,
        cells.count(),
        run,
        (worker, i) -> {
          if (i == 0 || !run.shouldStop()) {
            found[i] = start(climbers[worker], first + i, new SplittableRandom(seed + i));
          }
        });
    Block leader = best;
    for (int i = 0; i < count; i++) {
      Block block = found[i];
      if (block == null) {
        continue;
      }
      if (leader != null && block.hasSameCells(leader)) {
        confirmations += (first + i) % 4 < 2 ? 1 : 0;
      } else if (leader == null || block.beats(leader)) {
        leader = block;
        confirmations = 0;
      }
    }
    best = leader;
    return Objects.requireNonNull(leader);
  }

  private Block start(Climber climber, int index, SplittableRandom random) {
    int kind = index % 4;
    if (kind < 2) {
      return climber.fromRandom(kind == 1, random);
    } else if (kind == 3 && best != null) {
      return climber.fromNear(best, random);
    }
    int turn = index / 4;
    boolean isRow = cells.isPrincipal() || turn % 2 == 0;
    int[] lines = isRow ? spikyRows : spikyColumns;
    int rank = cells.isPrincipal() ? turn : turn / 2;
    return climber.fromLine(isRow, lines[rank % lines.length], random);
  }

  /** Ranks the positions along these lines by fourth powers, in which a small, high block shows. */
  private static int[] spikiest(float[][] lines) {
    float[] energy = new float[lines[0].length];
    for (float[] line : lines) {
      addSpikes(energy, line);
    }
    return Selector.ranked(energy, Math.min(energy.length, MOST_STARTS / 4));
  }

  private static void addSpikes(float[] energy, float[] line) {
    for (int i = 0; i < energy.length; i++) {
      float square = line[i] * (line[i] + Math.abs(line[i]));
      energy[i] += square * square;
    }
  }
}
