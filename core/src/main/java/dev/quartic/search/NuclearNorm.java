package dev.quartic.search;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.Blas;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.SymmetricEigen;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.Arrays;

/**
 * Ames and Vavasis (2011): minimise the nuclear norm of a matrix that is zero on the non-edges and
 * whose entries add up to k². The solution is the clique's block of ones if that is large enough.
 * It only scales with k, so the size is not needed. Solved by Douglas–Rachford splitting, with one
 * eigendecomposition an iteration.
 */
final class NuclearNorm {
  /** The scores, and whether more time would have improved them. */
  @SuppressWarnings("ArrayRecordComponent")
  record Solution(double[] rowSums, boolean cutShort) {}

  /** Times n³, a cautious figure for the first iteration. Later ones go by the one before. */
  private static final double FORECAST_SECONDS = 2e-10;

  private static final int MAX_ITERATIONS = 200;
  private static final double TOLERANCE = 0.01;

  private final Graph graph;
  private final int n;
  private final double[][] state;
  private final double[][] feasible;
  private final NativeMatrix vectors;
  private final NativeMatrix shrunk;

  /** How far eigenvalues shrink in an iteration: about the size of those that noise makes. */
  private final double shrink;

  private NuclearNorm(Graph graph, Arena arena) {
    this.graph = graph;
    n = graph.vertexCount();
    shrink = 3 / Math.sqrt(n);
    state = new double[n][n];
    feasible = new double[n][n];
    vectors = NativeMatrix.allocate(arena, Precision.SINGLE, n, n);
    shrunk = NativeMatrix.allocate(arena, Precision.SINGLE, n, n);
  }

  /** An eigendecomposition cannot be stopped, so none is begun that would outlast the run. */
  static Solution solve(Graph graph, Run run) {
    int n = graph.vertexCount();
    new Memory(16.0 * n * n, 16.0 * n * n).require("the nuclear-norm method on " + n + " vertices");
    double iterationSeconds = Math.pow(n, 3) * FORECAST_SECONDS;
    if (iterationSeconds > run.remainingSeconds()) {
      // The row sums of the first iterate are in proportion to the degrees, plus one.
      return new Solution(Scores.byDegree(graph), true);
    }
    Blas.useThreads(run.threads());
    try (Arena arena = Arena.ofConfined()) {
      NuclearNorm splitting = new NuclearNorm(graph, arena);
      splitting.project();
      for (int i = 0; i < MAX_ITERATIONS; i++) {
        if (run.isCancelled() || iterationSeconds > run.remainingSeconds()) {
          return new Solution(splitting.rowSums(), true);
        }
        double before = run.elapsedSeconds();
        splitting.shrinkReflection();
        double gap = splitting.step();
        splitting.project();
        if (gap <= TOLERANCE) {
          break;
        }
        iterationSeconds = run.elapsedSeconds() - before;
      }
      return new Solution(splitting.rowSums(), false);
    }
  }

  private double[] rowSums() {
    return Arrays.stream(feasible).mapToDouble(row -> Arrays.stream(row).sum()).toArray();
  }

  /** The feasible matrix nearest to the state: its allowed entries, shifted to add up to n. */
  private void project() {
    double sum = 0;
    for (int u = 0; u < n; u++) {
      sum += state[u][u];
      for (int v : graph.neighbours(u)) {
        sum += state[u][v];
      }
    }
    double shift = (n - sum) / (n + 2.0 * graph.edgeCount());
    for (int u = 0; u < n; u++) {
      feasible[u][u] = state[u][u] + shift;
      for (int v : graph.neighbours(u)) {
        feasible[u][v] = state[u][v] + shift;
      }
    }
  }

  /** Reflects the state in the feasible set, and moves each eigenvalue towards zero. */
  private void shrinkReflection() {
    double[] column = new double[n];
    for (int u = 0; u < n; u++) {
      for (int v = 0; v < n; v++) {
        column[v] = 2 * feasible[u][v] - state[u][v];
      }
      vectors.write(0, u, column, 0, n);
    }
    double[] values = SymmetricEigen.decompose(vectors);
    int negative = 0;
    int positive = 0;
    for (int i = 0; i < n; i++) {
      Blas.scaleColumn(vectors, i, Math.sqrt(Math.max(0, Math.abs(values[i]) - shrink)));
      negative += values[i] < -shrink ? 1 : 0;
      positive += values[i] > shrink ? 1 : 0;
    }
    shrunk.clear();
    Blas.gram(1, Blas.Op.PLAIN, vectors.columns(n - positive, positive), 1, shrunk);
    Blas.gram(-1, Blas.Op.PLAIN, vectors.columns(0, negative), 1, shrunk);
  }

  /** Moves the state by the difference of the two matrices, and returns its relative size. */
  private double step() {
    double[] column = new double[n];
    double difference = 0;
    double size = 0;
    for (int u = 0; u < n; u++) {
      shrunk.read(u, u, column, u, n - u);
      for (int v = u; v < n; v++) {
        double change = column[v] - feasible[u][v];
        state[u][v] += change;
        state[v][u] = state[u][v];
        difference += change * change;
        size += feasible[u][v] * feasible[u][v];
      }
    }
    return Math.sqrt(difference / size);
  }
}
