package dev.quartic.witness;

import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Run;
import dev.quartic.witness.Goal.Candidate;
import dev.quartic.witness.Subspace.Ritz;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * Drives a {@link Goal} to the boundary of the PSD cone, in the manner of Voss's nonlinear Arnoldi
 * method. The goal is met on a small subspace, and the residual of the lowest eigenvector extends
 * that subspace. Products made for one α serve every later one, so a whole search costs about as
 * many as one Lanczos run. It approaches from the infeasible side and proves nothing.
 */
final class BoundarySearch {
  private static final int MAX_STEPS = 1000;

  /** An eigenvalue this small beside the matrix's norm is rounding error. */
  private static final double NOISE = 2e-15;

  /** A residual below this share of the violation waits until cuts have dealt with the latter. */
  private static final double WORTH_A_PRODUCT = 0.3;

  /** The vertices' part of a residual waits until it is this share of the whole. */
  private static final double WORTH_A_DIRECTION = 0.2;

  private final Subspace subspace;
  private final Run run;

  private int searches;

  BoundarySearch(Patterns patterns, Run run) {
    this.run = run;

    subspace = new Subspace(patterns, run);
  }

  int products() {
    return subspace.products();
  }

  /**
   * Returns whether the goal was met, with a scaled residual below the tolerance, before the run
   * stopped, the steps ran out or its α became hopeless. Each call starts from a new random vector,
   * so a second can find an eigenvector that the first passed by.
   */
  boolean reach(Goal goal, double tolerance, Predicate<Alpha> hopeless) {
    // Idle BLAS threads spin, and would take the cores from the products.
    Blas.useThreads(1);
    try {
      subspace.clear();
      subspace.expand(subspace.random(run.seed() + searches++), run);
      for (int steps = 0; steps < MAX_STEPS && !hopeless.test(goal.candidate().alpha()); steps++) {
        if (subspace.isFull()) {
          subspace.restart(subspace.spectrum(goal.candidate()));
        }
        if (step(goal, tolerance)) {
          return true;
        }
        OutOfTime.check(run);
      }
      return false;
    } catch (OutOfTime stopped) {
      return false;
    }
  }

  /** The best approximation to the lowest eigenvector of the goal's candidate. */
  double[][] lowestVector(Goal goal) {
    return subspace.vector(subspace.spectrum(goal.candidate()).getFirst());
  }

  /** Cuts and extends once. Returns true, having changed nothing, if the goal is met. */
  private boolean step(Goal goal, double tolerance) {
    Candidate candidate = goal.candidate();
    List<Ritz> spectrum = subspace.spectrum(candidate);
    double noise = NOISE * Math.max(1, spectrum.getLast().value() - spectrum.getFirst().value());
    List<Ritz> active = spectrum.subList(0, Math.min(goal.activeEigenvalues(), spectrum.size()));
    boolean feasible = true;
    for (Ritz ritz : active) {
      if (ritz.value() < -goal.slack() - noise) {
        goal.cut(subspace.form(ritz));
        feasible = false;
      }
    }
    // Rounding can leave a cut without effect, and repeating it would not help.
    feasible |=
        goal.candidate().alpha().equals(candidate.alpha())
            && goal.candidate().shifts()[1] == candidate.shifts()[1];
    double enough = Math.max(tolerance + 100 * noise, -WORTH_A_PRODUCT * active.getFirst().value());
    return !extend(candidate, active, enough) && feasible;
  }

  /** Adds the residual of the lowest eigenpair that could still hide a negative eigenvalue. */
  private boolean extend(Candidate candidate, List<Ritz> active, double enough) {
    for (int i = 0; i < active.size(); i++) {
      double[][] residual = subspace.residual(candidate, active.get(i));
      double length = Math.hypot(Vectors.norm(residual[1]), Vectors.norm(residual[2]));

      if (length > enough && (i == 0 || length > active.get(i).value())) {
        if (Vectors.norm(residual[1]) < WORTH_A_DIRECTION * length) {
          Arrays.fill(residual[1], 0);
        }
        return subspace.expand(residual, run);
      }
    }
    return false;
  }
}
