package dev.quartic.report;

import dev.quartic.chart.Axis;
import dev.quartic.chart.Datum;
import dev.quartic.chart.Figure;
import dev.quartic.chart.Mark;
import dev.quartic.chart.Panel;
import dev.quartic.chart.Style;
import dev.quartic.report.Section.Finding;
import dev.quartic.report.Section.Standing;
import dev.quartic.sweep.Procedure;
import dev.quartic.sweep.Spelling;
import dev.quartic.witness.Fluctuation;
import java.util.ArrayList;
import java.util.List;

/** The exponents of the paper's Table 1, beside those measured. */
final class PaperShapes {
  private static final String CLAIM =
      "The norms of the fluctuation matrices grow with the exponents of Table 1, up to logarithms.";

  private record Fit(String name, double predicted, PowerLaw law) {
    double miss() {
      return Math.abs(law.exponent().value() - predicted);
    }
  }

  private PaperShapes() {}

  static Section of(Cells cells) {
    List<Fit> fits = new ArrayList<>();
    for (Fluctuation shape : Fluctuation.all()) {
      Procedure procedure = new Procedure(Procedure.Kind.SHAPE, shape.name());
      Growth.ofValues(cells.of(procedure.toString()))
          .tail(PaperValues.TAIL)
          .fit()
          .ifPresent(law -> fits.add(new Fit(Words.name(procedure), shape.exponent(), law)));
    }
    return fits.isEmpty()
        ? new Section("Table 1", List.of(Finding.unknown(CLAIM)), List.of(), List.of())
        : new Section("Table 1", List.of(finding(fits)), List.of(figure(fits, cells)), List.of());
  }

  private static Finding finding(List<Fit> fits) {
    long nearest = fits.stream().filter(fit -> fit.miss() < 0.25).count();
    long near = fits.stream().filter(fit -> fit.miss() <= PaperValues.NEAR).count();
    return new Finding(
        CLAIM,
        near == fits.size()
            ? Standing.VISIBLE
            : nearest == fits.size() ? Standing.PARTLY : Standing.NOT_YET,
        "For %s of %s matrices the fitted exponent is nearest to the predicted multiple of 1/2, and for %s it is within %s of it. The largest difference is %s."
            .formatted(
                nearest,
                fits.size(),
                near,
                PaperValues.NEAR,
                Words.fixed(fits.stream().mapToDouble(Fit::miss).max().orElseThrow())));
  }

  private static Figure figure(List<Fit> fits, Cells cells) {
    List<Mark> marks = new ArrayList<>();
    List<Datum> measured = new ArrayList<>();
    Style black = new Style(Style.theory(0).colour(), 0, List.of());
    for (int i = 0; i < fits.size(); i++) {
      Fit fit = fits.get(i);
      marks.add(new Mark.Line("predicted", black, i - 0.38, i + 0.38, _ -> fit.predicted));
      measured.add(fit.law.exponent().at(i, false));
    }
    marks.add(new Mark.Curve("fitted, with its 95% interval", Style.series(1), false, measured));
    PowerLaw law = fits.getFirst().law;
    return new Figure(
        "paper-shapes",
        "The exponents of Table 1",
        "The exponent of *n* in the spectral norm of each matrix on *G*(*n*, 1/2), fitted from *n* = %s to %s with %s at each size. The prediction ignores logarithms and lower-order terms."
            .formatted(Spelling.of(law.from()), Spelling.of(law.to()), Words.trials(cells)),
        "",
        true,
        List.of(
            new Panel(
                "",
                Axis.categories("fluctuation matrix", fits.stream().map(Fit::name).toList()),
                new Axis("exponent of *n* in the norm", Axis.Kind.LINEAR)
                    .tickedAt(fits.stream().map(Fit::predicted).distinct().sorted().toList())
                    .reaching(fits.getFirst().predicted),
                marks)));
  }
}
