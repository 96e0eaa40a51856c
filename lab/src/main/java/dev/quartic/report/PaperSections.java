package dev.quartic.report;

import dev.quartic.sweep.Model;
import dev.quartic.sweep.Procedure;
import dev.quartic.sweep.Settings;
import java.util.List;

/** The report of the paper preset. Every verdict in it is computed from the trials. */
final class PaperSections {
  private PaperSections() {}

  static List<Section> of(Cells cells, Settings settings) {
    Cells noise = cells.of(Model.GNP);
    return List.of(
        PaperValues.witness(noise),
        PaperValues.relaxations(noise, settings.tolerance()),
        PaperShapes.of(noise.of(Procedure.Kind.SHAPE)),
        PaperTests.of(cells.of(Procedure.Kind.TEST)),
        PaperFinders.of(cells.of(Model.PLANTED).of(Procedure.Kind.FINDER)));
  }
}
