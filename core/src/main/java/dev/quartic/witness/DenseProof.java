package dev.quartic.witness;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Cholesky;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Precision;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.Arrays;

/** Proves M or N positive definite, by writing it out from its definition and factoring it. */
final class DenseProof {
  /** Covers the rounding in a family's moments, so the proof holds for their exact values too. */
  private static final double ENTRY_ERROR = 0x1p-48;

  /** A cautious figure for one core, used only to decide whether to begin. */
  private static final double FLOPS_PER_SECOND = 25e9;

  /**
   * How a vertex stands to a column: a bit for each end that it is adjacent to, or itself an end.
   */
  private static final int ADJACENT_TO_BOTH = 3;

  private static final int FIRST_END = 4;
  private static final int SECOND_END = 5;
  private static final int STANDINGS = 8;

  private DenseProof() {}

  static Memory memory(long order) {
    return Memory.offHeap(8.0 * order * order);
  }

  /** Whether the proof fits this machine and, since it cannot be interrupted, the time left. */
  static boolean fits(long order, Run run) {
    double seconds = Math.pow((double) order, 3) / 3 / (FLOPS_PER_SECOND * run.threads());
    return seconds <= run.remainingSeconds() && memory(order).fits();
  }

  /** The smallest eigenvalue that the matrix, scaled to a unit diagonal, needs for a proof. */
  static double margin(long order) {
    return 10.0 * order * ((order + 8) * 0x1p-53 + ENTRY_ERROR) + 1e-11;
  }

  /** False proves nothing. */
  static boolean isPositiveDefinite(Patterns patterns, Alpha alpha, Run run) {
    int order = patterns.order();
    int stripes = Patterns.stripes(order * (order / 50.0), run);
    // Closing a shared arena stops every thread of the process for a moment.
    try (Arena arena = stripes > 1 ? Arena.ofShared() : Arena.ofConfined()) {
      NativeMatrix matrix = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
      run.parallel(
          stripes,
          (worker, stripe) -> {
            double[] entries = new double[order];
            for (int column = stripe; column < order; column += stripes) {
              fillColumn(patterns, alpha, column, entries);
              matrix.write(column, column, entries, column, order - column);
            }
          });
      Blas.useThreads(stripes);
      return Cholesky.provePositiveDefinite(matrix, ENTRY_ERROR);
    }
  }

  /**
   * Sets a column's entries from the diagonal down. On rows that are cliques, N's entries are M's.
   */
  static void fillColumn(Patterns patterns, Alpha alpha, int column, double[] entries) {
    Graph graph = patterns.graph;
    int firstPair = 1 + graph.vertexCount();
    if (column == 0) {
      entries[0] = 1;
      Arrays.fill(entries, 1, firstPair, alpha.a1());
      Arrays.fill(entries, firstPair, entries.length, alpha.a2());
      return;
    }
    boolean isPair = column >= firstPair;
    int i = isPair ? patterns.first[column - firstPair] : column - 1;
    int j = isPair ? patterns.second[column - firstPair] : i;
    byte[] standing = new byte[graph.vertexCount()];
    for (int neighbour : graph.neighbours(i)) {
      standing[neighbour] |= 1;
    }
    for (int neighbour : graph.neighbours(j)) {
      standing[neighbour] |= 2;
    }
    standing[j] = SECOND_END;
    standing[i] = FIRST_END;
    for (int row = column; row < firstPair; row++) {
      entries[row] = row == column ? alpha.a1() : standing[row - 1] == 0 ? 0 : alpha.a2();
    }
    double[] byStandings = isPair ? pairColumn(alpha) : vertexColumn(alpha);
    for (int pair = Math.max(0, column - firstPair); pair < patterns.first.length; pair++) {
      entries[firstPair + pair] =
          byStandings[standing[patterns.first[pair]] * STANDINGS + standing[patterns.second[pair]]];
    }
  }

  private static double[] vertexColumn(Alpha alpha) {
    double[] table = new double[STANDINGS * STANDINGS];
    put(table, ADJACENT_TO_BOTH, ADJACENT_TO_BOTH, alpha.a3());
    put(table, FIRST_END, ADJACENT_TO_BOTH, alpha.a2());
    put(table, FIRST_END, 0, alpha.a2());
    return table;
  }

  private static double[] pairColumn(Alpha alpha) {
    double[] table = new double[STANDINGS * STANDINGS];
    put(table, ADJACENT_TO_BOTH, ADJACENT_TO_BOTH, alpha.a4());
    put(table, FIRST_END, ADJACENT_TO_BOTH, alpha.a3());
    put(table, FIRST_END, 2, alpha.a3());
    put(table, SECOND_END, ADJACENT_TO_BOTH, alpha.a3());
    put(table, SECOND_END, 1, alpha.a3());
    put(table, FIRST_END, SECOND_END, alpha.a2());
    return table;
  }

  private static void put(double[] table, int one, int other, double entry) {
    table[one * STANDINGS + other] = entry;
    table[other * STANDINGS + one] = entry;
  }
}
