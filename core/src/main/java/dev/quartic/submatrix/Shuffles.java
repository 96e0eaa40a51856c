package dev.quartic.submatrix;

import dev.quartic.run.Run;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Copies of the cells in a random arrangement. Absent cells stay where they are. */
public final class Shuffles {
  private Shuffles() {}

  /** Shuffles each row, or each column, within itself. */
  public static Cells withinLines(Cells cells, boolean rows, SplittableRandom random, Run run) {
    float[][] lines = copy(cells.lines(rows));
    for (int i = 0; i < lines.length; i++) {
      shuffle(new float[][] {lines[i]}, false, random);
    }
    return rows ? Cells.byRow(lines, run) : Cells.byColumn(lines, run);
  }

  /** Shuffles all cells; or those above the diagonal, which are then mirrored. */
  public static Cells whole(Cells cells, boolean symmetric, SplittableRandom random, Run run) {
    float[][] rows = copy(cells.rows);
    shuffle(rows, symmetric, random);
    if (symmetric) {
      Cells.mirrorUpperHalf(rows);
    }
    return cells.isPrincipal() ? Cells.principal(rows) : Cells.byRow(rows, run);
  }

  private static void shuffle(float[][] lines, boolean aboveDiagonal, SplittableRandom random) {
    float[] pool = new float[Math.multiplyExact(lines.length, lines[0].length)];
    int count = 0;
    for (int i = 0; i < lines.length; i++) {
      for (int j = aboveDiagonal ? i + 1 : 0; j < lines[i].length; j++) {
        if (!Cells.isAbsent(lines[i][j])) {
          pool[count++] = lines[i][j];
        }
      }
    }
    for (int i = 0; i < lines.length; i++) {
      for (int j = aboveDiagonal ? i + 1 : 0; j < lines[i].length; j++) {
        if (!Cells.isAbsent(lines[i][j])) {
          int pick = random.nextInt(count);
          lines[i][j] = pool[pick];
          pool[pick] = pool[--count];
        }
      }
    }
  }

  private static float[][] copy(float[][] lines) {
    return Arrays.stream(lines).map(float[]::clone).toArray(float[][]::new);
  }
}
