package dev.quartic.report;

import dev.quartic.chart.Axis;
import dev.quartic.chart.Datum;
import dev.quartic.chart.Figure;
import dev.quartic.chart.Mark;
import dev.quartic.chart.Panel;
import dev.quartic.report.Section.Finding;
import dev.quartic.report.Section.Standing;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Point;
import dev.quartic.sweep.Procedure;
import dev.quartic.sweep.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** The clique size from which each finder recovers a planted clique. */
final class PaperFinders {
  private static final String TITLE = "The finders";
  private static final String ROOT_N = "Fast methods need a clique of order √*n*.";

  private final Cells cells;
  private final Palette palette;
  private final SortedMap<Procedure, Growth> thresholds = new TreeMap<>();

  /** The finders that were taken to the largest size. */
  private final Cells quick;

  private PaperFinders(Cells cells) {
    this.cells = cells;
    cells
        .byProcedure()
        .forEach(
            (procedure, own) -> thresholds.put(procedure, Growth.ofThresholds(own, Parameter.K)));
    List<Procedure> order =
        new ArrayList<>(cells.by(Parameter.N).lastEntry().getValue().byProcedure().keySet());
    quick = cells.where(cell -> order.contains(cell.procedure()));
    thresholds.keySet().stream()
        .filter(procedure -> !order.contains(procedure))
        .forEach(order::add);
    palette = new Palette(order);
  }

  static Section of(Cells cells) {
    if (cells.isEmpty()) {
      return new Section(TITLE, List.of(Finding.unknown(ROOT_N)), List.of(), List.of());
    }
    PaperFinders finders = new PaperFinders(cells);
    List<Finding> findings =
        List.of(
            PaperValues.exponent(
                ROOT_N,
                "The threshold of amp",
                Growth.ofThresholds(cells.of("amp"), Parameter.K),
                0.5),
            finders.constant(
                "spectral", "The spectral method recovers a clique from *k* = √*n*.", 1),
            finders.constant(
                "amp",
                "Message passing recovers it from *k* = √(*n*/e) = 0.61√*n*.",
                Math.exp(-0.5)));
    List<Figure> figures = List.of(finders.recovery(), finders.slow(), finders.phases());
    return new Section(
        TITLE,
        findings,
        figures.stream().filter(figure -> !figure.panels().isEmpty()).toList(),
        finders.table());
  }

  private Finding constant(String method, String claim, double predicted) {
    List<Datum> data = Growth.ofThresholds(cells.of(method), Parameter.K).data();
    if (data.isEmpty()) {
      return Finding.unknown(claim);
    }
    Datum last = overRoot(data.getLast());
    return new Finding(
        claim,
        Math.abs(last.y() / predicted - 1) <= 0.1 ? Standing.VISIBLE : Standing.NOT_YET,
        "Half of the trials succeed at *k*/√*n* = %s for *n* = %s, and at %s for *n* = %s. That is %s 10%% of the limit."
            .formatted(
                Words.fixed(overRoot(data.getFirst()).y()),
                Spelling.of(data.getFirst().x()),
                Words.fixed(last.y()),
                Spelling.of(last.x()),
                Math.abs(last.y() / predicted - 1) <= 0.1 ? "within" : "not within"));
  }

  private Figure recovery() {
    List<Panel> panels =
        new ArrayList<>(
            SuccessCurves.panels(
                quick.by(Parameter.N).lastEntry().getValue(), Parameter.K, palette));
    panels.add(overRoot(scaling(quick, false)));
    return new Figure(
        "paper-recovery",
        "Recovery of a planted clique by the fast finders",
        "(a) "
            + SuccessCurves.caption(quick)
            + " (b) "
            + ModelSection.thresholdCaption(Parameter.K)
            + " The table below has the fitted exponents.",
        "",
        true,
        panels);
  }

  private Figure slow() {
    Set<Procedure> fast = quick.byProcedure().keySet();
    Cells slow = cells.where(cell -> !fast.contains(cell.procedure()));
    return new Figure(
        "paper-recovery-slow",
        "Recovery by exhaustive search and by convex relaxations",
        ModelSection.thresholdCaption(Parameter.K)
            + " Each rate has "
            + Words.trials(slow)
            + ". Exhaustive search (exact, auto) succeeds if the planted clique lies in a largest one, so ties count for it."
            + Growth.FITS
            + Words.cutOff(slow),
        "",
        true,
        slow.isEmpty() ? List.of() : List.of(scaling(slow, true)));
  }

  private Panel scaling(Cells shown, boolean withFits) {
    List<Mark> marks = new ArrayList<>();
    for (Map.Entry<Procedure, Growth> entry : thresholds.entrySet()) {
      Procedure procedure = entry.getKey();
      if (shown.byProcedure().containsKey(procedure)) {
        marks.addAll(
            withFits
                ? entry.getValue().marks(Words.name(procedure), palette.style(procedure))
                : List.of(
                    new Mark.Curve(
                        Words.name(procedure),
                        palette.style(procedure),
                        true,
                        entry.getValue().data())));
      }
    }
    Point rest = shown.firstPoint().without(Parameter.N).without(Parameter.K);
    Panel panel =
        new Panel(
            withFits ? "" : "recovery thresholds",
            PaperValues.VERTICES,
            Axis.log(ModelSection.thresholdLabel(Parameter.K)),
            marks);
    return ModelSection.withTheory(panel, rest, shown, Parameter.K);
  }

  private Figure phases() {
    return new Figure(
        "paper-phases",
        "Phase diagrams of the fast finders",
        PhaseDiagrams.caption(quick),
        PhaseDiagrams.SHADING,
        true,
        PhaseDiagrams.panels(quick, Parameter.N, Parameter.K));
  }

  private List<List<String>> table() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            "Finder",
            "Largest *n* with a threshold",
            "*k* at 50% success",
            "*k*/√*n*",
            "Exponent of *n*, over the four largest sizes"));
    thresholds.forEach((procedure, growth) -> {
      if (growth.measured().isEmpty()) {
        rows.add(List.of(procedure.toString(), "none", "", "", ""));
      } else {
        Datum last = growth.data().getLast();
        rows.add(
            List.of(
                procedure.toString(),
                Spelling.of(last.x()),
                Words.rounded(last.y(), 3)
                    + " ("
                    + Words.rounded(last.low(), 3)
                    + " to "
                    + Words.rounded(last.high(), 3)
                    + ")",
                Words.fixed(overRoot(last).y()),
                growth
                    .tail(PaperValues.TAIL)
                    .fit()
                    .map(law -> law.exponent().plusMinus())
                    .orElse("")));
      }
    });
    return rows;
  }

  private static Panel overRoot(Panel panel) {
    List<Mark> marks = new ArrayList<>();
    for (Mark mark : panel.marks()) {
      if (mark instanceof Mark.Curve curve) {
        marks.add(
            new Mark.Curve(
                curve.label(),
                curve.style(),
                curve.joined(),
                curve.data().stream().map(PaperFinders::overRoot).toList()));
      } else if (mark instanceof Mark.Line line) {
        marks.add(
            Mark.Line.across(
                line.label(), line.style(), n -> line.height().applyAsDouble(n) / Math.sqrt(n)));
      }
    }
    return new Panel(
        panel.title(),
        panel.x(),
        new Axis(PhaseDiagrams.OVER_ROOT_N + " at 50% success", Axis.Kind.LINEAR)
            .reaching(Math.exp(-0.5)),
        marks);
  }

  private static Datum overRoot(Datum datum) {
    return datum.times(1 / Math.sqrt(datum.x()));
  }
}
