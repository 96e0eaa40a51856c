package dev.quartic.report;

import java.util.Optional;
import java.util.SortedMap;

/** The least-squares line through the logarithms of some sizes and of positive measurements. */
record PowerLaw(Estimate exponent, double logFactor, double from, double to) {
  /**
   * The exponent's interval is the wider of two: that from the measurements' own intervals, and
   * that from their scatter about the line, which also catches curvature. Empty below two sizes.
   */
  static Optional<PowerLaw> fit(SortedMap<Double, Estimate> measured) {
    double[] sizes = measured.keySet().stream().mapToDouble(n -> n).toArray();
    int count = sizes.length;
    if (count < 2) {
      return Optional.empty();
    }
    Estimate[] values = measured.values().toArray(Estimate[]::new);
    double meanX = 0;
    double meanY = 0;
    for (int i = 0; i < count; i++) {
      meanX += Math.log(sizes[i]) / count;
      meanY += Math.log(values[i].value()) / count;
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    double noise = 0;
    for (int i = 0; i < count; i++) {
      double x = Math.log(sizes[i]) - meanX;
      double y = Math.log(values[i].value()) - meanY;
      xx += x * x;
      xy += x * y;
      yy += y * y;
      noise += Math.pow(x * values[i].halfWidth() / values[i].value(), 2);
    }
    double slope = xy / xx;
    // A few trials that happen to agree show no error, which is not to say that there is none.
    double sampling = noise > 0 ? Math.sqrt(noise) / xx : Double.NaN;
    double scatter =
        Estimate.student(count - 2) * Math.sqrt(Math.max(0, yy - slope * xy) / (count - 2) / xx);
    double half = Double.isNaN(scatter) || sampling > scatter ? sampling : scatter;
    Estimate exponent = new Estimate(slope, slope - half, slope + half);
    return Optional.of(new PowerLaw(exponent, meanY - slope * meanX, sizes[0], sizes[count - 1]));
  }

  double at(double size) {
    return Math.exp(logFactor + exponent.value() * Math.log(size));
  }
}
