package dev.quartic.witness;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * The moment method for one fluctuation matrix X on G(n,p), without its prefactor.
 *
 * @param moments for m = 1, 2, …; shorter than asked for if the run stopped
 * @param bound empty only if the run stopped before anything could give one
 */
public record MomentReport(Fluctuation shape, List<Moment> moments, Optional<NormBound> bound) {
  /**
   * The closed graph of length 2m.
   *
   * @param vStar the most labels in a contributing labelling; zero if there is none
   * @param expectedTrace E Tr (XᵀX)^m, exactly
   * @param stars for K, how v_* varies among the star ribbons; otherwise empty
   */
  public record Moment(int m, int vStar, BigDecimal expectedTrace, List<StarCensus> stars) {}

  /**
   * A set of star ribbons.
   *
   * @param likeEndsOnly whether it is limited to merges of head with head and tail with tail
   * @param ribbonsByVStar how many ribbons have each v_*
   * @param vertexCounts the numbers of vertices that the ribbons have
   */
  public record StarCensus(
      boolean likeEndsOnly,
      SortedMap<Integer, Integer> ribbonsByVStar,
      List<Integer> vertexCounts) {}

  /**
   * ‖X‖ exceeds the value with at most the failure probability, by Markov's inequality.
   *
   * @param m the moment that gives the least value
   * @param fromExactTrace false if that moment was bounded by counting labellings
   */
  public record NormBound(double value, int m, boolean fromExactTrace) {}
}
