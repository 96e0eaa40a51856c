package dev.quartic.chart;

/**
 * A point of a curve, with an interval around its height.
 *
 * @param hollow whether its marker is left open, as a warning
 */
public record Datum(double x, double y, double low, double high, boolean hollow) {
  /** A point without an interval. */
  public static Datum at(double x, double y) {
    return new Datum(x, y, y, y, false);
  }

  /** The same point with its height and interval multiplied by a positive factor. */
  public Datum times(double factor) {
    return new Datum(x, y * factor, low * factor, high * factor, hollow);
  }
}
