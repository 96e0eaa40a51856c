package dev.quartic.report;

import dev.quartic.chart.Style;
import dev.quartic.sweep.Procedure;
import java.util.List;

/** Gives each of some procedures one look in all figures. */
record Palette(List<Procedure> procedures) {
  static Palette of(Cells cells) {
    return new Palette(List.copyOf(cells.byProcedure().keySet()));
  }

  Style style(Procedure procedure) {
    return Style.series(procedures.indexOf(procedure));
  }
}
