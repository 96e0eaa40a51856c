package dev.quartic;

import dev.quartic.graph.Graph;
import dev.quartic.run.Computation;
import dev.quartic.run.Run;
import dev.quartic.witness.EdgeProbability;
import dev.quartic.witness.Fluctuation;
import dev.quartic.witness.ShapeNorm;
import dev.quartic.witness.ShapeNorms;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The norms of the matrices g, K, L, J and J̃ into which the witness's fluctuation splits. None is
 * formed: a product costs O(n³), or O(n⁴) for the shape with four edges, in O(n²) memory.
 *
 * {@snippet :
 * ShapeNorm k = WitnessShapes.of(graph).measure(List.of(Fluctuation.named("K"))).getFirst();
 * }
 */
public final class WitnessShapes extends Computation<WitnessShapes> {
  private final Graph graph;
  private OptionalDouble p = OptionalDouble.empty();

  private WitnessShapes(Graph graph) {
    super(DEFAULT_TIME_LIMIT);
    this.graph = graph;
  }

  /** Prepares measurements on a graph of at least 4 vertices. They depend on its vertex order. */
  public static WitnessShapes of(Graph graph) {
    return new WitnessShapes(graph);
  }

  /** The p in g = G − p. The default is the graph's density. */
  public WitnessShapes p(double value) {
    p = OptionalDouble.of(EdgeProbability.require(value));
    return this;
  }

  /** The p that will be used. */
  public double p() {
    return EdgeProbability.forCentring(p, graph);
  }

  /** Measures these shapes, and returns them in the same order. */
  public List<ShapeNorm> measure(List<Fluctuation> shapes) {
    try (Run run = start()) {
      return ShapeNorms.measure(graph, p(), shapes, run);
    }
  }
}
