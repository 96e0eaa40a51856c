package dev.quartic.witness;

import dev.quartic.run.Run;
import dev.quartic.witness.MomentReport.Moment;
import dev.quartic.witness.MomentReport.NormBound;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Bounds norms on G(n,p) by P(‖X‖ > t) ≤ E Tr (XᵀX)^m / t^(2m). Internal.
 *
 * @param failure the probability with which a bound may fail
 */
public record MomentMethod(BigInteger n, BigDecimal p, double failure) {
  /** The best m is near log(n^s/failure), far below this for any n that is allowed. */
  private static final int MAX_COUNTED_MOMENT = 2000;

  /** Covers the rounding in the logarithms, so that a bound errs upwards. */
  private static final double ROUND_UP = 1 + 1e-9;

  /**
   * Takes every shape to one m before any to the next, so that a stopped run has the cheap ones.
   */
  public List<MomentReport> analyse(List<Fluctuation> shapes, int maxM, Run run) {
    List<List<Moment>> moments = new ArrayList<>();
    shapes.forEach(shape -> moments.add(new ArrayList<>()));
    for (int m = 1; m <= maxM; m++) {
      run.parallel(shapes.size(), (worker, i) -> addMoment(shapes.get(i), moments.get(i), run));
    }
    return IntStream.range(0, shapes.size())
        .mapToObj(i -> report(shapes.get(i), List.copyOf(moments.get(i))))
        .toList();
  }

  private void addMoment(Fluctuation shape, List<Moment> moments, Run run) {
    int m = moments.size() + 1;
    try {
      Labellings ring = new Labellings(shape, m, run);
      moments.add(
          new Moment(m, ring.mostLabels(), ring.expectedTrace(n, p), ring.stars().censuses()));
    } catch (OutOfTime stopped) {
      // The report is left with the moments that were finished.
    }
  }

  private MomentReport report(Fluctuation shape, List<Moment> moments) {
    List<NormBound> bounds = countedBounds(shape);
    for (Moment moment : moments) {
      bounds.add(new NormBound(markov(log(moment.expectedTrace()), moment.m()), moment.m(), true));
    }
    return new MomentReport(
        shape, moments, bounds.stream().min(Comparator.comparingDouble(NormBound::value)));
  }

  /**
   * For every m, v_* is at most m(V − s) + s, with V and s as in the separator rule. Then at most
   * C(n, v_*)·v_*^vertices labellings contribute, each at most max|g|^edges. J̃ − J mixes shapes,
   * and is left to its exact traces.
   */
  private List<NormBound> countedBounds(Fluctuation shape) {
    List<NormBound> bounds = new ArrayList<>();
    Optional<Shape> leading = shape.leadingShape();
    if (leading.isEmpty() || shape.kind() == Fluctuation.Kind.J_DIFFERENCE) {
      return bounds;
    }
    int separator = leading.get().separator().size();
    int growth = leading.get().vertexCount() - separator;
    double size = n.doubleValue();
    double logLargest = Math.log(p.max(BigDecimal.ONE.subtract(p)).doubleValue());
    double logSubsets = 0;
    int labels = 0;
    for (int m = 1; m <= MAX_COUNTED_MOMENT && m * growth + separator <= size; m++) {
      for (; labels < m * growth + separator; labels++) {
        logSubsets += Math.log((size - labels) / (labels + 1));
      }
      double logTrace =
          logSubsets
              + Labellings.vertexCount(shape, m) * Math.log(labels)
              + 2.0 * m * shape.edgeCount() * logLargest;
      bounds.add(new NormBound(markov(logTrace, m), m, false));
    }
    return bounds;
  }

  private double markov(double logTrace, int m) {
    return Math.exp((logTrace - Math.log(failure)) / (2 * m)) * ROUND_UP;
  }

  /** The value may lie beyond the range of a double. */
  private static double log(BigDecimal value) {
    int digits = value.precision() - value.scale();
    return Math.log(value.movePointLeft(digits).doubleValue()) + digits * Math.log(10);
  }
}
