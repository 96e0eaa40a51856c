package dev.quartic.witness;

import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import java.util.OptionalDouble;

/** The parameter p, by which the witness is scaled and the adjacency matrix is centred. */
public final class EdgeProbability {
  private EdgeProbability() {}

  /** Returns p, or refuses it unless 0 &lt; p &lt; 1. */
  public static double require(double p) {
    if (!(p > 0 && p < 1)) {
      throw new InvalidInputException("p must lie strictly between 0 and 1, not " + p);
    }
    return p;
  }

  /** The given p, or else the graph's density; 1/2 without edges, where M does not depend on p. */
  public static double orDensity(OptionalDouble given, Graph graph) {
    return given.orElse(graph.edgeCount() == 0 ? 0.5 : graph.density());
  }

  /** The given p, or else the graph's density, which must then lie strictly between 0 and 1. */
  public static double forCentring(OptionalDouble given, Graph graph) {
    double p = given.orElse(graph.density());
    if (p == 0 || p == 1) {
      throw new InvalidInputException(
          "the graph's density is " + (int) p + ", so give a p strictly between 0 and 1");
    }
    return p;
  }
}
