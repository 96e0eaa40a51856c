package dev.quartic.submatrix;

import dev.quartic.run.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Approximate message passing, which finds blocks too faint for the leading singular vector. Each
 * line holds its probability of lying in the block, and a step is one pass over the cells. Neither
 * the block's mean nor, perhaps, its size is known, so a few guesses are tried, each with a mean
 * near the faintest that the method can find at that size: a stronger block is found all the same.
 */
final class MessagePassing {
  private static final int MOST_STEPS = 40;

  /** On a table of more cells than this, fewer guesses get fewer steps. */
  private static final long LARGE = 2_000_000;

  private static final int MOST_STEPS_IF_LARGE = 12;

  /** Guessed sides, as powers of the table's sides. The first four serve large tables. */
  private static final double[][] POWERS = {
    {0.5, 0.5}, {0.35, 0.7}, {0.7, 0.35}, {0.7, 0.7}, {0.35, 0.35}
  };

  /** Guessed means, as shares of the mean at which the singular vector starts to see a block. */
  private static final double[] STRENGTHS = {0.8, 0.6, 1.1};

  private record Guess(int rows, int columns, double strength) {}

  private MessagePassing() {}

  static Block search(Cells cells, Size size, Run run) {
    List<Guess> guesses = guesses(cells, size);
    @Nullable Block[] found = new Block[guesses.size()];
    Cells.forEach(
        found.length,
        cells.count(),
        run,
        (_, i) -> {
          Guess guess = guesses.get(i);
          float[] beliefs = Sums.toFloats(columnBeliefs(cells, guess, run));
          found[i] = Climber.of(cells, size).climb(Selector.ranked(beliefs, guess.columns));
        });
    Block best = Objects.requireNonNull(found[0]);
    for (Block block : found) {
      best = Objects.requireNonNull(block).beats(best) ? block : best;
    }
    return cells.block(best.rows(), best.columns());
  }

  private static List<Guess> guesses(Cells cells, Size size) {
    List<Guess> guesses = new ArrayList<>();
    if (!size.isFree()) {
      for (double strength : STRENGTHS) {
        guesses.add(new Guess(size.rows(), size.columns(), strength));
      }
      return guesses;
    }
    for (double[] powers : POWERS) {
      if (!cells.isPrincipal() || powers[0] == powers[1]) {
        guesses.add(
            new Guess(
                (int) Math.pow(cells.rowCount(), powers[0]),
                (int) Math.pow(cells.columnCount(), powers[1]),
                STRENGTHS[0]));
      }
    }
    return cells.count() > LARGE ? guesses.subList(0, Math.min(4, guesses.size())) : guesses;
  }

  /** Rows and columns take turns; for a principal block both are the same sequence of beliefs. */
  private static double[] columnBeliefs(Cells cells, Guess guess, Run run) {
    double mean =
        guess.strength
            * Math.sqrt(Math.sqrt((double) cells.count()) / ((double) guess.rows * guess.columns));
    double[] rows = new double[cells.rowCount()];
    double[] columns = new double[cells.columnCount()];
    Arrays.fill(columns, (double) guess.columns / columns.length);
    int steps = cells.count() > LARGE && !cells.isPrincipal() ? MOST_STEPS_IF_LARGE : MOST_STEPS;
    for (int step = 0; step < steps && !run.shouldStop(); step += 2) {
      update(rows, guess.rows, cells.columns, columns, mean);
      if (update(columns, guess.columns, cells.rows, rows, mean) < 0.01 * guess.columns) {
        break;
      }
    }
    return columns;
  }

  /** Updates one side's beliefs from the other's, and returns how far they moved in all. */
  private static double update(
      double[] beliefs, int expected, float[][] crossing, double[] others, double mean) {
    float[] field = new float[beliefs.length];
    Sums.combine(crossing, others, 0.01 / others.length, field);
    double doubt = 0;
    for (double belief : others) {
      doubt += belief * (1 - belief);
    }
    // Onsager's term takes out of each field the echo of that line's own last belief.
    double[] odds = new double[beliefs.length];
    double highest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < odds.length; i++) {
      odds[i] = mean * (field[i] - mean * doubt * beliefs[i]);
      highest = Math.max(highest, odds[i]);
    }
    for (int i = 0; i < odds.length; i++) {
      odds[i] = Math.exp(Math.max(odds[i] - highest, -200));
    }
    double prior = priorOdds(odds, expected);
    double moved = 0;
    for (int i = 0; i < odds.length; i++) {
      double belief = prior * odds[i] / (1 + prior * odds[i]);
      moved += Math.abs(belief - beliefs[i]);
      beliefs[i] = belief;
    }
    return moved;
  }

  /** The factor on the odds that makes the beliefs add up to the size, by Newton's method. */
  private static double priorOdds(double[] odds, int expected) {
    double prior = 0;
    for (int step = 0; step < 60; step++) {
      double total = 0;
      double slope = 0;
      for (double x : odds) {
        double against = 1 / (1 + prior * x);
        total += 1 - against;
        slope += x * against * against;
      }
      if (total > 0.98 * expected) {
        break;
      }
      prior += (expected - total) / slope;
    }
    return prior;
  }
}
