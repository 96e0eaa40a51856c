package dev.quartic;

import dev.quartic.graph.Graph;
import dev.quartic.run.Computation;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Run;
import dev.quartic.witness.Alpha;
import dev.quartic.witness.BlockReport;
import dev.quartic.witness.Blocks;
import dev.quartic.witness.EdgeProbability;
import dev.quartic.witness.ExpectedSpectrum;
import dev.quartic.witness.Family;
import dev.quartic.witness.Proposition;
import java.util.OptionalDouble;

/**
 * The spectral analysis of the witness: H split by the projectors of the Johnson scheme, and
 * Proposition 4.1 of Deshpande and Montanari checked on one graph or, asymptotically, at any n.
 *
 * {@snippet :
 * BlockReport report = WitnessBlocks.of(graph).at(Family.PRINTED, 0.001);
 * report.directForm().failure().ifPresent(System.out::println);
 * }
 */
public final class WitnessBlocks extends Computation<WitnessBlocks> {
  private final Graph graph;
  private OptionalDouble p = OptionalDouble.empty();

  private WitnessBlocks(Graph graph) {
    super(DEFAULT_TIME_LIMIT);
    this.graph = graph;
  }

  /** Prepares the analysis of a graph of at least 4 vertices. */
  public static WitnessBlocks of(Graph graph) {
    return new WitnessBlocks(graph);
  }

  /** The p of the model that H is compared with. The default is the graph's density. */
  public WitnessBlocks p(double value) {
    p = OptionalDouble.of(EdgeProbability.require(value));
    return this;
  }

  /** Measures the blocks for one member of a family. */
  public BlockReport at(Family family, double kappa) {
    return at(family.at(kappa, EdgeProbability.forCentring(p, graph)));
  }

  /** Measures the blocks for any moments, in some hundreds of products that cost O(n⁴) each. */
  public BlockReport at(Alpha alpha) {
    try (Run run = start()) {
      return Blocks.measure(graph, EdgeProbability.forCentring(p, graph), alpha, run);
    }
  }

  /** Evaluates the proposition's asymptotic conditions, with this value for their constant C. */
  public static Proposition asymptotic(ExpectedSpectrum model, double constant) {
    if (!(constant > 0 && Double.isFinite(constant))) {
      throw new InvalidInputException("the constant C must be positive, not " + constant);
    }
    return Proposition.asymptotic(model, constant);
  }
}
