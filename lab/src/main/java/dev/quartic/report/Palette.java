package dev.quartic.report;

import dev.quartic.chart.Mark;
import dev.quartic.chart.Style;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Procedure;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Gives each of some procedures one look in all figures. */
record Palette(List<Procedure> procedures) {
  static Palette of(Cells cells) {
    return new Palette(List.copyOf(cells.byProcedure().keySet()));
  }

  Style style(Procedure procedure) {
    return Style.series(procedures.indexOf(procedure));
  }

  /** A curve for each procedure: one estimate of its cells, against a parameter. */
  List<Mark> curves(Cells slice, Parameter x, Function<Cell, Estimate> estimate) {
    List<Mark> marks = new ArrayList<>();
    slice
        .byProcedure()
        .forEach((procedure, curve) ->
            marks.add(
                new Mark.Curve(
                    Words.name(procedure),
                    style(procedure),
                    true,
                    curve.sortedBy(x).stream()
                        .map(cell -> estimate.apply(cell).at(cell.get(x), cell.cutOff() > 0))
                        .toList())));
    return marks;
  }
}
