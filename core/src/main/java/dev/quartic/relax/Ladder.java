package dev.quartic.relax;

import dev.quartic.relax.Attempt.Outcome;
import dev.quartic.relax.Planner.Step;
import dev.quartic.run.Run;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Climbs from cheap blocks to dear ones. A dual of any rung is a dual of the full program, so every
 * rung bounds it from above, and the best solution bounds it from below. The ladder first bets that
 * the two meet, and aims each rung at that value. If the bet fails it solves for the value itself.
 */
final class Ladder<P> {

  /** A rung gets at least this share of the next one's expected time. */
  private static final double FAIR_TRY = 0.25;

  /** The iterations that a rung usually needs, for weighing one against the next. */
  static final int USUAL_ITERATIONS = 130;

  private static final int MOST_ITERATIONS_AIMING = 600;
  private static final int CLUSTER_ROUNDS = 12;

  /** More clusters are tried only while a round closes this share of what is missing. */
  private static final double LEAST_GAIN = 0.1;

  /** A rung that diverges this far above the target, relatively, ends the bet. */
  private static final double FAR = 0.05;

  /** A rung is outgrown once its own uncertainty is this small beside what is still missing. */
  private static final double OUTGROWN = 0.3;

  private static final double POLISHED = 0.002;

  /** A rung is risky if it usually takes this share of the time left. Polishing gets as much. */
  private static final double RISKY_SHARE = 0.3;

  private final int vertexCount;
  private final RungSolver<P> solver;
  private final Enclosure<P> enclosure;
  private final Planner planner;
  private final Budget budget;
  private final Run run;

  private double[] vertexMoments = {};
  private @Nullable Outcome solved;
  private boolean exhausted;
  private boolean ranOut;

  Ladder(
      Instance<P> instance,
      Relaxation relaxation,
      Enclosure<P> enclosure,
      Budget budget,
      Consumer<Progress> listener) {
    vertexCount = instance.graph().vertexCount();
    solver = new RungSolver<>(instance, relaxation, enclosure, budget, listener);
    this.enclosure = enclosure;
    this.budget = budget;
    run = budget.run();

    planner = new Planner(instance, relaxation, budget);
  }

  /** The weight of each vertex in the last solution, or nothing if no rung ran. */
  double[] vertexMoments() {
    return vertexMoments;
  }

  /** Narrows the enclosure as far as the goal needs and the limits allow. */
  Status climb() {
    Optional<Outcome> last = solveBase().map(base -> solveUpwards(bet(base)));
    last.ifPresent(outcome -> vertexMoments = vertexMoments(outcome));
    enclosure.certify();
    return enclosure.verdict().orElseGet(() -> obstacle(last.map(Outcome::rung)));
  }

  /** Climbs only while the best solution's value may be the relaxation's, or the goal is easier. */
  void betOnly() {
    solveBase().ifPresent(this::bet);
  }

  private Status obstacle(Optional<Rung> last) {
    if (run.isCancelled()) {
      return Status.CANCELLED;
    }
    if (ranOut || run.shouldStop()) {
      return Status.TIME_LIMIT;
    }
    if (exhausted) {
      return Status.EXHAUSTED;
    }
    return planner.lacksOnlyTime(last) ? Status.TIME_LIMIT : Status.MEMORY_LIMIT;
  }

  private Optional<Outcome> solveBase() {
    return isOpen()
        ? planner
            .first()
            .map(first -> addClusters(solve(first, null, this::isOutgrown), CLUSTER_ROUNDS))
        : Optional.empty();
  }

  private double[] vertexMoments(Outcome outcome) {
    return Arrays.copyOfRange(outcome.iterate().moments(), 1, vertexCount + 1);
  }

  /** Cuts off one solution after another with clusters, while that makes real progress. */
  private Outcome addClusters(Outcome last, int rounds) {
    Optional<Rung> rung =
        rounds > 0 && isOpen() ? planner.moreClusters(vertexMoments(last)) : Optional.empty();
    if (rung.isEmpty()) {
      return last;
    }
    double missing = enclosure.estimate() - enclosure.sufficient();
    Outcome next = solve(rung.get(), last, this::isOutgrown);
    boolean paid = enclosure.estimate() - enclosure.sufficient() < (1 - LEAST_GAIN) * missing;
    return addClusters(next, paid ? rounds - 1 : 0);
  }

