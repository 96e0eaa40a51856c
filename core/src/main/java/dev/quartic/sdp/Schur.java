package dev.quartic.sdp;

import dev.quartic.linalg.Blas;
import dev.quartic.linalg.PanelCholesky;
import dev.quartic.linalg.Precision;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.List;

/** The Newton system of an interior-point step, over every variable but the constant. */
final class Schur {
  /**
   * One way to factor. A diagonal that grows by a share keeps a nearly singular matrix definite.
   */
  private record Method(Precision precision, double shift) {}

  /** The matrix only gets worse, so a method that has failed once is not tried again. */
  private static final List<Method> METHODS =
      List.of(
          new Method(Precision.SINGLE, 1e-5),
          new Method(Precision.DOUBLE, 1e-15),
          new Method(Precision.DOUBLE, 1e-13),
          new Method(Precision.DOUBLE, 1e-11),
          new Method(Precision.DOUBLE, 1e-9));

  /** A smaller factorisation is not worth the risk of single precision. */
  private static final int SMALLEST_IN_SINGLE = 2000;

  private final Arena arena;
  private final SchurTerm.Workspace[] workspaces;
  private final PanelCholesky matrix;
  private final Run run;
  private List<SchurTerm> terms;
  private int method;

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
    matrix = new PanelCholesky(size, arena, run);
    method = size < SMALLEST_IN_SINGLE ? 1 : 0;
  }

  /** Ends the use of single precision, and returns whether it was in use. */
  boolean requireDoublePrecision() {
    boolean single = method == 0;
    method = Math.max(1, method);
    return single;
  }

  /**
   * Stops letting one row stand for its class, and returns whether any did. Rounding slowly breaks
   * the iterate's symmetry, and near the optimum the matrix is too ill-conditioned to bear that.
   */
  boolean ignoreClasses() {
    List<SchurTerm> before = terms;
    terms = terms.stream().map(term -> term.withoutClasses(arena)).toList();
    return !terms.equals(before);
  }

  /** Forms and factors the matrix, with a diagonal added. False if that fails or the run stops. */
  boolean factor(List<ScaledCone> cones, double[] diagonal) {
    Blas.useThreads(1);
    run.parallel(terms.size(), (worker, b) -> terms.get(b).update(cones.get(b)));
    for (; method < METHODS.size() && !run.shouldStop(); method++) {
      form(diagonal, METHODS.get(method));
      if (!run.shouldStop() && matrix.factor()) {
        return true;
      }
      if (ignoreClasses()) {
        return factor(cones, diagonal);
      }
    }
    return false;
  }

  /** Entry 0 of the right side is ignored, and that of the solution is zero. */
  double[] solve(double[] rightSide) {
    double[] solution = rightSide.clone();
    solution[0] = 0;
    matrix.solve(solution, 1);
    return solution;
  }

  private void form(double[] diagonal, Method how) {
    matrix.setPrecision(how.precision);
    run.parallel(
        diagonal.length - 1,
        (worker, i) -> {
          double[] column = new double[diagonal.length - 1];
          for (SchurTerm term : run.shouldStop() ? List.<SchurTerm>of() : terms) {
            term.addColumn(i + 1, column, workspaces[worker]);
          }
          column[i] = (1 + how.shift) * (column[i] + diagonal[i + 1]);
          matrix.writeColumn(i, column);
        });
  }
}
