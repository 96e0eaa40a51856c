package dev.quartic.report;

import dev.quartic.chart.Axis;
import dev.quartic.chart.Mark;
import dev.quartic.chart.Panel;
import dev.quartic.sweep.Model;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;

/** Success rates over two parameters, with a panel for each procedure and setting of the others. */
final class PhaseDiagrams {
  static final String SHADING = "success rate";
  static final String OVER_ROOT_N = "*k* / √*n*";

  private final Parameter x;
  private final Parameter y;
  private final Axis xAxis;
  private final Axis yAxis;

  /** Whether k grows as √n across the columns, which then line up when it is divided by that. */
  private final boolean overRootN;

  private PhaseDiagrams(Cells cells, Parameter x, Parameter y) {
    this.x = x;
    this.y = y;
    Model model = cells.firstPoint().model();
    overRootN = x == Parameter.N && y == Parameter.K && followsRootN(cells);

    xAxis = Words.axis(x, model, cells.values(x));
    yAxis =
        overRootN ? new Axis(OVER_ROOT_N, Axis.Kind.LINEAR) : Words.axis(y, model, cells.values(y));
  }

  /** Whether the columns' tops are more level in k/√n than in k. */
  private static boolean followsRootN(Cells cells) {
    DoubleSummaryStatistics plain = new DoubleSummaryStatistics();
    DoubleSummaryStatistics scaled = new DoubleSummaryStatistics();
    cells
        .by(Parameter.N)
        .forEach((n, column) -> {
          double top = column.values(Parameter.K).getLast();
          plain.accept(top);
          scaled.accept(top / Math.sqrt(n));
        });
    return scaled.getMax() / scaled.getMin() < plain.getMax() / plain.getMin();
  }

  /** What heights are divided by at this x. */
  private double unit(double at) {
    return overRootN ? Math.sqrt(at) : 1;
  }

  static List<Panel> panels(Cells cells, Parameter x, Parameter y) {
    PhaseDiagrams diagrams = new PhaseDiagrams(cells, x, y);
    List<Panel> panels = new ArrayList<>();
    cells
        .along(x, y)
        .forEach((rest, slice) ->
            slice
                .byProcedure()
                .forEach((procedure, sheet) -> {
                  int columns = sheet.values(x).size();
                  if (columns > 1 && sheet.list().size() > columns) {
                    panels.add(
                        diagrams.panel(
                            Words.joined(Words.name(procedure), Words.values(rest)), rest, sheet));
                  }
                }));
    return panels;
  }

  static String caption(Cells cells) {
    return "Each cell has "
        + Words.trials(cells)
        + ". "
        + SuccessCurves.definitions(cells)
        + Words.cutOff(cells)
        + Threshold.describe(cells.firstPoint());
  }

  private Panel panel(String title, Point rest, Cells sheet) {
    List<Mark.Tile> tiles = new ArrayList<>();
    List<Double> xs = sheet.values(x);
    for (Cells column : sheet.by(x).values()) {
      List<Double> ys = column.list().size() > 1 ? column.values(y) : sheet.values(y);
      for (Cell cell : column.list()) {
        tiles.add(
            new Mark.Tile(
                edge(xAxis, xs, cell.get(x), -1),
                edge(xAxis, xs, cell.get(x), 1),
                edge(yAxis, ys, cell.get(y), -1) / unit(cell.get(x)),
                edge(yAxis, ys, cell.get(y), 1) / unit(cell.get(x)),
                cell.rate().value(),
                cell.cutOff() > 0));
      }
    }
    List<Mark> marks = new ArrayList<>(overRootN ? levelled(tiles) : tiles);
    double top = sheet.values(y).getLast();
    for (Threshold threshold : Threshold.at(sheet.firstPoint())) {
      marks.add(
          Mark.Line.across(
              threshold.label(),
              threshold.style(),
              at ->
                  at <= 0
                      ? Double.NaN
                      : threshold.crossing(
                              height -> rest.with(x, at).with(y, height),
                              top / 1e4,
                              y == Parameter.P ? 1 - 1e-9 : 4 * top)
                          / unit(at)));
    }
    return new Panel(
        title, xAxis.tickedAt(xs), overRootN ? yAxis : yAxis.tickedAt(sheet.values(y)), marks);
  }

  /** Rounding k leaves the columns' ends uneven. This trims them, unless a tile would go. */
  private static List<Mark.Tile> levelled(List<Mark.Tile> tiles) {
    double floor = Double.NEGATIVE_INFINITY;
    double ceiling = Double.POSITIVE_INFINITY;
    for (List<Mark.Tile> column :
        tiles.stream().collect(Collectors.groupingBy(Mark.Tile::left)).values()) {
      floor = Math.max(floor, column.stream().mapToDouble(Mark.Tile::bottom).min().orElseThrow());
      ceiling = Math.min(ceiling, column.stream().mapToDouble(Mark.Tile::top).max().orElseThrow());
    }
    List<Mark.Tile> trimmed = new ArrayList<>();
    for (Mark.Tile tile : tiles) {
      double bottom = Math.max(tile.bottom(), floor);
      double top = Math.min(tile.top(), ceiling);
      if (top <= bottom) {
        return tiles;
      }
      trimmed.add(
          new Mark.Tile(tile.left(), tile.right(), bottom, top, tile.share(), tile.dotted()));
    }
    return trimmed;
  }

  /** Halfway to the neighbour on one side; at the rim, as far as on the other side. */
  private static double edge(Axis axis, List<Double> values, double value, int side) {
    if (values.size() == 1) {
      return value * (1 + 0.1 * side);
    }
    int index = Collections.binarySearch(values, value);
    boolean rim = index + side < 0 || index + side == values.size();
    double neighbour = values.get(rim ? index - side : index + side);
    double share = rim ? -0.5 : 0.5;
    return axis.kind() == Axis.Kind.LOGARITHMIC
        ? value * Math.pow(neighbour / value, share)
        : value + share * (neighbour - value);
  }
}
