package dev.quartic.witness;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.Blas;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.PanelCholesky;
import dev.quartic.linalg.Precision;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Proves M or N positive definite, by writing it out from its definition and factoring it less a
 * margin for rounding, on the argument of {@link
 * dev.quartic.linalg.Cholesky#provePositiveDefinite}.
 *
 * <p>In M, the rows that hold a vertex meet only the cliques in its neighbourhood. So those of a
 * stable set are eliminated first, one small panel each, and the dense part is smaller by them.
 */
final class DenseProof {
  /** Covers the rounding in a family's moments, so the proof holds for their exact values too. */
  private static final double ENTRY_ERROR = 0x1p-48;

  /** A cautious figure for one core, used only to decide whether to begin. */
  private static final double FLOPS_PER_SECOND = 30e9;

  private final Graph graph;
  private final int absent;
  private final Entries entries;
  private final Run run;

  /** The stable set, with a place for the absent vertex. */
  private final boolean[] eliminated;

  /** The rows of the dense part, as {@link Entries} takes them. */
  private final int[] first;

  private final int[] second;

  private DenseProof(Patterns patterns, Entries entries, Run run) {
    this.entries = entries;
    this.run = run;
    graph = patterns.graph;
    absent = graph.vertexCount();
    eliminated =
        patterns instanceof EdgePatterns
            ? Arrays.copyOf(StableSets.heavy(graph), absent + 1)
            : new boolean[absent + 1];
    int[] firsts = new int[patterns.order()];
    int[] seconds = new int[patterns.order()];
    int kept = 0;
    for (int size = 0; size <= 2; size++) {
      for (int index = 0; index < patterns.rowCount(size); index++) {
        int[] row = patterns.row(size, index);
        firsts[kept] = size > 0 ? row[0] : absent;
        seconds[kept] = size > 1 ? row[1] : absent;
        kept += eliminated[firsts[kept]] || eliminated[seconds[kept]] ? 0 : 1;
      }
    }
    first = Arrays.copyOf(firsts, kept);
    second = Arrays.copyOf(seconds, kept);
  }

  static Memory memory(long order) {
    return Memory.offHeap(PanelCholesky.bytes(order));
  }

  /** Whether the proof fits this machine and, by a rough forecast, the time left. */
  static boolean fits(long order, Run run) {
    double seconds = Math.pow((double) order, 3) / 3 / (FLOPS_PER_SECOND * run.threads());
    return seconds <= run.remainingSeconds() && memory(order).fits();
  }

  /** The smallest eigenvalue that the matrix, scaled to a unit diagonal, needs for a proof. */
  static double margin(long order) {
    return 2 * shift(order) + 1e-11;
  }

  /** Twice the bound on the factorisation's backward error, when no diagonal entry reaches 4. */
  private static double shift(long order) {
    return 2 * (4.0 * order) * ((order + 8) * 0x1p-53 + ENTRY_ERROR);
  }

  /** False proves nothing, and is also the answer once the run must stop. */
  static boolean isPositiveDefinite(Patterns patterns, Alpha alpha, Run run) {
    double[] scales = {1, 1, 1};
    for (int size = 1; size <= 2 && patterns.rowCount(size) > 0; size++) {
      if (!(alpha.of(size) >= Double.MIN_NORMAL)) {
        return false;
      }
      // A power of two is exact, and brings the diagonal into [1, 4).
      scales[size] = Math.scalb(1.0, -(Math.getExponent(alpha.of(size)) >> 1));
    }
    Blas.useThreads(1);
    Entries entries = new Entries(patterns.graph, alpha, scales, shift(patterns.order()));
    return new DenseProof(patterns, entries, run).factor();
  }

  private boolean factor() {
    // Closing a shared arena stops every thread of the process for a moment.
    try (Arena arena = run.threads() > 1 ? Arena.ofShared() : Arena.ofConfined()) {
      PanelCholesky matrix = new PanelCholesky(first.length, arena, run);
      double[][] columns = new double[run.threads()][first.length];
      run.parallel(
          first.length,
          (worker, column) -> {
            if (!run.shouldStop()) {
              entries.fillColumn(first, second, column, columns[worker]);
              matrix.writeColumn(column, columns[worker]);
            }
          });
      for (int vertex = 0; vertex < absent; vertex++) {
        if (eliminated[vertex] && (run.shouldStop() || !eliminate(vertex, matrix))) {
          return false;
        }
      }
      return !run.shouldStop() && matrix.factor();
    }
  }

  private boolean eliminate(int vertex, PanelCholesky matrix) {
    int[] neighbours = graph.neighbours(vertex);
    boolean[] near = new boolean[absent + 1];
    near[absent] = true;
    for (int neighbour : neighbours) {
      near[neighbour] = true;
    }
    int[] met =
        IntStream.range(0, first.length)
            .filter(row -> near[first[row]] && near[second[row]])
            .toArray();
    int width = neighbours.length + 1;
    int[] firsts = new int[width + met.length];
    int[] seconds = Arrays.copyOf(neighbours, firsts.length);
    Arrays.fill(firsts, vertex);
    seconds[width - 1] = absent;
    for (int i = 0; i < met.length; i++) {
      firsts[width + i] = first[met[i]];
      seconds[width + i] = second[met[i]];
    }
    // The panel's address is all that other threads use of it, and they finish before it is freed.
    try (Arena arena = Arena.ofConfined()) {
      NativeMatrix panel = NativeMatrix.allocate(arena, Precision.DOUBLE, firsts.length, width);
      double[] column = new double[firsts.length];
      for (int j = 0; j < width; j++) {
        entries.fillColumn(firsts, seconds, j, column);
        panel.write(j, j, column, j, firsts.length - j);
      }
      return matrix.eliminate(panel, met);
    }
  }
}
