package dev.quartic.proof;

import java.util.List;

/**
 * Vertices taken out one at a time. A clique whose first removed vertex is v lies in v and its
 * neighbours that are still there, so it is enough to bound those: by their number, or by a branch.
 *
 * @param branches for some of the removed vertices, in the same order
 */
@SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
public record Reduction(int[] removed, List<Branch> branches) {
  public static final Reduction NONE = new Reduction(new int[0], List.of());

  /**
   * A bound on the cliques among a removed vertex's neighbours.
   *
   * @param colours a proper colouring of the neighbours that the inner reduction leaves, in order
   */
  @SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
  public record Branch(int vertex, Reduction reduction, int[] colours) {}
}
