package dev.quartic;

import dev.quartic.graph.Graph;
import dev.quartic.run.Computation;
import dev.quartic.run.Run;
import dev.quartic.witness.Alpha;
import dev.quartic.witness.EdgeProbability;
import dev.quartic.witness.Family;
import dev.quartic.witness.Rigour;
import dev.quartic.witness.StarLimit;
import dev.quartic.witness.Witness;
import dev.quartic.witness.WitnessMatrix;
import dev.quartic.witness.WitnessResult;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/**
 * Whether the witness of Deshpande and Montanari is positive semidefinite on a graph, and how far
 * it can be scaled. A PSD witness with α ≥ 0 shows that Val(G;4) is at least n·α₁.
 *
 * {@snippet :
 * WitnessResult result = WitnessCheck.of(graph).largestKappa(Family.PLAIN);
 * }
 *
 * <p>A search takes some tens of products, each about n⁴p⁴/64 steps on G(n,p), and memory in
 * proportion to the number of rows. A proof takes a third of the cube of that number.
 */
public final class WitnessCheck extends Computation<WitnessCheck> {
  private final Graph graph;
  private WitnessMatrix matrix = WitnessMatrix.M;
  private Rigour rigour = Rigour.AUTO;
  private OptionalDouble p = OptionalDouble.empty();

  private WitnessCheck(Graph graph) {
    super(DEFAULT_TIME_LIMIT);
    this.graph = graph;
  }

  /** Prepares a check on this graph. */
  public static WitnessCheck of(Graph graph) {
    return new WitnessCheck(graph);
  }

  /** Which matrix to check. The default is M. */
  public WitnessCheck matrix(WitnessMatrix value) {
    matrix = value;
    return this;
  }

  /** Whether to prove a PSD verdict. The default is wherever that fits. */
  public WitnessCheck rigour(Rigour value) {
    rigour = value;
    return this;
  }

  /** The p in a family's moments. The default is the graph's density. */
  public WitnessCheck p(double value) {
    p = OptionalDouble.of(EdgeProbability.require(value));
    return this;
  }

  /** The p that a family's moments will use. */
  public double p() {
    return EdgeProbability.orDensity(p, graph);
  }

  /** Finds the largest κ at which the family's matrix is PSD. It is so at every smaller κ too. */
  public WitnessResult largestKappa(Family family) {
    return ask(witness -> witness.largestKappa(family, p()));
  }

  /** Finds the largest α₁ over all moments between 0 and 1 that make the matrix PSD. */
  public WitnessResult best() {
    return ask(Witness::best);
  }

  /** Checks one member of a family. */
  public WitnessResult at(Family family, double kappa) {
    return at(family.at(kappa, p()));
  }

  /** Checks any moments, and finds the smallest eigenvalue. */
  public WitnessResult at(Alpha alpha) {
    return ask(witness -> witness.check(alpha));
  }

  /** Bounds the family's κ from above by single vertices, which takes only a count of triangles. */
  public Optional<StarLimit> starLimit(Family family) {
    try (Run run = start()) {
      return StarLimit.tightest(graph, family, p(), run);
    }
  }

  private WitnessResult ask(Function<Witness, WitnessResult> question) {
    try (Run run = start()) {
      return question.apply(new Witness(graph, matrix, rigour, run));
    }
  }
}
