package dev.quartic.chart;

import dev.quartic.chart.Canvas.Anchor;
import dev.quartic.chart.Canvas.Pen;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** A panel in its place on a canvas. */
final class Plot {
  static final double LABEL_SIZE = 13;
  static final double TICK_SIZE = 11.5;
  static final Pen FRAME = Pen.solid(Canvas.INK, 0.8);

  private static final Pen GRID = Pen.solid(0xe8e8e8, 0.7);
  private static final int LINE_SAMPLES = 96;
  private static final int[] SHADES = {0xfffbe0, 0xcdebb8, 0x7fcbb8, 0x3f9fc4, 0x2f62ad};

  private final Panel panel;
  private final Canvas canvas;
  private final double left;
  private final double top;
  private final double right;
  private final double bottom;
  private final Scale x;
  private final Scale y;

  Plot(Panel panel, Canvas canvas, double left, double top, double width, double height) {
    this.panel = panel;
    this.canvas = canvas;
    this.left = left;
    this.top = top;
    right = left + width;
    bottom = top + height;
    DoubleStream xs =
        extent(
            datum -> DoubleStream.of(datum.x()),
            tile -> DoubleStream.of(tile.left(), tile.right()));
    // A wild interval, as from two trials, must not flatten the rest of the panel.
    boolean logarithmic = panel.y().kind() == Axis.Kind.LOGARITHMIC;
    DoubleStream ys =
        extent(
            datum ->
                logarithmic
                    ? DoubleStream.of(
                        Math.max(datum.low(), datum.y() / 1.3),
                        datum.y(),
                        Math.min(datum.high(), 1.3 * datum.y()))
                    : DoubleStream.of(datum.low(), datum.y(), datum.high()),
            tile -> DoubleStream.of(tile.bottom(), tile.top()));
    x = new Scale(panel.x(), xs, panel.isHeatMap(), left, right);
    y = new Scale(panel.y(), ys, panel.isHeatMap(), bottom, top);
  }

