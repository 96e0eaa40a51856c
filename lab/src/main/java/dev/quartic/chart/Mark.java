package dev.quartic.chart;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Something drawn in a panel. Those with a label appear in the legend. */
public sealed interface Mark {
  /** A mark with a look of its own. */
  sealed interface Styled extends Mark {
    /** Empty to stay out of the legend. */
    String label();

    Style style();
  }

  /** Measured points: either joined and in a band, or apart and with error bars. */
  record Curve(String label, Style style, boolean joined, List<Datum> data) implements Styled {}

  /** A function, drawn from one x to another where it is finite. It does not widen the axes. */
  record Line(String label, Style style, double from, double to, DoubleUnaryOperator height)
      implements Styled {
    /** A line across the whole panel. */
    public static Line across(String label, Style style, DoubleUnaryOperator height) {
      return new Line(label, style, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, height);
    }
  }

  /** A vertical line. It does not widen the axes. */
  record Rule(String label, Style style, double x) implements Styled {}

  /** A cell of a heat map, shaded by a share between 0 and 1. */
  record Tile(double left, double right, double bottom, double top, double share, boolean dotted)
      implements Mark {}
}
