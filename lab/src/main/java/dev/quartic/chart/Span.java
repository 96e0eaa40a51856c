package dev.quartic.chart;

import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of text in one style. Labels mark {@code *italics*}, <code>^{superscripts}</code> and
 * <code>_{subscripts}</code>.
 *
 * @param level 1 for a superscript, −1 for a subscript, and otherwise 0
 */
public record Span(String text, boolean italic, int level) {
  static final double SCRIPT_SCALE = 0.74;

  /** Splits a label at its marks. */
  public static List<Span> parse(String label) {
    List<Span> spans = new ArrayList<>();
    boolean italic = false;
    int level = 0;
    for (String piece : label.splitWithDelimiters("\\*|[_^]\\{|}", 0)) {
      switch (piece) {
        case "" -> {}
        case "*" -> italic = !italic;
        case "^{" -> level = 1;
        case "_{" -> level = -1;
        case "}" -> level = 0;
        default -> spans.add(new Span(piece, italic, level));
      }
    }
    return spans;
  }

  /** Errs on the wide side, since a viewer chooses the font. */
  static double width(String label, double size) {
    return parse(label).stream()
        .mapToDouble(span -> 0.56 * span.size(size) * span.text.length())
        .sum();
  }

  double size(double base) {
    return level == 0 ? base : SCRIPT_SCALE * base;
  }

  /** How far below the baseline it stands. */
  double drop(double base) {
    return level == 0 ? 0 : (level > 0 ? -0.38 : 0.22) * base;
  }
}
