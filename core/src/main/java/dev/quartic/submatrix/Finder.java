package dev.quartic.submatrix;

import dev.quartic.run.Run;

/**
 * One way of searching, to be applied to any cells. Thread-safe.
 *
 * @param starts how many starts the local search makes; 0 leaves that to it
 */
public record Finder(Method method, Size size, int starts) {
  /** Across so short a side, random starts overlap any block that message passing could find. */
  private static final int SHORT_SIDE = 100;

  private static final long FEW_CELLS = 250_000;

  /**
   * What a search found.
   *
   * @param optimal no block of the size scores more, up to the single precision of the cells
   */
  public record Result(Block block, boolean optimal) {}

  /** The best block that the method reaches, also when the run stops early. */
  public Result find(Cells cells, Run run) {
    return switch (method) {
      case AUTO -> new Result(combined(cells, run), false);
      case LAS -> new Result(Restarts.search(cells, size, starts, null, run), false);
      case SPECTRAL -> new Result(Spectral.search(cells, size, run), false);
      case AMP -> new Result(MessagePassing.search(cells, size, run), false);
      case SOS -> new Result(Relaxed.search(cells, fixedSize(cells, run), run), false);
      case EXACT -> ExactSearch.improve(cells, size, combined(cells, run), run);
    };
  }

  /** The best local maximum from the heaviest columns; a free size tries several numbers. */
  static Block round(Cells cells, Size size, double[] columnWeights) {
    float[] weights = Sums.toFloats(columnWeights);
    Climber climber = Climber.of(cells, size);
    int length = size.isFree() ? Math.ceilDiv(weights.length, 2) : size.columns();
    Block best = climber.climb(Selector.ranked(weights, length));
    while (size.isFree() && (length /= 2) > 1) {
      Block block = climber.climb(Selector.ranked(weights, length));
      best = block.beats(best) ? block : best;
    }
    return cells.block(best.rows(), best.columns());
  }

  /** The relaxation needs a size, so a free one is taken from the local search. */
  private Size fixedSize(Cells cells, Run run) {
    if (!size.isFree()) {
      return size;
    }
    Block block = combined(cells, run);
    return new Size(block.rows().length, block.columns().length, size.principal());
  }

  private Block combined(Cells cells, Run run) {
    boolean small =
        Math.min(cells.rowCount(), cells.columnCount()) <= SHORT_SIDE && cells.count() <= FEW_CELLS;
    Block faint = small ? null : MessagePassing.search(cells, size, run);
    return Restarts.search(cells, size, starts, faint, run);
  }
}
