package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.proof.Proof;
import dev.quartic.proof.RejectedException;
import dev.quartic.run.Run;
import dev.quartic.sdp.Cones;
import java.math.BigDecimal;

/** What the ladder needs to know of a problem: a polynomial to maximise over a graph's cliques. */
interface Instance {
  /** A way to turn a dual into a proof, with the bound that the proof should give. */
  interface Repair {
    double estimate();

    Proof round(Run run);
  }

  Graph graph();

  /** The objective's coefficient on one of the {@link Sets}. */
  double weight(long set);

  /** The value of the best solution known. */
  double best();

  Solutions solutions();

  /** Looks for a better solution in the relaxation's moments. */
  void learn(Assembly assembly, double[] moments);

  Repair repair(Assembly assembly, double[][] duals);

  /** A rigorous lower bound on the program's value from near these moments, or −∞. */
  double lowerBound(Assembly assembly, double[] moments, Cones cones);

  /** The bound that the exact checker gives. */
  BigDecimal check(Proof proof, Run run) throws RejectedException;
}
