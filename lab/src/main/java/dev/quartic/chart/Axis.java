package dev.quartic.chart;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A panel's axis. Its range follows the data.
 *
 * @param ticks where to put them; empty to have them chosen
 * @param names for a categorical axis, the labels of its ticks, which are 0, 1, 2 and so on
 * @param landmarks values that it covers whatever the data
 */
public record Axis(
    String label, Kind kind, List<Double> ticks, List<String> names, List<Double> landmarks) {
  /** How values are placed and ticked. */
  public enum Kind {
    LINEAR,
    /** Linear, with ticks at whole numbers only. */
    WHOLE,
    LOGARITHMIC,
    /** From 0 to 1, whatever the data. */
    SHARE,
    CATEGORICAL
  }

  /** An axis of numbers. */
  public Axis(String label, Kind kind) {
    this(label, kind, List.of(), List.of(), List.of());
  }

  /** An axis with these names at 0, 1, 2 and so on. */
  public static Axis categories(String label, List<String> names) {
    List<Double> ticks = IntStream.range(0, names.size()).asDoubleStream().boxed().toList();
    return new Axis(label, Kind.CATEGORICAL, ticks, names, List.of());
  }

  /** The same axis with its ticks at these values, unless they are too many. */
  public Axis tickedAt(List<Double> values) {
    return values.size() > Scale.MOST_TICKS
        ? this
        : new Axis(label, kind, values, names, landmarks);
  }

  /** The same axis, wide enough to show this value. */
  public Axis reaching(double value) {
    return new Axis(label, kind, ticks, names, List.of(value));
  }

  /** A logarithmic axis. */
  public static Axis log(String label) {
    return new Axis(label, Kind.LOGARITHMIC);
  }
}
