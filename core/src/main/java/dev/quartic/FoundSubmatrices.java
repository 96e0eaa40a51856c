package dev.quartic;

import dev.quartic.detect.TableNull;
import dev.quartic.submatrix.Standardisation;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The blocks found in a table, and how they were judged.
 *
 * @param blocks in the order found; fewer than asked for if nothing else stands out, or time ran
 *     out
 * @param principal each block's rows are also its columns, and the diagonal was ignored
 * @param standardisation the one applied; never {@code AUTO}
 * @param rowsLeftOut the names of the constant or empty rows that were not searched
 * @param nullModel what the p-values take chance to be
 * @param permutations how many shuffled tables were searched
 */
public record FoundSubmatrices(
    List<Found> blocks,
    boolean principal,
    Standardisation standardisation,
    List<String> rowsLeftOut,
    TableNull nullModel,
    int permutations,
    Status status) {
  /**
   * One block. From the second on, it is scored and judged with the earlier blocks' means removed.
   *
   * @param score the LAS score of its standardised cells, in natural logarithms
   * @param log10PValue the base-10 logarithm of a bound on the chance of so high a block anywhere
   * @param permutationPValue the share of shuffled tables, this one included, that score as much
   * @param optimal no block of the size asked for scores more
   */
  public record Found(
      Submatrix submatrix,
      double score,
      double log10PValue,
      OptionalDouble permutationPValue,
      boolean optimal) {}

  /** Why the search ended. */
  public enum Status {
    /** It ran to its end. */
    FINISHED,
    /** The time ran out. */
    TIME_LIMIT,
    /** The caller stopped it. */
    CANCELLED
  }
}
