package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.proof.RejectedException;
import dev.quartic.run.Run;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** What the ladder needs to know of a problem: a polynomial to maximise over a graph's cliques. */
interface Instance<P> {
  /** A way to turn a dual into a proof, with the bound that the proof should give. */
  interface Repair<P> {
    double estimate();

    P round(Run run);
  }

  Graph graph();

  /** The objective's coefficient on one of the {@link Sets}. */
  double weight(long set);

  /** The vectors that the constraints force a block with these rows to map to zero. */
  default double[][] nullVectors(long[] rows) {
    return new double[0][];
  }

  /** See {@link dev.quartic.sdp.MomentProgram#budget}. */
  default double[] budget() {
    return new double[0];
  }

  /** Small vertex sets whose blocks would cut off a solution with these vertex moments. */
  default List<List<Integer>> clusters(double[] vertexMoments) {
    return List.of();
  }

  /** Whether a block of only some pairs is worth solving only beside the stars. */
  default boolean pairsNeedStars() {
    return false;
  }

  /** The number of vertices in a good solution. */
  int solutionSize();

  /** The value of the best solution known. */
  double best();

  Solutions solutions();

  /** Looks for a better solution in the relaxation's moments. */
  void learn(Assembly assembly, double[] moments);

  Repair<P> repair(Assembly assembly, double[][] duals);

  /** Rigorous lower bounds on a program's value, if it has strictly feasible points. */
  default Optional<FeasiblePoint> feasiblePoints(Assembly assembly) {
    return Optional.empty();
  }

  /** The bound that the exact checker gives. */
  BigDecimal check(P proof, Run run) throws RejectedException;
}