  /** The colour of a share between 0 and 1. It darkens steadily, and leaves black lines visible. */
  static int shade(double share) {
    double position = Math.clamp(share, 0, 1) * (SHADES.length - 1);
    int below = Math.min((int) position, SHADES.length - 2);
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = (SHADES[below] >> shift) & 0xff;
      int to = (SHADES[below + 1] >> shift) & 0xff;
      colour |= (int) Math.round(from + (position - below) * (to - from)) << shift;
    }
    return colour;
  }

  /** Draws it, and returns the marks that turned out to be in view. */
  List<Mark.Styled> draw(String title) {
    drawAxes();
    double fitted = Math.min(LABEL_SIZE, (right - left + 30) / Span.width(title, 1));
    canvas.text(title, fitted, Anchor.START, left, top - 8);
    List<Mark.Styled> shown = new ArrayList<>();
    canvas.clipped(
        left,
        top,
        right - left,
        bottom - top,
        () -> {
          panel.marks().forEach(this::drawBackground);
          for (Mark mark : panel.marks()) {
            if (mark instanceof Mark.Styled styled && drawForeground(styled)) {
              shown.add(styled);
            }
          }
        });
    canvas.line(FRAME, left, top, right, top, right, bottom, left, bottom, left, top, right, top);
    return shown;
  }

  private void drawAxes() {
    double widest = 0;
    for (double tick : y.ticks()) {
      double at = y.pixel(tick);
      canvas.line(GRID, left, at, right, at);
      canvas.line(FRAME, left - 3.5, at, left, at);
      canvas.text(y.label(tick), TICK_SIZE, Anchor.END, left - 6, at + 4);
      widest = Math.max(widest, Span.width(y.label(tick), TICK_SIZE));
    }
    double free = Double.NEGATIVE_INFINITY;
    for (double tick : x.ticks()) {
      double at = x.pixel(tick);
      double half = Span.width(x.label(tick), TICK_SIZE) / 2;
      canvas.line(GRID, at, top, at, bottom);
      canvas.line(FRAME, at, bottom, at, bottom + 3.5);
      if (at - half > free) {
        canvas.text(x.label(tick), TICK_SIZE, Anchor.MIDDLE, at, bottom + 17);
        free = at + half + 3;
      }
    }
    canvas.text(panel.x().label(), LABEL_SIZE, Anchor.MIDDLE, (left + right) / 2, bottom + 36);
    canvas.text(
        panel.y().label(),
        LABEL_SIZE,
        Anchor.UPWARD,
        left - Math.min(widest + 15, 52),
        (top + bottom) / 2);
  }

  private void drawBackground(Mark mark) {
    if (mark instanceof Mark.Tile tile) {
      double[] box = {
        x.pixel(tile.left()), y.pixel(tile.top()), x.pixel(tile.right()), y.pixel(tile.bottom())
      };
      canvas.tile(shade(tile.share()), box[0], box[1], box[2], box[3]);
      if (tile.dotted()) {
        Style.theory(0).drawMarker(canvas, (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, true);
      }
    } else if (mark instanceof Mark.Curve curve && curve.joined() && curve.data().size() > 1) {
      DoubleStream.Builder outline = DoubleStream.builder();
      curve.data().forEach(datum -> outline.add(x.pixel(datum.x())).add(y.pixel(datum.low())));
      curve
          .data()
          .reversed()
          .forEach(datum -> outline.add(x.pixel(datum.x())).add(y.pixel(datum.high())));
      canvas.fill(curve.style().colour(), 0.16, outline.build().toArray());
    }
  }

  private boolean drawForeground(Mark.Styled mark) {
    return switch (mark) {
      case Mark.Curve curve -> drawCurve(curve);
      case Mark.Line line -> drawLine(line);
      case Mark.Rule rule -> {
        boolean inView = rule.x() > x.min() && rule.x() < x.max();
        if (inView) {
          canvas.line(rule.style().pen(), x.pixel(rule.x()), top, x.pixel(rule.x()), bottom);
        }
        yield inView;
      }
    };
  }

  private boolean drawCurve(Mark.Curve curve) {
    boolean joined = curve.joined() && curve.data().size() > 1;
    if (joined) {
      canvas.line(
          curve.style().pen(),
          curve.data().stream()
              .flatMapToDouble(datum -> DoubleStream.of(x.pixel(datum.x()), y.pixel(datum.y())))
              .toArray());
    }
    for (Datum datum : curve.data()) {
      double at = x.pixel(datum.x());
      if (!joined && datum.high() > datum.low()) {
        canvas.line(
            Pen.solid(curve.style().colour(), 1.1),
            at,
            y.pixel(datum.low()),
            at,
            y.pixel(datum.high()));
      }
      curve.style().drawMarker(canvas, at, y.pixel(datum.y()), datum.hollow());
    }
    return !curve.data().isEmpty();
  }

  private boolean drawLine(Mark.Line line) {
    DoubleStream.Builder builder = DoubleStream.builder();
    boolean inView = false;
    for (int i = 0; i <= LINE_SAMPLES; i++) {
      double at =
          x.between(
              Math.max(line.from(), x.min()),
              Math.min(line.to(), x.max()),
              (double) i / LINE_SAMPLES);
      double height = line.height().applyAsDouble(at);
      if (Double.isFinite(height)) {
        builder.add(x.pixel(at)).add(y.pixel(height));
        inView |= height > y.min() && height < y.max();
      }
    }
    if (inView) {
      canvas.line(line.style().pen(), builder.build().toArray());
    }
    return inView;
  }

  private DoubleStream extent(
      Function<Datum, DoubleStream> ofDatum, Function<Mark.Tile, DoubleStream> ofTile) {
    return panel.marks().stream()
        .flatMapToDouble(mark ->
            switch (mark) {
              case Mark.Curve curve -> curve.data().stream().flatMapToDouble(ofDatum);
              case Mark.Tile tile -> ofTile.apply(tile);
              case Mark.Line _, Mark.Rule _ -> DoubleStream.empty();
            });
  }
}
