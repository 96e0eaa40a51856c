package dev.quartic.chart;

import java.util.List;

/**
 * The look of a curve or a line.
 *
 * @param marker its shape, counted from 0
 * @param dashes the lengths of dashes and gaps; none for a solid line
 */
public record Style(int colour, int marker, List<Double> dashes) {
  /**
   * The hues of Okabe and Ito, which most colour-blind readers tell apart, and five darker ones.
   */
  private static final int[] COLOURS = {
    0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x5b3a9c, 0x8c510a, 0x666666,
    0x8a9a1b, 0xa01a48
  };

  private static final List<List<Double>> DASHES =
      List.of(List.of(6.0, 3.0), List.of(7.0, 2.5, 1.5, 2.5), List.of(1.5, 2.5));

  /** The corners, first angle in turns and radius of each marker. Shapes survive grey printing. */
  private static final double[][] MARKERS = {
    {16, 0, 2.9},
    {4, 0.125, 3.6},
    {3, 0.75, 3.9},
    {4, 0, 3.7},
    {3, 0.25, 3.9},
    {5, 0.75, 3.3},
    {3, 0, 3.9}
  };

  /** The look of the curve with this number, counted from 0. */
  public static Style series(int index) {
    return new Style(COLOURS[index % COLOURS.length], index % MARKERS.length, List.of());
  }

  /** A black broken line, for theory. */
  public static Style theory(int index) {
    return new Style(Canvas.INK, 0, DASHES.get(index % DASHES.size()));
  }

  Canvas.Pen pen() {
    return new Canvas.Pen(colour, dashes.isEmpty() ? 1.4 : 1.2, dashes);
  }

  void drawMarker(Canvas canvas, double x, double y, boolean hollow) {
    double[] shape = MARKERS[marker];
    double[] outline = new double[2 * (int) shape[0] + 2];
    for (int i = 0; 2 * i < outline.length; i++) {
      double angle = 2 * Math.PI * (shape[1] + i / shape[0]);
      outline[2 * i] = x + shape[2] * Math.cos(angle);
      outline[2 * i + 1] = y + shape[2] * Math.sin(angle);
    }
    canvas.fill(hollow ? Canvas.PAPER : colour, 1, outline);
    if (hollow) {
      canvas.line(Canvas.Pen.solid(colour, 1.1), outline);
    }
  }
}