  /** Aims one rung after another at the best solution's value, while there is hope. */
  private Outcome bet(Outcome last) {
    Optional<Step> step = next(last, () -> planner.cheapest(last.rung()));
    if (step.isEmpty() || (step.get().thin() && isFar(enclosure.estimate()))) {
      return last;
    }
    Outcome next = aim(step.get().build().apply(last), step.get());
    return isHopeless(next) ? next : bet(next);
  }

  /**
   * Far from the target, the bet is lost if the aim diverges or no time is left for a better one.
   */
  private boolean isHopeless(Outcome aimed) {
    return isFar(aimed.trend().last().upper())
        && (aimed.trend().diverges()
            || planner.cheapest(aimed.rung()).filter(step -> isRisky(step.cost())).isPresent());
  }

  /** Solves for the value. The last rung is solved first, unless it is done or can be skipped. */
  private Outcome solveUpwards(Outcome last) {
    Optional<Step> step =
        next(
            last,
            () ->
                planner
                    .full(last.rung())
                    .or(() -> last.aimed() ? Optional.empty() : planner.cheapest(last.rung())));
    if (!isOpen() || (step.isEmpty() && !last.aimed() && hasConverged(last.trend()))) {
      return last;
    }
    Rung rung = step.map(chosen -> chosen.build().apply(last)).orElse(last.rung());
    Predicate<Trend> leave =
        trend -> isOutgrown(trend) && (hasConverged(trend) || planner.cheapest(rung).isPresent());
    // Choosing the step may have polished the last solve.
    Outcome start = last.aimed() ? solvedOr(last) : Objects.requireNonNullElse(solved, last);
    return solveUpwards(solve(rung, start, leave));
  }

  /**
   * The planner's choice. If time may run out before that gives any bound, cheaper work goes first.
   */
  private Optional<Step> next(Outcome last, Supplier<Optional<Step>> choice) {
    if (isOpen() && choice.get().filter(step -> isRisky(step.cost())).isPresent()) {
      if (solved != null && enclosure.estimate() > solved.trend().floor()) {
        polish(solved);
      }
      if (last.aimed()
          && isFar(enclosure.estimate())
          && !isRisky(Cost.of(last.rung().orders(), run.threads()))) {
        polish(last);
      }
    }
    return isOpen() ? choice.get() : Optional.empty();
  }

  private boolean isRisky(Cost cost) {
    return cost.seconds(USUAL_ITERATIONS) > RISKY_SHARE * budget.seconds();
  }

  private void polish(Outcome rough) {
    double until = (1 - RISKY_SHARE) * budget.seconds();
    if (isOpen() && (rough.aimed() || !isSurerThan(POLISHED, rough.trend()))) {
      solve(
          rough.rung(),
          solvedOr(rough),
          trend -> isSurerThan(POLISHED, trend) || budget.seconds() < until);
    }
  }

  /** An aim that failed is a worse start than any solve for the value. */
  private Outcome solvedOr(Outcome other) {
    return solved == null || !isFar(other.trend().last().upper()) ? other : solved;
  }

  private boolean isOpen() {
    return enclosure.verdict().isEmpty() && !ranOut && !run.shouldStop();
  }

  private boolean isFar(double upper) {
    return upper > enclosure.sufficient() + FAR * Math.abs(enclosure.sufficient());
  }

  private Outcome solve(Rung rung, @Nullable Outcome before, Predicate<Trend> leave) {
    solved = solver.solve(rung, before, leave);
    ranOut = solved.ranOut();
    exhausted = solver.isAsked(rung);
    return solved;
  }

  private boolean isOutgrown(Trend trend) {
    return isSurerThan(OUTGROWN, trend);
  }

  /** Whether a rung's uncertainty is below this share of what is still missing. */
  private boolean isSurerThan(double share, Trend trend) {
    return trend.uncertainty() < share * (trend.floor() - enclosure.sufficient());
  }

  private boolean hasConverged(Trend trend) {
    return enclosure.isNarrow(trend.last().upper() - trend.uncertainty(), trend.last().upper());
  }

  private Outcome aim(Rung rung, Step step) {
    double target = enclosure.target();
    Outcome outcome =
        solver.aim(
            rung,
            trend ->
                trend.diverges()
                    || enclosure.target() != target
                    || trend.last().iteration() > MOST_ITERATIONS_AIMING
                    || isOvertaken(trend, rung, step));
    ranOut = outcome.ranOut();
    return outcome;
  }

  /**
   * Whether the next rung would finish sooner, once this one has had a fair try. Only a primal
   * above the target suggests that this rung is too weak.
   */
  private boolean isOvertaken(Trend trend, Rung rung, Step step) {
    if (!trend.staysAbove(enclosure.target())) {
      return false;
    }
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
}
