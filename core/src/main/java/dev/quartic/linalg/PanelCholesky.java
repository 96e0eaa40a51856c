package dev.quartic.linalg;

import dev.quartic.linalg.Blas.Op;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The Cholesky factorisation of a large matrix, of which only the lower triangle is stored, in
 * panels of columns. Beside {@link Cholesky} it takes half the memory, can be stopped, and can take
 * in rows that were eliminated elsewhere. The run's threads share the panels, so BLAS should use
 * one thread, and the arena must be shared unless the run has one thread too.
 */
public final class PanelCholesky {
  private static final int WIDTH = 256;

  /** Columns of an outside update that are formed at once, few enough to stay in the cache. */
  private static final int UPDATE_WIDTH = 48;

  private final int order;
  private final Run run;
  private final NativeMatrix[] stores;
  private final NativeMatrix[] panels;
  private final NativeMatrix[] updates;

  /** A matrix of zeros, in double precision. */
  public PanelCholesky(int order, Arena arena, Run run) {
    this.order = order;
    this.run = run;
    panels = new NativeMatrix[Math.ceilDiv(order, WIDTH)];
    updates = new NativeMatrix[run.threads()];
    run.parallel(
        panels.length,
        (worker, index) -> {
          int rows = order - index * WIDTH;
          panels[index] =
              NativeMatrix.allocate(arena, Precision.DOUBLE, rows, Math.min(WIDTH, rows));
        });
    stores = panels.clone();
    for (int worker = 0; worker < updates.length; worker++) {
      updates[worker] = NativeMatrix.allocate(arena, Precision.DOUBLE, order, UPDATE_WIDTH);
    }
  }

  /** The memory for a matrix of this order. */
  public static double bytes(long order) {
    return 4.0 * order * (order + 2 * WIDTH);
  }

  /** Uses the same storage for a matrix in this precision. The entries are lost. */
  public void setPrecision(Precision precision) {
    Arrays.setAll(panels, p -> stores[p].reshape(precision, stores[p].rows(), stores[p].columns()));
  }

  /** Sets a column from its diagonal down, from an array that is indexed by row. */
  public void writeColumn(int column, double[] entries) {
    panels[column / WIDTH].write(column % WIDTH, column % WIDTH, entries, column, order - column);
  }

  /**
   * Eliminates further rows, which meet only each other and the given rows of this matrix. Returns
   * false if their own block is not numerically positive definite.
   *
   * @param panel their columns: first their own block, and then the given rows. Overwritten
   * @param rows in increasing order
   */
  public boolean eliminate(NativeMatrix panel, int[] rows) {
    Blas.requireEqual(panel.columns() + rows.length, panel.rows());
    if (!factor(panel)) {
      return false;
    }
    run.parallel(
        Math.ceilDiv(rows.length, UPDATE_WIDTH),
        (worker, index) -> {
          int first = index * UPDATE_WIDTH;
          int height = rows.length - first;
          NativeMatrix update =
              updates[worker].reshape(Precision.DOUBLE, height, Math.min(UPDATE_WIDTH, height));
          subtractOuter(panel, panel.columns() + first, 0, update);
          double[] values = new double[height];
          double[] scratch = new double[order];
          for (int j = 0; j < update.columns(); j++) {
            update.read(0, j, values, 0, height);
            add(rows, first + j, values, first, scratch);
          }
        });
    return true;
  }

  /** Adds {@code values[i − skipped]} at (rows[i], rows[column]), from the diagonal down. */
  private void add(int[] rows, int column, double[] values, int skipped, double[] scratch) {
    int diagonal = rows[column];
    panels[diagonal / WIDTH].read(
        diagonal % WIDTH, diagonal % WIDTH, scratch, diagonal, order - diagonal);
    for (int i = column; i < rows.length; i++) {
      scratch[rows[i]] += values[i - skipped];
    }
    writeColumn(diagonal, scratch);
  }

  /** Whether the factorisation runs to its end: false at a bad pivot, or once the run must stop. */
  public boolean factor() {
    AtomicBoolean alive = new AtomicBoolean(factor(panels[0]));
    for (int done = 0; done < panels.length - 1 && alive.get(); done++) {
      int source = done;
      run.parallel(
          panels.length - 1 - source,
          (worker, index) -> {
            NativeMatrix target = panels[source + 1 + index];
            if (run.shouldStop()) {
              alive.set(false);
              return;
            }
            subtractOuter(panels[source], (index + 1) * WIDTH, 1, target);
            // The next panel is factored while the other threads are still updating.
            if (index == 0 && !factor(target)) {
              alive.set(false);
            }
          });
    }
    return alive.get();
  }

  /** Once factored, overwrites the part of b from an offset on with its product by the inverse. */
  public void solve(double[] b, int offset) {
    NativeMatrix x = updates[0].reshape(panels[0].precision(), order, 1);
    x.write(0, 0, b, offset, order);
    for (int p = 0; p < panels.length; p++) {
      substitute(p, Op.PLAIN, x);
    }
    for (int p = panels.length - 1; p >= 0; p--) {
      substitute(p, Op.TRANSPOSED, x);
    }
    x.read(0, 0, b, offset, order);
  }

  /** One panel's part in dividing x by the factor or by its transpose. */
  private void substitute(int index, Op op, NativeMatrix x) {
    NativeMatrix panel = panels[index];
    int width = panel.columns();
    NativeMatrix below = panel.view(width, 0, panel.rows() - width, width);
    NativeMatrix head = x.view(index * WIDTH, 0, width, 1);
    NativeMatrix tail = x.view(index * WIDTH + width, 0, below.rows(), 1);
    if (op == Op.TRANSPOSED) {
      Blas.multiply(-1, op, below, Op.PLAIN, tail, 1, head);
    }
    Triangular.divide(op, panel.view(0, 0, width, width), head);
    if (op == Op.PLAIN) {
      Blas.multiply(-1, op, below, Op.PLAIN, head, 1, tail);
    }
  }

  /** Overwrites the target with keep·target − L·Lᵀ, for L the source's rows from this one down. */
  private static void subtractOuter(
      NativeMatrix source, int firstRow, double keep, NativeMatrix target) {
    NativeMatrix below = source.view(firstRow, 0, target.rows(), source.columns());
    NativeMatrix across = source.view(firstRow, 0, target.columns(), source.columns());
    Blas.multiply(-1, Op.PLAIN, below, Op.TRANSPOSED, across, keep, target);
  }

  /** Factors the square at the top of a panel, and solves for the rows below it. */
  private static boolean factor(NativeMatrix panel) {
    int width = panel.columns();
    NativeMatrix top = panel.view(0, 0, width, width);
    NativeMatrix below = panel.view(width, 0, panel.rows() - width, width);
    if (!Cholesky.factor(top)) {
      return false;
    }
    OpenBlas.blas(
        panel.precision(),
        "trsm",
        'R',
        'L',
        'T',
        'N',
        below.rows(),
        width,
        1.0,
        top,
        top.stride(),
        below,
        below.stride());
    return true;
  }
}
