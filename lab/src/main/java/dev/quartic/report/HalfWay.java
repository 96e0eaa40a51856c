package dev.quartic.report;

import java.util.List;
import java.util.Optional;

/** Where a rising success rate passes one half, by logistic regression on the logarithm of x. */
final class HalfWay {
  /** The trials at one positive x. */
  record Count(double x, long successes, long trials) {}

  private static final int ITERATIONS = 200;
  private static final double LONGEST_STEP = 5;

  private HalfWay() {}

  /**
   * Empty unless the rates lie below one half at the least x and above it at the greatest. Firth's
   * correction keeps the fit finite when they jump straight from 0 to 1.
   */
  static Optional<Estimate> of(List<Count> counts) {
    if (counts.size() < 2
        || 2 * counts.getFirst().successes >= counts.getFirst().trials
        || 2 * counts.getLast().successes <= counts.getLast().trials) {
      return Optional.empty();
    }
    double centre = counts.stream().mapToDouble(count -> Math.log(count.x)).average().orElseThrow();
    double[] line = {0, 0};
    for (int i = 0; i < ITERATIONS; i++) {
      double[] covariance = covariance(counts, centre, line);
      if (step(counts, centre, line, covariance) < 1e-7) {
        double root = -line[0] / line[1];
        double error = Math.sqrt(form(covariance, root)) / line[1];
        double x = Math.exp(centre + root);
        boolean inside = line[1] > 0 && x >= counts.getFirst().x && x <= counts.getLast().x;
        double spread = Math.exp(Estimate.Z * error);
        return inside ? Optional.of(new Estimate(x, x / spread, x * spread)) : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /** Moves the intercept and the slope by half a Newton step, and returns the step's length. */
  private static double step(
      List<Count> counts, double centre, double[] line, double[] covariance) {
    double first = 0;
    double second = 0;
    for (Count count : counts) {
      double t = Math.log(count.x) - centre;
      double rate = rate(line, t);
      double leverage = (double) count.trials * rate * (1 - rate) * form(covariance, t);
      double residual =
          (double) count.successes - (double) count.trials * rate + leverage * (0.5 - rate);
      first += residual;
      second += residual * t;
    }
    double intercept = covariance[0] * first + covariance[1] * second;
    double slope = covariance[1] * first + covariance[2] * second;
    double length = Math.hypot(intercept, slope);
    double share = Math.min(0.5, LONGEST_STEP / length);
    line[0] += share * intercept;
    line[1] += share * slope;
    return length;
  }

  /** The upper triangle of the inverse of Fisher's information. */
  private static double[] covariance(List<Count> counts, double centre, double[] line) {
    double[] moments = new double[3];
    for (Count count : counts) {
      double t = Math.log(count.x) - centre;
      double weight = (double) count.trials * rate(line, t) * (1 - rate(line, t));
      moments[0] += weight;
      moments[1] += weight * t;
      moments[2] += weight * t * t;
    }
    double determinant = moments[0] * moments[2] - moments[1] * moments[1];
    return new double[] {
      moments[2] / determinant, -moments[1] / determinant, moments[0] / determinant
    };
  }

  /** The variance of the line's height at t. */
  private static double form(double[] covariance, double t) {
    return covariance[0] + 2 * covariance[1] * t + covariance[2] * t * t;
  }

  private static double rate(double[] line, double t) {
    return 1 / (1 + Math.exp(-line[0] - line[1] * t));
  }
}
