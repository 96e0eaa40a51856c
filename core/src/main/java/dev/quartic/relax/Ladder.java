package dev.quartic.relax;

import dev.quartic.relax.Attempt.Outcome;
import dev.quartic.relax.Planner.Step;
import dev.quartic.run.Run;
import dev.quartic.sdp.Iterate;
import dev.quartic.sdp.Splitting;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Climbs from cheap blocks to dear ones. A dual of any rung is a dual of the full program, so every
 * rung bounds it from above, and the best solution bounds it from below. The ladder first bets that
 * the two meet, and aims each rung at that value. If the bet fails it solves for the value itself.
 */
final class Ladder<P> {
  /** A solver that aims starts from this multiple of the best solutions' moments. */
  private static final double SOLUTION_MASS = 5;

  private static final double SOLUTION_MASS_IN_STARS = 1;

  /** A rung gets at least this share of the next one's expected time. */
  private static final double FAIR_TRY = 0.25;

  /** Rows that many solutions share are scaled down by this power of their number. */
  private static final double SHARED_ROW_EXPONENT = -0.2;

  /** The iterations that a rung usually needs, for weighing one against the next. */
  static final int USUAL_ITERATIONS = 130;

  private static final int MOST_ITERATIONS_AIMING = 600;
  private static final int CLUSTER_ROUNDS = 12;

  /** More clusters are tried only while a round closes this share of what is missing. */
  private static final double LEAST_GAIN = 0.1;

  /** A rung that diverges this far above the target, relatively, ends the bet. */
  private static final double FAR = 0.05;

  /** A rung is outgrown once its own uncertainty is this small beside what is still missing. */
  private static final double OUTGROWN = 0.2;

  private final Instance<P> instance;
  private final Relaxation relaxation;
  private final Enclosure<P> enclosure;
  private final Planner planner;
  private final Run run;
  private final Consumer<Progress> listener;
  private double[] vertexMoments = {};
  private boolean exhausted;
  private boolean ranOut;

  Ladder(
      Instance<P> instance,
      Relaxation relaxation,
      Enclosure<P> enclosure,
      Run run,
      Consumer<Progress> listener) {
    this.instance = instance;
    this.relaxation = relaxation;
    this.enclosure = enclosure;
    this.run = run;
    this.listener = listener;
    planner = new Planner(instance, relaxation, run);
  }

  /** The weight of each vertex in the last solution, or nothing if no rung ran. */
  double[] vertexMoments() {
    return vertexMoments;
  }

  /** Narrows the enclosure as far as the goal needs and the limits allow. */
  Status climb() {
    if (isOpen()) {
      planner.first().ifPresent(this::climbFrom);
    }
    enclosure.certify();
    if (run.isCancelled() || ranOut) {
      return enclosure.verdict().orElse(run.isCancelled() ? Status.CANCELLED : Status.TIME_LIMIT);
    }
    return enclosure.verdict().orElse(exhausted ? Status.EXHAUSTED : planner.obstacle());
  }

  private void climbFrom(Rung first) {
    Outcome base = addClusters(solveFromScratch(first), CLUSTER_ROUNDS);
    vertexMoments = vertexMoments(solveUpwards(bet(base, true), base));
  }

  private double[] vertexMoments(Outcome outcome) {
    return Arrays.copyOfRange(outcome.iterate().moments(), 1, instance.graph().vertexCount() + 1);
  }

  /** Cuts off one solution after another with clusters, while that makes real progress. */
  private Outcome addClusters(Outcome last, int rounds) {
    Optional<Rung> rung =
        rounds > 0 && isOpen() ? planner.moreClusters(vertexMoments(last)) : Optional.empty();
    if (rung.isEmpty()) {
      return last;
    }
    double missing = enclosure.estimate() - enclosure.sufficient();
    Outcome next = solve(rung.get(), last, false);
    boolean paid = enclosure.estimate() - enclosure.sufficient() < (1 - LEAST_GAIN) * missing;
    return addClusters(next, paid ? rounds - 1 : 0);
  }

  /** Aims one rung after another at the best solution's value, while there is hope. */
  private Outcome bet(Outcome last, boolean hopeful) {
    Optional<Step> step = hopeful && isOpen() ? planner.cheapest(last.rung()) : Optional.empty();
    if (step.isEmpty()) {
      return last;
    }
    Outcome next = aim(step.get().build().apply(last), step.get());
    return bet(next, !isFar(next));
  }

