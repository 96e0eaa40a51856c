package dev.quartic.sdp;

import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Cholesky;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Precision;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The Newton system of an interior-point step, over every variable but the constant. */
final class Schur {
  /** Near a degenerate optimum the matrix is nearly singular, so its diagonal grows by a share. */
  private static final double[] SHIFTS = {1e-15, 1e-13, 1e-11, 1e-9};

  private final Arena arena;
  private final SchurTerm.Workspace[] workspaces;
  private final NativeMatrix matrix;
  private final NativeMatrix factor;
  private final NativeMatrix vector;
  private final Run run;
  private List<SchurTerm> terms;

  Schur(BlockProgram program, Arena arena, Run run) {
    this.arena = arena;
    this.run = run;
    terms = program.blocks().stream().map(block -> new SchurTerm(block, true, arena)).toList();
    int largest = program.blocks().stream().mapToInt(LinearBlock::order).max().orElseThrow();
    workspaces = new SchurTerm.Workspace[run.threads()];
    for (int worker = 0; worker < workspaces.length; worker++) {
      workspaces[worker] = new SchurTerm.Workspace(largest, arena);
    }
    int size = program.objective().length - 1;
    matrix = NativeMatrix.allocate(arena, Precision.DOUBLE, size, size);
    factor = NativeMatrix.allocate(arena, Precision.DOUBLE, size, size);
    vector = NativeMatrix.allocate(arena, Precision.DOUBLE, size, 1);
  }

  /**
   * Stops letting one row stand for its class. Rounding slowly breaks the iterate's symmetry, and
   * near the optimum the matrix is too ill-conditioned to bear that.
   */
  void ignoreClasses() {
    terms = terms.stream().map(term -> term.withoutClasses(arena)).toList();
  }

  /** Forms and factors the matrix, with a diagonal added. False if that fails or is stopped. */
  boolean factor(List<ScaledCone> cones, double[] diagonal, BooleanSupplier stop) {
    run.parallel(terms.size(), (worker, b) -> terms.get(b).update(cones.get(b)));
    int size = matrix.rows();
    run.parallel(
        size,
        (worker, i) -> {
          double[] column = new double[size + 1];
          column[i + 1] = diagonal[i + 1];
          for (SchurTerm term : stop.getAsBoolean() ? List.<SchurTerm>of() : terms) {
            term.addColumn(i + 1, column, workspaces[worker]);
          }
          matrix.write(i, i, column, i + 1, size - i);
        });
    for (double shift : SHIFTS) {
      if (stop.getAsBoolean()) {
        break;
      }
      factor.copyFrom(matrix);
      for (int i = 0; i < size; i++) {
        factor.set(i, i, (1 + shift) * matrix.get(i, i));
      }
      Blas.useThreads(size > 1000 ? run.threads() : 1);
      boolean factored = Cholesky.factor(factor);
      Blas.useThreads(1);
      if (factored) {
        return true;
      }
    }
    return false;
  }

  /** Entry 0 of the right side is ignored, and that of the solution is zero. */
  double[] solve(double[] rightSide) {
    vector.write(0, 0, rightSide, 1, vector.rows());
    Cholesky.solve(factor, vector);
    double[] solution = new double[rightSide.length];
    vector.read(0, 0, solution, 1, vector.rows());
    return solution;
  }
}
