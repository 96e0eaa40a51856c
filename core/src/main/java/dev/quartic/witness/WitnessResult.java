package dev.quartic.witness;

import java.util.List;
import java.util.OptionalDouble;

/**
 * One witness on one graph, and what is known about it.
 *
 * @param order the matrix's number of rows
 * @param value n·α₁, rounded down: a lower bound on Val(G;4) if the matrix is PSD and α ≥ 0
 * @param smallestEigenvalue an estimate from above, present if α was given and not searched for
 * @param violation a unit vector on which the matrix is negative; empty unless {@code NOT_PSD}
 * @param products how many matrix-free products the search made
 */
public record WitnessResult(
    WitnessMatrix matrix,
    long order,
    Alpha alpha,
    double value,
    Verdict verdict,
    OptionalDouble smallestEigenvalue,
    List<Entry> violation,
    int products,
    double seconds) {
  /** Whether the matrix is positive semidefinite, and how surely. */
  public enum Verdict {
    /** Proved by a dense factorisation, rounding included. */
    PSD,
    /**
     * No violating vector was found. The matrix is too large to factor, or singular to rounding.
     */
    PSD_ESTIMATED,
    /** Proved by the violating vector, rounding included. */
    NOT_PSD,
    /** The search stopped early. A κ that it was looking for is at most about the one given. */
    UNDECIDED
  }

  /** A vector's entry on the row of the vertices with these labels. */
  public record Entry(List<String> row, double value) {}

  /** The witness's scale, α₁. */
  public double kappa() {
    return alpha.a1();
  }
}
