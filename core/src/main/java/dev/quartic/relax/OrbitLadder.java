package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.proof.Proof;
import dev.quartic.proof.Strength;
import dev.quartic.run.Names;
import dev.quartic.run.Run;
import dev.quartic.sdp.InteriorPoint;
import dev.quartic.symmetry.Symmetry;
import java.lang.foreign.Arena;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * The rungs that the interior-point method can take: those with few variables, whether by symmetry
 * or because the graph is small. It is sure to converge but has a fixed price, while the
 * first-order ladder is often lucky. So before a dear rung, that ladder gets a share of the price.
 */
final class OrbitLadder {
  /** A reduced rung that is predicted to take less than this is not worth putting off. */
  private static final double QUICK_SECONDS = 1;

  /** In a denser graph, small blocks on clusters of vertices may settle everything. */
  private static final double CLUSTERED_DENSITY = 0.85;

  /**
   * The first-order ladder's share before a rung that symmetry makes cheaper, and before others.
   */
  private static final double SMALL_SHARE = 0.1;

  private static final double LARGE_SHARE = 0.5;
  private static final double SHORTEST_TRIAL_SECONDS = 1;

  /** Stars are skipped if the last rung costs less than this many times as much. */
  private static final double NEAR = 30;

  /** A rung that cannot meet the goal is left once its own interval is this narrow, relatively. */
  private static final double ROUGH = 1e-4;

  /** Double precision gives no smaller relative gap. */
  private static final double FINEST = 1e-11;

  private static final int MOST_ITERATIONS = 100;

  private final Graph graph;
  private final Relaxation relaxation;
  private final Enclosure<Proof> enclosure;
  private final double tolerance;
  private final Run run;
  private final Consumer<Progress> listener;
  private double[] vertexMoments = {};
  private double triedSeconds;

  OrbitLadder(
      Graph graph,
      Relaxation relaxation,
      Enclosure<Proof> enclosure,
      double tolerance,
      Run run,
      Consumer<Progress> listener) {
    this.graph = graph;
    this.relaxation = relaxation;
    this.enclosure = enclosure;
    this.tolerance = tolerance;
    this.run = run;
    this.listener = listener;
  }

  /** The weight of each vertex in the last solution, or nothing if no rung ran. */
  double[] vertexMoments() {
    return vertexMoments;
  }

  /**
   * Takes every rung that pays. The argument makes the first-order bet, for some predicted seconds.
   */
  void climb(DoubleConsumer firstOrder) {
    if (!isOpen() || graph.vertexCount() > Symmetry.MOST_VERTICES) {
      return;
    }
    Symmetry symmetry = Symmetry.of(graph, run);
    Strength last = relaxation.strength();
    try {
      if (symmetry.isTrivial()) {
        take(last, symmetry, firstOrder);
        return;
      }
      takeBelow(Strength.SCHRIJVER, symmetry, firstOrder);
      double near =
          Math.min(NEAR * guessSeconds(Strength.STAR, symmetry), run.remainingSeconds() / 2);
      boolean starsFirst = guessSeconds(last, symmetry) > near;
      if (starsFirst) {
        takeBelow(Strength.STAR, symmetry, firstOrder);
      }
      if (!take(last, symmetry, firstOrder) && !starsFirst) {
        takeBelow(Strength.STAR, symmetry, firstOrder);
      }
    } catch (CancellationException stopped) {
      // The enclosure holds what was reached, and the run says why it stopped.
    }
  }

  /** A rung below the last is only a short cut, so it must pay. */
  private void takeBelow(Strength strength, Symmetry symmetry, DoubleConsumer firstOrder) {
    if (strength.compareTo(relaxation.strength()) < 0 && pays(strength, symmetry)) {
      take(strength, symmetry, firstOrder);
    }
  }

  /** Returns whether the rung was solved. */
  private boolean take(Strength strength, Symmetry symmetry, DoubleConsumer firstOrder) {
    boolean pays = pays(strength, symmetry);
    if (!isStillWanted(guessSeconds(strength, symmetry), pays, firstOrder)) {
      return false;
    }
    OrbitProgram program = new OrbitProgram(graph, strength, symmetry, run);
    Cost cost = OrbitCost.of(program, run.threads());
    if (!isStillWanted(OrbitCost.seconds(cost), pays, firstOrder)) {
      return false;
    }
    solve(program, cost);
    return true;
  }

  /** Whether a rung of this price is affordable, and needed after the first-order ladder's try. */
  private boolean isStillWanted(double seconds, boolean pays, DoubleConsumer firstOrder) {
    if (seconds >= run.remainingSeconds() || !isOpen()) {
      return false;
    }
    boolean hopeful =
        graph.density() > CLUSTERED_DENSITY || firstOrderSeconds(Strength.STAR) < seconds;
    double trial =
        !pays
            ? Math.max(SHORTEST_TRIAL_SECONDS, LARGE_SHARE * seconds)
            : hopeful && seconds > QUICK_SECONDS ? SMALL_SHARE * seconds : 0;
    if (trial > 3 * triedSeconds) {
      triedSeconds = trial;
      firstOrder.accept(Math.min(trial, (run.remainingSeconds() - seconds) / 2));
    }
    return isOpen();
  }

  /** Whether symmetry makes a rung cheaper than a usual first-order solve of it. */
  private boolean pays(Strength strength, Symmetry symmetry) {
    return !symmetry.isTrivial()
        && guessSeconds(strength, symmetry) < Math.max(0.1, firstOrderSeconds(strength));
  }

  private double firstOrderSeconds(Strength strength) {
    return Cost.of(Rung.orders(strength, graph), run.threads()).seconds(Ladder.USUAL_ITERATIONS);
  }

  private double guessSeconds(Strength strength, Symmetry symmetry) {
    return OrbitCost.seconds(OrbitCost.guess(graph, strength, symmetry, run.threads()));
  }

  private void solve(OrbitProgram program, Cost cost) {
    boolean asked = program.strength() == relaxation.strength();
    String name = Names.of(program.strength());
    double[] interior = CentralPoint.of(graph, program, run);
    if (run.isCancelled() || run.remainingSeconds() < 2 * cost.certificateSeconds()) {
      return;
    }

    double[] moments = interior;
    try (Run part = run.part(run.remainingSeconds() - 2 * cost.certificateSeconds());
        Arena arena = Arena.ofShared()) {
      InteriorPoint solver =
          new InteriorPoint(arena, program.assemble(run), interior, tolerance, part);
      for (int iteration = 1; iteration <= MOST_ITERATIONS && solver.step(); iteration++) {
        moments = solver.moments();
        vertexMoments = program.vertexMoments(moments);
        double value = program.value(moments);
        double estimate = program.estimate(solver.dualSums());
        enclosure.offer(
            new OrbitRepair(program, solver.dualFactors(), estimate),
            name,
            cost.certificateSeconds());
        if (asked && enclosure.wouldSettle(value, enclosure.estimate())) {
          enclosure.raiseLower(program.lowerBound(moments, interior, run));
        }
        listener.accept(
            new Progress(
                name,
                iteration,
                enclosure.lower().doubleValue(),
                enclosure.estimate(),
                run.elapsedSeconds()));
        if (enclosure.verdict().isPresent()
            || (!asked && value > enclosure.sufficient() && estimate - value < ROUGH * value)) {
          return;
        }
        if (solver.gap() < FINEST * value) {
          break;
        }
      }
    }
    if (asked) {
      enclosure.raiseLower(program.lowerBound(moments, interior, run));
    }
  }

  private boolean isOpen() {
    return enclosure.verdict().isEmpty() && !run.shouldStop();
  }
}
