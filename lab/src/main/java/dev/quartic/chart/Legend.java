package dev.quartic.chart;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The key to some marks, in as many columns as fit. */
final class Legend {
  private static final double SIZE = 12;
  private static final double ROW = 17;
  private static final double SAMPLE = 24;
  private static final double INDENT = SAMPLE + 6;

  private final List<Mark.Styled> entries;
  private final double columnWidth;
  private final int rows;
  private final double size;

  /** Marks that share a label get one entry, and measurements come before theory. */
  Legend(List<Mark.Styled> marks, double width) {
    Map<String, Mark.Styled> distinct = new LinkedHashMap<>();
    marks.stream()
        .filter(Mark.Curve.class::isInstance)
        .forEach(mark -> distinct.putIfAbsent(mark.label(), mark));
    marks.forEach(mark -> distinct.putIfAbsent(mark.label(), mark));
    distinct.remove("");
    entries = List.copyOf(distinct.values());
    double longest =
        entries.stream().mapToDouble(mark -> Span.width(mark.label(), 1)).max().orElse(1);
    size = Math.min(SIZE, (width - INDENT) / longest);
    columnWidth = INDENT + size * longest + 8;
    rows = Math.ceilDiv(entries.size(), Math.max(1, (int) ((width + 8) / columnWidth)));
  }

  double height() {
    return rows == 0 ? 0 : rows * ROW + 6;
  }

  void draw(Canvas canvas, double left, double top) {
    for (int i = 0; i < entries.size(); i++) {
      Mark.Styled mark = entries.get(i);
      double x = left + Math.floorDiv(i, rows) * columnWidth;
      double y = top + (i % rows + 0.5) * ROW;
      if (!(mark instanceof Mark.Curve curve) || curve.joined()) {
        canvas.line(mark.style().pen(), x, y, x + SAMPLE, y);
      }
      if (mark instanceof Mark.Curve) {
        mark.style().drawMarker(canvas, x + SAMPLE / 2, y, false);
      }
      canvas.text(mark.label(), size, Canvas.Anchor.START, x + INDENT, y + 4);
    }
  }
}
