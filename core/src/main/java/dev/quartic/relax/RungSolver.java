package dev.quartic.relax;

import dev.quartic.proof.Strength;
import dev.quartic.relax.Attempt.Outcome;
import dev.quartic.sdp.Iterate;
import dev.quartic.sdp.MomentProgram;
import dev.quartic.sdp.Splitting;
import java.lang.foreign.Arena;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Scales a rung, chooses its starting point, and runs the first-order solver on it. */
record RungSolver<P>(
    Instance<P> instance,
    Relaxation relaxation,
    Enclosure<P> enclosure,
    Budget budget,
    Consumer<Progress> listener) {
  /** A solver that aims starts from this multiple of the best solutions' moments. */
  private static final double SOLUTION_MASS = 5;

  private static final double SOLUTION_MASS_IN_STARS = 1;

  /** Rows that many solutions share are scaled down by this power of their number. */
  private static final double SHARED_ROW_EXPONENT = -0.2;

  /** Beyond degree 2 a dual's error is dear to repair, and the primal seldom beats the solution. */
  private static final double DUAL_PRIORITY = 10;

  private static final double[][] NO_DUALS = {};

  /** Whether a rung is the whole of the relaxation that was asked for. */
  boolean isAsked(Rung rung) {
    return rung.whole() && rung.strength() == relaxation.strength();
  }

  /** Solves for the value. The rung that was asked for is never left, if it gives lower bounds. */
  Outcome solve(Rung rung, @Nullable Outcome before, Predicate<Trend> leave) {
    if (before != null && !before.aimed() && before.rung().equals(rung)) {
      return maximise(before.assembly(), before.rescaled(), before.iterate(), leave);
    }
    // A first guess from the weight of a vertex; the solver soon improves on it.
    double scale =
        Math.pow(instance.graph().vertexCount() / Math.max(1.0, instance.solutionSize()), 0.25);
    Assembly assembly = new Assembly(instance, rung, row -> scale);
    Iterate start =
        before == null
            ? new Iterate(assembly.tabulate(set -> set == Sets.EMPTY ? 1 : 0), NO_DUALS)
            : assembly.adopt(before.assembly(), before.iterate());
    return maximise(assembly, assembly.program(), start, leave);
  }

  private Outcome maximise(
      Assembly assembly, MomentProgram scaled, Iterate start, Predicate<Trend> leave) {
    Rung rung = assembly.rung();
    FeasiblePoint feasible = isAsked(rung) ? instance.feasiblePoints(assembly).orElse(null) : null;
    boolean upperOnly =
        rung.isFull() || (!isAsked(rung) && rung.strength().compareTo(Strength.STAR) >= 0);
    try (Arena arena = Arena.ofShared()) {
      Splitting solver =
          Splitting.maximise(arena, scaled, upperOnly ? DUAL_PRIORITY : 1, start, budget.run());
      return attempt(assembly).run(solver, feasible, feasible == null ? leave : trend -> false);
    }
  }

  /** The dual starts from zero: the last rung's lies on the cone's edge, and slows this down. */
  Outcome aim(Rung rung, Predicate<Trend> leave) {
    Solutions solutions = instance.solutions();
    Assembly assembly =
        new Assembly(
            instance,
            rung,
            row -> Math.pow(Math.max(1, solutions.containing(row)), SHARED_ROW_EXPONENT));
    double mass = rung.blocks().size() > 1 ? SOLUTION_MASS_IN_STARS : SOLUTION_MASS;
    Iterate start =
        new Iterate(
            assembly.tabulate(set -> mass * solutions.containing(set) / solutions.count()),
            NO_DUALS);
    try (Arena arena = Arena.ofShared()) {
      Splitting solver =
          Splitting.aim(arena, assembly.program(), enclosure.target(), start, budget.run());
      return attempt(assembly).run(solver, null, leave);
    }
  }

  private Attempt<P> attempt(Assembly assembly) {
    return new Attempt<>(instance, enclosure, assembly, budget, listener);
  }
}
