package dev.quartic.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws with Java 2D, which needs no display but does need a font. */
final class PngCanvas implements Canvas {
  /** Gives a figure of two panels 300 dots an inch across a page's text. */
  private static final double SCALE = 2.5;

  /** The SVG's fonts, where the machine has one. */
  private static final Font FONT =
      Stream.of("Helvetica", "Arial", "Liberation Sans")
          .map(family -> new Font(family, Font.PLAIN, 1))
          .filter(font -> font.getFamily().equals(font.getName()))
          .findFirst()
          .orElse(new Font(Font.SANS_SERIF, Font.PLAIN, 1));

  private final BufferedImage image;
  private final Graphics2D graphics;

  PngCanvas(int width, int height) {
    image =
        new BufferedImage(
            (int) (SCALE * width), (int) (SCALE * height), BufferedImage.TYPE_3BYTE_BGR);
    graphics = image.createGraphics();
    graphics.scale(SCALE, SCALE);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  void writeTo(OutputStream out) throws IOException {
    graphics.dispose();
    try (ImageOutputStream buffered = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", buffered);
    }
  }

  @Override
  public void line(Pen pen, double... points) {
    float[] dashes = new float[pen.dashes().size()];
    for (int i = 0; i < dashes.length; i++) {
      dashes[i] = pen.dashes().get(i).floatValue();
    }
    graphics.setColor(new Color(pen.colour()));
    graphics.setStroke(
        new BasicStroke(
            (float) pen.width(),
            BasicStroke.CAP_BUTT,
            BasicStroke.JOIN_ROUND,
            1,
            dashes.length == 0 ? null : dashes,
            0));
    graphics.draw(path(points));
  }

  @Override
  public void fill(int colour, double opacity, double... points) {
    graphics.setColor(new Color((int) (255 * opacity) << 24 | colour, true));
    graphics.fill(path(points));
  }

  @Override
  public void tile(int colour, double left, double top, double right, double bottom) {
    graphics.setColor(new Color(colour));
    Rectangle2D box = new Rectangle2D.Double();
    box.setFrameFromDiagonal(snap(left), snap(top), snap(right), snap(bottom));
    graphics.fill(box);
  }

  /** The offset keeps two roundings of one edge from falling either side of half a pixel. */
  private static double snap(double position) {
    return Math.round(SCALE * position + 0.003) / SCALE;
  }

  @Override
  public void text(String label, double size, Anchor anchor, double x, double y) {
    List<Span> spans = Span.parse(label);
    double width = spans.stream().mapToDouble(span -> width(span, size)).sum();
    AffineTransform before = graphics.getTransform();
    graphics.translate(x, y);
    graphics.rotate(anchor == Anchor.UPWARD ? -Math.PI / 2 : 0);
    graphics.setColor(new Color(INK));
    double at = anchor == Anchor.START ? 0 : anchor == Anchor.END ? -width : -width / 2;
    for (Span span : spans) {
      graphics.setFont(font(span, size));
      graphics.drawString(span.text(), (float) at, (float) span.drop(size));
      at += width(span, size);
    }
    graphics.setTransform(before);
  }

  @Override
  public void clipped(double left, double top, double width, double height, Runnable drawing) {
    graphics.setClip(new Rectangle2D.Double(left, top, width, height));
    drawing.run();
    graphics.setClip(null);
  }

  private double width(Span span, double size) {
    return font(span, size)
        .getStringBounds(span.text(), graphics.getFontRenderContext())
        .getWidth();
  }

  private static Font font(Span span, double size) {
    return FONT.deriveFont(span.italic() ? Font.ITALIC : Font.PLAIN, (float) span.size(size));
  }

  private static Shape path(double[] points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
    }
    return path;
  }
}
