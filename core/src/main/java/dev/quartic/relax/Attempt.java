package dev.quartic.relax;

import dev.quartic.linalg.Vectors;
import dev.quartic.run.Run;
import dev.quartic.sdp.Iterate;
import dev.quartic.sdp.MomentProgram;
import dev.quartic.sdp.Splitting;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs the solver on one rung, and feeds what it finds to the enclosure. */
final class Attempt<P> {
  /** Where a solve was left. */
  record Outcome(
      Assembly assembly,
      MomentProgram rescaled,
      Iterate iterate,
      Trend trend,
      boolean aimed,
      boolean ranOut) {
    Rung rung() {
      return assembly.rung();
    }
  }

  /** A look costs about one iteration, so looks are this far apart unless the end seems near. */
  private static final int SPACING = 10;

  /** The time of a look, with its lower bound, in iterations. */
  private static final int LOOK_COST = 4;

  private final Instance<P> instance;
  private final Enclosure<P> enclosure;
  private final Assembly assembly;
  private final Cost cost;
  private final Budget budget;
  private final Run run;
  private final Consumer<Progress> listener;
  private final Trend trend = new Trend();
  private double looseness;

  Attempt(
      Instance<P> instance,
      Enclosure<P> enclosure,
      Assembly assembly,
      Budget budget,
      Consumer<Progress> listener) {
    this.instance = instance;
    this.enclosure = enclosure;
    this.assembly = assembly;
    this.budget = budget;
    run = budget.run();
    this.listener = listener;
    cost = Cost.of(assembly.rung().orders(), run.threads());
  }

  /**
   * Iterates until the goal is met, time runs out, or the trend says to leave.
   *
   * @param feasible the source of lower bounds, if this rung is the relaxation asked for
   */
  Outcome run(Splitting solver, @Nullable FeasiblePoint feasible, Predicate<Trend> leave) {
    double began = run.elapsedSeconds();
    for (int due = SPACING; ; ) {
      solver.step();
      double iterationSeconds = (run.elapsedSeconds() - began) / solver.iterations();
      boolean ending =
          !budget.spend(cost)
              || run.isCancelled()
              || run.remainingSeconds() < reserve(iterationSeconds);
      if (ending || solver.iterations() >= due || seemsSettled(solver)) {
        Iterate iterate = look(solver, feasible, ending);
        if (ending || enclosure.verdict().isPresent() || leave.test(trend)) {
          return new Outcome(
              assembly, solver.rescaled(), iterate, trend, solver.isAiming(), ending);
        }
        if (solver.isAiming() && trend.isHeldBack(instance.best(), enclosure.target())) {
          solver.restartPrimal();
          trend.markRestart();
        }
        due = solver.iterations() + Math.max(SPACING, solver.iterations() / 10);
      }
      listener.accept(
          new Progress(
              assembly.rung().name(),
              solver.iterations(),
              enclosure.lower().doubleValue(),
              enclosure.estimate(),
              run.elapsedSeconds()));
    }
  }

  private double reserve(double iterationSeconds) {
    double slowdown = Math.clamp(iterationSeconds / cost.iterationSeconds(), 1, 4);
    return LOOK_COST * iterationSeconds
        + slowdown * Math.max(cost.certificateSeconds(), enclosure.certificateSeconds());
  }

  /** What the interval has in excess shrinks in step with the residual. */
  private boolean seemsSettled(Splitting solver) {
    return looseness > 0
        && solver.iterations() > trend.last().iteration() + 2
        && solver.residualNorm() < trend.last().residual() / looseness;
  }

  private Iterate look(Splitting solver, @Nullable FeasiblePoint feasible, boolean ending) {
    Iterate iterate = solver.iterate();
    Instance.Repair<P> repair = instance.repair(assembly, iterate.duals());
    enclosure.offer(repair, assembly.rung().name(), cost.certificateSeconds());
    instance.learn(assembly, iterate.moments());
    double primal = Vectors.dot(assembly.program().objective(), iterate.moments());
    trend.add(
        new Trend.Sample(
            solver.iterations(), repair.estimate(), primal, solver.residualNorm(), solver.mass()));
    if (feasible != null && (ending || enclosure.wouldSettle(primal, enclosure.estimate()))) {
      enclosure.raiseLower(feasible.lowerBound(iterate.moments(), solver.cones()));
    }
    double base = solver.isAiming() ? enclosure.target() : enclosure.lower().doubleValue();
    looseness = Math.max(0, (repair.estimate() - base) / (enclosure.sufficient() - base));

    return iterate;
  }
}
