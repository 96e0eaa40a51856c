package dev.quartic.submatrix;

import dev.quartic.run.Run;
import java.util.Arrays;

/**
 * Standardised cells in single precision, stored both by row and by column, so that every sum that
 * a search needs is an addition of whole lines, which the compiler vectorises.
 */
public final class Cells {
  /** Marks a missing cell, and the diagonal under principal blocks. It adds as zero. */
  public static final float ABSENT = -0.0f;

  static final int TILE = 32;

  /** Below this many cells, waking a second thread costs more than it saves. */
  private static final int WORTH_THREADS = 50_000;

  final float[][] rows;
  final float[][] columns;
  private final Score score;

  private Cells(float[][] rows, float[][] columns, Score score) {
    this.rows = rows;
    this.columns = columns;
    this.score = score;
  }

  /** For principal blocks of these symmetric rows, whose diagonal is absent. */
  static Cells principal(float[][] rows) {
    return new Cells(rows, rows, new Score(rows.length, rows.length, true));
  }

  static Cells byRow(float[][] rows, Run run) {
    return new Cells(rows, transpose(rows, run), new Score(rows.length, rows[0].length, false));
  }

  static Cells byColumn(float[][] columns, Run run) {
    return new Cells(
        transpose(columns, run), columns, new Score(columns[0].length, columns.length, false));
  }

  public static boolean isAbsent(float cell) {
    return Float.floatToRawIntBits(cell) == Integer.MIN_VALUE;
  }

  public int rowCount() {
    return rows.length;
  }

  public int columnCount() {
    return columns.length;
  }

  public boolean isPrincipal() {
    return score.isPrincipal();
  }

  public Score score() {
    return score;
  }

  public float get(int row, int column) {
    return rows[row][column];
  }

  /** The rows or the columns, not copied. */
  public float[][] lines(boolean byRow) {
    return byRow ? rows : columns;
  }

  long count() {
    return (long) rows.length * columns.length;
  }

  /** The block on these rows and columns, in any order, with its sum in double precision. */
  public Block block(int[] chosenRows, int[] chosenColumns) {
    double sum = 0;
    for (int i : chosenRows) {
      float[] row = rows[i];
      for (int j : chosenColumns) {
        sum += row[j];
      }
    }
    return block(chosenRows, chosenColumns, isPrincipal() ? sum / 2 : sum);
  }

  Block block(int[] chosenRows, int[] chosenColumns, double sum) {
    return new Block(
        sorted(chosenRows),
        sorted(chosenColumns),
        sum,
        score.of(chosenRows.length, chosenColumns.length, sum),
        score.merit(chosenRows.length, chosenColumns.length, sum));
  }

  /** Subtracts the block's mean from its cells, so that the next search finds something else. */
  public void flatten(Block block) {
    long present = 0;
    for (int i : block.rows()) {
      for (int j : block.columns()) {
        present += isAbsent(rows[i][j]) ? 0 : 1;
      }
    }
    float mean = (float) ((isPrincipal() ? 2 : 1) * block.sum() / (double) present);
    for (int i : block.rows()) {
      for (int j : block.columns()) {
        if (!isAbsent(rows[i][j])) {
          rows[i][j] -= mean;
          if (!isPrincipal()) {
            columns[j][i] = rows[i][j];
          }
        }
      }
    }
  }

  /** Runs the tasks on the run's threads if they cover enough cells, and else on this one. */
  static void forEach(int tasks, long cellCount, Run run, Run.Task task) {
    if (cellCount >= WORTH_THREADS) {
      run.parallel(tasks, task);
    } else {
      for (int index = 0; index < tasks; index++) {
        task.run(0, index);
      }
    }
  }

  /** Overwrites each cell below the diagonal of a square with its mirror image. */
  static void mirrorUpperHalf(float[][] rows) {
    for (int from = 0; from < rows.length; from += TILE) {
      for (int i = from + 1; i < rows.length; i++) {
        gather(rows, i, from, Math.min(from + TILE, i), rows[i]);
      }
    }
  }

  private static int[] sorted(int[] indices) {
    int[] copy = indices.clone();
    Arrays.sort(copy);
    return copy;
  }

  private static float[][] transpose(float[][] lines, Run run) {
    float[][] crossed = new float[lines[0].length][];
    forEach(
        Math.ceilDiv(crossed.length, TILE),
        (long) lines.length * crossed.length,
        run,
        (_, tile) -> transposeTile(lines, crossed, tile * TILE));
    return crossed;
  }

  private static void transposeTile(float[][] lines, float[][] crossed, int first) {
    int end = Math.min(first + TILE, crossed.length);
    for (int j = first; j < end; j++) {
      crossed[j] = new float[lines.length];
    }
    for (int from = 0; from < lines.length; from += 4 * TILE) {
      int to = Math.min(from + 4 * TILE, lines.length);
      for (int j = first; j < end; j++) {
        gather(lines, j, from, to, crossed[j]);
      }
    }
  }

  private static void gather(float[][] lines, int position, int from, int to, float[] target) {
    for (int i = from; i < to; i++) {
      target[i] = lines[i][position];
    }
  }
}
