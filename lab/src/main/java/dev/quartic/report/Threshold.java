package dev.quartic.report;

import dev.quartic.chart.Style;
import dev.quartic.sweep.Model;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Point;
import java.util.List;
import java.util.function.DoubleFunction;
import org.apache.commons.numbers.gamma.LogGamma;

/** Where recovery of a planted clique or block becomes possible in theory. */
enum Threshold {
  /** The top eigenvalue leaves the bulk. */
  SPECTRAL,
  /** Deshpande and Montanari (2015); Hajek, Wu and Xu (2018). */
  MESSAGE_PASSING,
  /** Below it no method, however slow, recovers everything. */
  INFORMATION;

  private static final int SCAN = 48;
  private static final int BISECTIONS = 24;

  /** Those that theory gives at this point. */
  static List<Threshold> at(Point point) {
    if (!point.model().plants()) {
      return List.of();
    }
    return point.get(Parameter.COLUMNS) > 0 ? List.of(SPECTRAL, INFORMATION) : List.of(values());
  }

  Style style() {
    return Style.theory(List.of(values()).indexOf(this));
  }

  String label() {
    return switch (this) {
      case SPECTRAL -> "spectral threshold";
      case MESSAGE_PASSING -> "message-passing threshold";
      case INFORMATION -> "information threshold";
    };
  }

  /** Their formulas, as a sentence with a space before it. */
  static String describe(Point point) {
    if (point.model() == Model.PLANTED) {
      return " The asymptotic thresholds are *k*^{2} = *np*/(1 − *p*) (spectral) and that divided by e"
          + " (message passing). At the information threshold, chance gives one clique of *k* vertices on average.";
    } else if (point.model() != Model.GAUSSIAN) {
      return "";
    }
    return point.get(Parameter.COLUMNS) > 0
        ? " With *m* columns, the asymptotic thresholds are *μ*^{2}*kl* = √(*nm*) (spectral), and the"
            + " least *μ* at which the block, and each of its rows and columns, stands out (information)."
        : " The asymptotic thresholds are *μ*^{2}*k*^{2} = *n* (spectral), that divided by e (message"
            + " passing), and *μ*^{2}*k* = max(4 log(*n*/*k*), 2(√log *k* + √log *n*)^{2}) (information).";
  }

  /** The largest x between two positive ends at which the path crosses it, or NaN. */
  double crossing(DoubleFunction<Point> path, double from, double to) {
    boolean atEnd = isPassed(path.apply(to));
    double above = to;
    for (int i = SCAN - 1; i >= 0; i--) {
      double below = from * Math.pow(to / from, (double) i / SCAN);
      if (isPassed(path.apply(below)) != atEnd) {
        for (int step = 0; step < BISECTIONS; step++) {
          double middle = (below + above) / 2;
          if (isPassed(path.apply(middle)) == atEnd) {
            above = middle;
          } else {
            below = middle;
          }
        }
        return above;
      }
      above = below;
    }
    return Double.NaN;
  }

  /** A block without columns of its own is taken to be square. */
  boolean isPassed(Point point) {
    double n = point.get(Parameter.N);
    double k = point.get(Parameter.K);
    double p = point.get(Parameter.P);
    boolean clique = point.model() == Model.PLANTED;
    double m = point.get(Parameter.COLUMNS) > 0 ? point.get(Parameter.COLUMNS) : n;
    double l = point.get(Parameter.L) > 0 ? point.get(Parameter.L) : k;
    double square = clique ? (1 - p) / p : Math.pow(point.get(Parameter.MU), 2);
    return switch (this) {
      case SPECTRAL -> square * k * l > Math.sqrt(n * m);
      case MESSAGE_PASSING -> Math.E * square * k * l > Math.sqrt(n * m);
      case INFORMATION ->
          clique
              ? k >= n || logBinomial(n, k) + k * (k - 1) / 2 * Math.log(p) < 0
              : square * k * l > 2 * (k * Math.log(n / k) + l * Math.log(m / l))
                  && square * l > lineNeeds(k, n)
                  && square * k > lineNeeds(l, m);
    };
  }

  private static double logBinomial(double n, double k) {
    return LogGamma.value(n + 1) - LogGamma.value(k + 1) - LogGamma.value(n - k + 1);
  }

  /** The squared signal at which the lowest of the planted lines beats the highest other one. */
  private static double lineNeeds(double planted, double all) {
    return 2 * Math.pow(Math.sqrt(Math.log(Math.max(1, planted))) + Math.sqrt(Math.log(all)), 2);
  }
}
