package dev.quartic.report;

import dev.quartic.chart.Datum;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A measured number with its 95% interval.
 *
 * @param low NaN, like the high end, where the data give no interval
 */
record Estimate(double value, double low, double high) {
  /** The normal distribution's 97.5% point. */
  static final double Z = 1.959963984540054;

  private static final Map<Integer, Double> STUDENT = new ConcurrentHashMap<>();

  /** Wilson's score interval, which stays honest at no successes and at no failures. */
  static Estimate rate(long successes, long trials) {
    double rate = (double) successes / (double) trials;
    double pull = Z * Z / (double) trials;
    double centre = (rate + pull / 2) / (1 + pull);
    double half = Z * Math.sqrt((rate * (1 - rate) + pull / 4) / (double) trials) / (1 + pull);
    return new Estimate(
        rate, successes == 0 ? 0 : centre - half, successes == trials ? 1 : centre + half);
  }

  /** Student's interval. */
  static Estimate mean(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    double mean = sum / values.length;
    double squares = 0;
    for (double value : values) {
      squares += (value - mean) * (value - mean);
    }
    double error = Math.sqrt(squares / (values.length - 1) / values.length);
    double half = student(values.length - 1) * error;
    return new Estimate(mean, mean - half, mean + half);
  }

  /** The 97.5% point of Student's distribution; NaN without a degree of freedom. */
  static double student(int freedom) {
    return freedom < 1
        ? Double.NaN
        : STUDENT.computeIfAbsent(
            freedom, _ -> TDistribution.of(freedom).inverseCumulativeProbability(0.975));
  }

  boolean hasInterval() {
    return Double.isFinite(low) && Double.isFinite(high);
  }

  double halfWidth() {
    return (high - low) / 2;
  }

  Estimate complement() {
    return new Estimate(1 - value, 1 - high, 1 - low);
  }

  Datum at(double x, boolean hollow) {
    return hasInterval()
        ? new Datum(x, value, low, high, hollow)
        : new Datum(x, value, value, value, hollow);
  }

  /** Such as "0.52 ± 0.03", with the half-width rounded up. */
  String plusMinus() {
    return Words.fixed(value)
        + (hasInterval() ? " ± " + Words.fixed(Math.ceil(100 * halfWidth() - 1e-9) / 100) : "");
  }
}
