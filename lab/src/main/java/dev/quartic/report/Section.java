package dev.quartic.report;

import dev.quartic.chart.Figure;
import java.util.List;

/**
 * A part of the page. Its text is marked up as {@link dev.quartic.chart.Span} describes.
 *
 * @param findings the claims that it checks
 * @param table its header, and then its rows; empty if it has none
 */
record Section(
    String title, List<Finding> findings, List<Figure> figures, List<List<String>> table) {
  /** How a claim stands at the sizes tried. */
  enum Standing {
    VISIBLE("Visible"),
    PARTLY("Partly visible"),
    NOT_YET("Not yet visible"),
    CONTRADICTED("Contradicted"),
    UNKNOWN("Too few trials");

    final String words;

    Standing(String words) {
      this.words = words;
    }
  }

  /** A claim, and what the trials say about it. */
  record Finding(String claim, Standing standing, String evidence) {
    static Finding unknown(String claim) {
      return new Finding(claim, Standing.UNKNOWN, "The trials saved so far do not bear on it.");
    }
  }
}