  /** Solves for the value. The last rung is solved first, unless it is done or can be skipped. */
  private Outcome solveUpwards(Outcome last, Outcome solved) {
    if (!isOpen()) {
      return last;
    }
    Optional<Step> step =
        planner
            .full(last.rung())
            .or(() -> last.equals(solved) ? planner.cheapest(last.rung()) : Optional.empty());
    if (step.isEmpty() && last.equals(solved) && hasConverged(last.trend())) {
      return last;
    }
    Outcome next =
        solve(step.map(chosen -> chosen.build().apply(last)).orElse(last.rung()), last, true);
    return solveUpwards(next, next);
  }

  private boolean isOpen() {
    return enclosure.verdict().isEmpty() && !ranOut && !run.shouldStop();
  }

  private boolean isFar(Outcome outcome) {
    Trend trend = outcome.trend();
    return trend.diverges()
        && trend.last().upper() > enclosure.sufficient() + FAR * Math.abs(enclosure.sufficient());
  }

  private Outcome solveFromScratch(Rung rung) {
    Assembly assembly = assembleForValue(rung);
    return solve(
        assembly,
        new Iterate(assembly.tabulate(set -> set == Sets.EMPTY ? 1 : 0), new double[0][]),
        false);
  }

  private Outcome solve(Rung rung, Outcome before, boolean patient) {
    Assembly assembly = assembleForValue(rung);
    return solve(assembly, assembly.adopt(before.assembly(), before.iterate()), patient);
  }

  /** A patient solve stays on an outgrown rung for as long as no next one is affordable. */
  private Outcome solve(Assembly assembly, Iterate start, boolean patient) {
    Rung rung = assembly.rung();
    boolean asked = rung.whole() && rung.strength() == relaxation.strength();
    FeasiblePoint feasible = asked ? instance.feasiblePoints(assembly).orElse(null) : null;
    Predicate<Trend> leave =
        trend ->
            feasible == null
                && isOutgrown(trend)
                && (!patient || hasConverged(trend) || planner.cheapest(rung).isPresent());
    try (Arena arena = Arena.ofShared()) {
      Splitting solver = Splitting.maximise(arena, assembly.program(), start, run);
      Outcome outcome = attempt(assembly).run(solver, feasible, leave);
      ranOut = outcome.ranOut();
      exhausted = asked && !ranOut;
      return outcome;
    }
  }

  private boolean isOutgrown(Trend trend) {
    return trend.uncertainty() < OUTGROWN * (trend.last().upper() - enclosure.sufficient());
  }

  private boolean hasConverged(Trend trend) {
    return enclosure.isNarrow(trend.last().upper() - trend.uncertainty(), trend.last().upper());
  }

  /** The dual starts from zero: the last rung's lies on the cone's edge, and slows this down. */
  private Outcome aim(Rung rung, Step step) {
    Solutions solutions = instance.solutions();
    Assembly assembly =
        new Assembly(
            instance,
            rung,
            row -> Math.pow(Math.max(1, solutions.containing(row)), SHARED_ROW_EXPONENT));
    double mass = rung.blocks().size() > 1 ? SOLUTION_MASS_IN_STARS : SOLUTION_MASS;
    double[] moments =
        assembly.tabulate(set -> mass * solutions.containing(set) / solutions.count());
    double target = enclosure.target();
    Predicate<Trend> leave =
        trend ->
            trend.diverges()
                || enclosure.target() != target
                || trend.last().iteration() > MOST_ITERATIONS_AIMING
                || isOvertaken(trend, rung, step);
    try (Arena arena = Arena.ofShared()) {
      Splitting solver =
          Splitting.aim(
              arena, assembly.program(), target, new Iterate(moments, new double[0][]), run);
      Outcome outcome = attempt(assembly).run(solver, null, leave);
      ranOut = outcome.ranOut();
      return outcome;
    }
  }

  /** Whether the next rung would finish sooner, once this one has had a fair try. */
  private boolean isOvertaken(Trend trend, Rung rung, Step step) {
    Optional<Step> next = planner.cheapest(rung);
    if (next.isEmpty()) {
      return false;
    }
    double budget =
        USUAL_ITERATIONS * next.get().cost().iterationSeconds() / step.cost().iterationSeconds();
    return (trend.gainsMass()
            || trend.last().iteration() > Math.max(1.5 * USUAL_ITERATIONS, FAIR_TRY * budget))
        && trend.iterationsLeft(enclosure.target(), enclosure.sufficient()) > budget;
  }

  /** A first guess at the scaling, from the weight of a vertex; the solver soon improves on it. */
  private Assembly assembleForValue(Rung rung) {
    double scale =
        Math.pow(instance.graph().vertexCount() / Math.max(1.0, instance.solutionSize()), 0.25);
    return new Assembly(instance, rung, row -> scale);
  }

  private Attempt<P> attempt(Assembly assembly) {
    return new Attempt<>(instance, enclosure, assembly, run, listener);
  }
}
