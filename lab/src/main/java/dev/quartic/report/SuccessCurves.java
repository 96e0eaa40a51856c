package dev.quartic.report;

import dev.quartic.chart.Axis;
import dev.quartic.chart.Mark;
import dev.quartic.chart.Panel;
import dev.quartic.sweep.Model;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Success rates against one parameter, with a panel for each setting of the others. */
final class SuccessCurves {
  private SuccessCurves() {}

  static List<Panel> panels(Cells cells, Parameter x, Palette palette) {
    List<Panel> panels = new ArrayList<>();
    cells.along(x).forEach((rest, slice) -> panels.add(panel(rest, slice, x, palette)));
    return panels;
  }

  static String caption(Cells cells) {
    Point point = cells.firstPoint();
    return "Each point has "
        + Words.trials(cells)
        + ", and a 95% Wilson interval. "
        + definitions(cells)
        + Words.cutOff(cells)
        + Threshold.describe(point);
  }

  static String definitions(Cells cells) {
    Model model = cells.firstPoint().model();
    return cells.by(cell -> cell.procedure().kind()).keySet().stream()
        .map(kind -> Words.success(kind, model))
        .collect(Collectors.joining(" "));
  }

  private static Panel panel(Point rest, Cells slice, Parameter x, Palette palette) {
    List<Double> values = slice.values(x);
    List<Mark> marks = new ArrayList<>();
    for (Threshold threshold : Threshold.at(slice.firstPoint())) {
      double last = values.getLast();
      double at =
          threshold.crossing(
              value -> rest.with(x, value), last / 1e4, x == Parameter.P ? 1 - 1e-9 : 2 * last);
      marks.add(new Mark.Rule(threshold.label(), threshold.style(), at));
    }
    marks.addAll(palette.curves(slice, x, Cell::rate));
    return new Panel(
        Words.values(rest),
        Words.axis(x, rest.model(), values),
        new Axis("success rate", Axis.Kind.SHARE),
        marks);
  }
}
