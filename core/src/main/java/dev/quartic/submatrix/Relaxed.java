package dev.quartic.submatrix;

import dev.quartic.matrix.Table;
import dev.quartic.proof.Selection;
import dev.quartic.relax.Goal;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.Status;
import dev.quartic.relax.SubmatrixLadder;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Run;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Passes blocks to and from the sum-of-squares relaxation, and rounds its solution. */
public final class Relaxed {
  /** The order of the weights settles long before the value does. */
  private static final double ROUNDING_TOLERANCE = 1e-2;

  private Relaxed() {}

  /** The blocks of this size in this table. */
  public static Selection selection(Table table, Size size) {
    Selection.Kind kind = size.principal() ? Selection.Kind.PRINCIPAL : Selection.Kind.RECTANGULAR;
    return new Selection(kind, table.rowCount(), table.columnCount(), size.rows(), size.columns());
  }

  /** The block's rows, and then its columns if they are chosen separately. */
  public static int[] vertices(Block block, Selection selection) {
    IntStream columns = IntStream.of(block.columns()).map(j -> selection.rowCount() + j);
    return selection.sides() == 1
        ? block.rows()
        : IntStream.concat(IntStream.of(block.rows()), columns).toArray();
  }

  public static int[] rows(int[] vertices, Selection selection) {
    return IntStream.of(vertices).filter(v -> selection.side(v) == 0).toArray();
  }

  public static int[] columns(int[] vertices, Selection selection) {
    int first = selection.start(selection.sides() - 1);
    return IntStream.of(vertices).filter(v -> v >= first).map(v -> v - first).toArray();
  }

  /** The solver needs a block to start from; the spectral one stands if the run stops at once. */
  static Block search(Cells cells, Size size, Run run) {
    Block start = Spectral.search(cells, size, run);
    double[][] values = new double[cells.rowCount()][cells.columnCount()];
    for (int i = 0; i < values.length; i++) {
      float[] row = cells.rows[i];
      Arrays.setAll(values[i], j -> row[j]);
    }
    Table table = Table.adopt(values);
    Selection selection = selection(table, size);
    SubmatrixLadder.Result solved =
        SubmatrixLadder.enclose(
            table,
            selection,
            vertices(start, selection),
            Relaxation.AUTO,
            Goal.value(ROUNDING_TOLERANCE),
            run,
            _ -> {});
    Block best =
        cells.block(rows(solved.vertices(), selection), columns(solved.vertices(), selection));
    double[] weights = solved.vertexWeights();
    if (weights.length > 0) {
      int first = selection.start(selection.sides() - 1);
      Block rounded = Finder.round(cells, size, Arrays.copyOfRange(weights, first, weights.length));
      return rounded.beats(best) ? rounded : best;
    }
    if (solved.status() != Status.CONVERGED && !run.shouldStop()) {
      throw new InvalidInputException(
          "the table is too large for the sos method within the time limit and the memory");
    }
    return best;
  }
}
