package dev.quartic.chart;

import java.util.List;

/** One pair of axes, and what is drawn between them, first to last. */
public record Panel(String title, Axis x, Axis y, List<Mark> marks) {
  boolean isHeatMap() {
    return marks.stream().anyMatch(Mark.Tile.class::isInstance);
  }
}
