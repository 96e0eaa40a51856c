package dev.quartic.chart;

import java.math.BigDecimal;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Writes SVG whose text stays text, and which can stand inside a page beside other figures. */
final class SvgCanvas implements Canvas {
  private final StringBuilder svg = new StringBuilder();
  private final String name;
  private int clips;

  SvgCanvas(String name, String title, int width, int height) {
    this.name = name;
    svg.append(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %1$s %2$s" \
        role="img" font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" \
        stroke-linejoin="round">
        <title>%s</title>
        """
            .formatted(
                width,
                height,
                escape(Span.parse(title).stream().map(Span::text).collect(Collectors.joining()))));
  }

  String finish() {
    return svg + "</svg>\n";
  }

  @Override
  public void line(Pen pen, double... points) {
    open("polyline").attribute("points", numbers(points)).attribute("fill", "none");
    attribute("stroke", colour(pen.colour())).attribute("stroke-width", numbers(pen.width()));
    if (!pen.dashes().isEmpty()) {
      attribute("stroke-dasharray", numbers(pen.dashes().stream().mapToDouble(x -> x).toArray()));
    }
    svg.append("/>\n");
  }

  @Override
  public void fill(int colour, double opacity, double... points) {
    open("polygon").attribute("points", numbers(points)).attribute("fill", colour(colour));
    if (opacity < 1) {
      attribute("fill-opacity", numbers(opacity));
    }
    svg.append("/>\n");
  }

  @Override
  public void tile(int colour, double left, double top, double right, double bottom) {
    open("polygon")
        .attribute("points", numbers(left, top, right, top, right, bottom, left, bottom));
    attribute("fill", colour(colour)).attribute("shape-rendering", "crispEdges");
    svg.append("/>\n");
  }

  @Override
  public void text(String label, double size, Anchor anchor, double x, double y) {
    open("text").attribute("x", numbers(x)).attribute("y", numbers(y));
    attribute("font-size", numbers(size)).attribute("fill", colour(INK));
    if (anchor != Anchor.START) {
      attribute("text-anchor", anchor == Anchor.END ? "end" : "middle");
    }
    if (anchor == Anchor.UPWARD) {
      attribute("transform", "rotate(" + numbers(-90, x, y) + ")");
    }
    svg.append(" xml:space=\"preserve\">");
    double drop = 0;
    for (Span span : Span.parse(label)) {
      open("tspan");
      if (span.italic()) {
        attribute("font-style", "italic");
      }
      if (span.level() != 0 || drop != 0) {
        attribute("dy", numbers(span.drop(size) - drop))
            .attribute("font-size", numbers(span.size(size)));
      }
      drop = span.drop(size);
      svg.append('>').append(escape(span.text())).append("</tspan>");
    }
    svg.append("</text>\n");
  }

  @Override
  public void clipped(double left, double top, double width, double height, Runnable drawing) {
    String id = name + "-clip" + clips++;
    svg.append("<clipPath id=\"").append(id).append("\">");
    open("rect").attribute("x", numbers(left)).attribute("y", numbers(top));
    attribute("width", numbers(width)).attribute("height", numbers(height));
    svg.append("/></clipPath>\n<g clip-path=\"url(#").append(id).append(")\">\n");
    drawing.run();
    svg.append("</g>\n");
  }

  private SvgCanvas open(String element) {
    svg.append('<').append(element);
    return this;
  }

  private SvgCanvas attribute(String key, String value) {
    svg.append(' ').append(key).append("=\"").append(value).append('"');
    return this;
  }

  private static String numbers(double... values) {
    StringBuilder text = new StringBuilder();
    for (double value : values) {
      text.append(text.isEmpty() ? "" : " ")
          .append(
              BigDecimal.valueOf(Math.round(100 * value), 2).stripTrailingZeros().toPlainString());
    }
    return text.toString();
  }

  private static String colour(int rgb) {
    return "#" + Integer.toHexString(1 << 24 | rgb).substring(1);
  }

  private static String escape(String text) {
    return StringEscapeUtils.escapeXml10(text);
  }
}
