package dev.quartic.chart;

import java.util.List;

/**
 * What a figure is drawn on. Lengths are CSS pixels from the top left, and colours are 0xRRGGBB.
 */
interface Canvas {
  int INK = 0x1a1a1a;
  int PAPER = 0xffffff;

  /** The lengths of dashes and gaps; none for a solid line. */
  record Pen(int colour, double width, List<Double> dashes) {
    static Pen solid(int colour, double width) {
      return new Pen(colour, width, List.of());
    }
  }

  /** Where a label stands relative to its position. */
  enum Anchor {
    START,
    MIDDLE,
    END,
    /** Centred, and read from the bottom up. */
    UPWARD
  }

  /** Joins the points x₀, y₀, x₁, y₁ and so on. */
  void line(Pen pen, double... points);

  void fill(int colour, double opacity, double... points);

  /** A rectangle with hard edges, so that neighbours leave no seam. */
  void tile(int colour, double left, double top, double right, double bottom);

  /** Draws a label, marked up as {@link Span} describes, on a baseline at y. */
  void text(String label, double size, Anchor anchor, double x, double y);

  void clipped(double left, double top, double width, double height, Runnable drawing);
}
