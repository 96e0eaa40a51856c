package dev.quartic.chart;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Panels in rows, with their legends. The caption is not drawn, as a paper sets its own.
 *
 * @param name of its files, without an extension
 * @param shading what the shades of its heat maps measure; empty if it has none
 * @param sharedLegend one legend for all panels, and not one under each
 */
public record Figure(
    String name,
    String title,
    String caption,
    String shading,
    boolean sharedLegend,
    List<Panel> panels) {
  private static final int LEFT = 66;
  private static final int RIGHT = 20;
  private static final int ABOVE = 28;
  private static final int BELOW = 48;
  private static final int COLOUR_BAR = 62;
  private static final int SHADE_STEPS = 64;

  /** The whole file. */
  public String svg() {
    int height = height();
    SvgCanvas canvas = new SvgCanvas(name, title, width(), height);
    draw(canvas, height);
    return canvas.finish();
  }

  /** Needs a font on the machine. */
  public void writePng(OutputStream out) throws IOException {
    int height = height();
    PngCanvas canvas = new PngCanvas(width(), height);
    draw(canvas, height);
    canvas.writeTo(out);
  }

  private int columns() {
    return panels.size() == 4 ? 2 : Math.min(panels.size(), 3);
  }

  private int plotWidth() {
    boolean categorical = panels.getFirst().x().kind() == Axis.Kind.CATEGORICAL;
    return columns() == 1 ? (categorical ? 690 : 400) : columns() == 2 ? 302 : 236;
  }

  private int plotHeight() {
    return columns() == 1 ? 270 : columns() == 2 ? 230 : 190;
  }

  private int cellWidth() {
    return LEFT + plotWidth() + RIGHT;
  }

  private int width() {
    return columns() * cellWidth() + (shading.isEmpty() ? 0 : COLOUR_BAR);
  }

  /** Which marks reach the legend shows only in drawing them. */
  private int height() {
    return (int) Math.ceil(draw(new SvgCanvas(name, title, 0, 0), 0));
  }

  /** Returns the height used. */
  private double draw(Canvas canvas, int height) {
    canvas.tile(Canvas.PAPER, 0, 0, width(), height);
    List<Mark.Styled> shown = new ArrayList<>();
    double top = 0;
    double bottom = 0;
    for (int i = 0; i < panels.size(); i++) {
      top = i % columns() == 0 ? bottom : top;
      double left = (i % columns()) * (double) cellWidth() + LEFT;
      Panel panel = panels.get(i);
      String letter = panels.size() > 1 ? "(" + (char) ('a' + i) + ") " : "";
      List<Mark.Styled> marks =
          new Plot(panel, canvas, left, top + ABOVE, plotWidth(), plotHeight())
              .draw(letter + panel.title());
      shown.addAll(marks);
      Legend own = new Legend(sharedLegend ? List.of() : marks, plotWidth() + RIGHT + 12);
      double below = top + ABOVE + plotHeight() + BELOW;
      own.draw(canvas, left - 16, below);
      bottom = Math.max(bottom, below + own.height());
    }
    if (!shading.isEmpty()) {
      drawColourBar(canvas, (double) columns() * cellWidth());
    }
    Legend shared = new Legend(sharedLegend ? shown : List.of(), width() - LEFT + 16);
    shared.draw(canvas, LEFT - 16, bottom);
    return bottom + shared.height();
  }

  private void drawColourBar(Canvas canvas, double left) {
    double right = left + 11;
    double bottom = ABOVE + plotHeight();
    double step = (double) plotHeight() / SHADE_STEPS;
    for (int i = 0; i < SHADE_STEPS; i++) {
      canvas.tile(
          Plot.shade(i / (SHADE_STEPS - 1.0)),
          left,
          bottom - (i + 1) * step,
          right,
          bottom - i * step);
    }
    canvas.line(Plot.FRAME, left, ABOVE, right, ABOVE, right, bottom, left, bottom, left, ABOVE);
    for (String tick : List.of("0.0", "0.5", "1.0")) {
      double at = bottom - Double.parseDouble(tick) * plotHeight();
      canvas.line(Plot.FRAME, right, at, right + 3, at);
      canvas.text(tick, Plot.TICK_SIZE, Canvas.Anchor.START, right + 5, at + 4);
    }
    canvas.text(
        shading, Plot.LABEL_SIZE, Canvas.Anchor.UPWARD, right + 41, bottom - plotHeight() / 2.0);
  }
}
