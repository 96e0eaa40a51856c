package dev.quartic.proof;

import java.util.List;

/**
 * The evidence for a bound on a table's blocks: squares, and multiples of the size constraints.
 *
 * @param unit everything is measured in multiples of 2^unit of the table's own unit
 */
public record SubmatrixProof(Proof squares, int unit, List<Multiplier> multipliers) {
  /** The term value · 2^−scale · x_set · (Σ x_j − size), summed over one side. */
  @SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
  public record Multiplier(int[] set, int side, long value) {}
}
