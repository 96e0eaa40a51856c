package dev.quartic.witness;

import dev.quartic.linalg.Lanczos;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Run;
import java.util.function.UnaryOperator;

/**
 * A spectral norm, estimated from below by Lanczos's method.
 *
 * @param converged false if the run stopped first, which can leave the value far too low
 */
public record Norm(double value, boolean converged) {
  /** The norm of a matrix on n vertices that has this many columns, from its two products. */
  static Norm of(
      int n,
      int columns,
      UnaryOperator<double[]> times,
      UnaryOperator<double[]> transposed,
      Run run) {
    if (run.shouldStop()) {
      return new Norm(0, false);
    }
    double[] lastSeconds = {0};
    double[] bestSquare = {0};
    Lanczos.Operator gram =
        (x, y) -> {
          OutOfTime.check(run);
          double before = run.elapsedSeconds();
          System.arraycopy(transposed.apply(times.apply(x)), 0, y, 0, columns);
          bestSquare[0] = Math.max(bestSquare[0], Vectors.dot(x, y));
          lastSeconds[0] = run.elapsedSeconds() - before;
        };
    try {
      Lanczos.Eigenpair top =
          Lanczos.of(columns, gram)
              .seed(run.seed())
              .tolerance(tolerance(n))
              // A product that the clock cuts short would take the Lanczos basis with it.
              .stopWhen(() -> run.remainingSeconds() < 2 * lastSeconds[0])
              .largest();
      // A zero matrix has no Krylov space, and its value is below the smallest normal number.
      return new Norm(top.value() < 1e-290 ? 0 : Math.sqrt(top.value()), top.converged());
    } catch (OutOfTime stopped) {
      return new Norm(Math.sqrt(bestSquare[0]), false);
    }
  }

  /**
   * The error is about the residual squared, or the residual itself where the top singular values
   * cluster. Products grow dear with n, so this goes from 1e-10 at n = 37 to 1e-3 at n = 160.
   */
  private static double tolerance(int n) {
    return Math.clamp(Math.pow(n / 300.0, 11), 1e-10, 1e-3);
  }
}
