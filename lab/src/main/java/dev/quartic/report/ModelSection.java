package dev.quartic.report;

import dev.quartic.chart.Axis;
import dev.quartic.chart.Figure;
import dev.quartic.chart.Mark;
import dev.quartic.chart.Panel;
import dev.quartic.sweep.Model;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Point;
import dev.quartic.sweep.Procedure;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.stream.Gatherers;

/** Chooses the figures for one model's trials, from what their grids vary. */
final class ModelSection {
  private static final int PANELS_PER_FIGURE = 9;
  private static final int MOST_PANELS = 36;
  private static final int CURVES_PER_PANEL = 11;

  private final Model model;
  private final Cells cells;
  private final List<Figure> figures = new ArrayList<>();

  private ModelSection(Model model, Cells cells) {
    this.model = model;
    this.cells = cells;
  }

  static Section of(Model model, Cells cells) {
    ModelSection section = new ModelSection(model, cells);
    section.addRates(cells.where(Cell::isRate));
    section.addValues(
        cells.where(cell -> cell.isMeasure() && Double.isFinite(cell.value().value())));
    section.addTimes();
    return new Section(Words.name(model), List.of(), List.copyOf(section.figures), List.of());
  }

  private void addRates(Cells rates) {
    if (rates.isEmpty()) {
      return;
    }
    List<Parameter> varying = rates.varying();
    Parameter first = varying.isEmpty() ? Parameter.K : varying.getFirst();
    Palette palette = Palette.of(cells);
    add(
        "success",
        "Success rates",
        SuccessCurves.caption(rates),
        "",
        true,
        SuccessCurves.panels(rates, first, palette));
    if (varying.size() > 1) {
      boolean upright = first != Parameter.N;
      Parameter x = upright ? varying.get(1) : first;
      Parameter y = upright ? first : varying.get(1);
      add(
          "phase",
          "Phase diagrams",
          PhaseDiagrams.caption(rates),
          PhaseDiagrams.SHADING,
          true,
          PhaseDiagrams.panels(rates, x, y));
    }
    if (model.plants()) {
      varying.stream()
          .filter(signal -> signal == Parameter.K || signal == Parameter.MU)
          .findFirst()
          .ifPresent(signal -> addThresholds(rates, signal));
    }
  }

  private void addThresholds(Cells rates, Parameter signal) {
    List<Panel> panels = new ArrayList<>();
    rates
        .along(signal, Parameter.N)
        .forEach((rest, slice) -> {
          for (Panel panel :
              growth(
                  rest,
                  slice,
                  thresholdLabel(signal),
                  curve -> Growth.ofThresholds(curve, signal))) {
            panels.add(withTheory(panel, rest, slice, signal));
          }
        });
    add(
        "threshold",
        "Scaling of the thresholds",
        thresholdCaption(signal) + Growth.FITS + Words.cutOff(rates),
        "",
        false,
        panels);
  }

  static String thresholdLabel(Parameter signal) {
    return Words.symbol(signal) + " at 50% success";
  }

  static String thresholdCaption(Parameter signal) {
    return "Each point is where a logistic curve in log "
        + Words.symbol(signal)
        + " passes one half, with its 95% interval; sizes whose rates do not pass it are left out.";
  }

  static Panel withTheory(Panel panel, Point rest, Cells slice, Parameter signal) {
    List<Mark> marks = new ArrayList<>();
    double top = slice.values(signal).getLast();
    for (Threshold threshold : Threshold.at(slice.firstPoint())) {
      marks.add(
          Mark.Line.across(
              threshold.label(),
              threshold.style(),
              n ->
                  threshold.crossing(
                      value -> rest.with(Parameter.N, n).with(signal, value), top / 1e4, 4 * top)));
    }
    marks.addAll(panel.marks());
    return new Panel(panel.title(), panel.x(), panel.y(), marks);
  }

  private void addValues(Cells measures) {
    List<Panel> scaling = new ArrayList<>();
    List<Panel> others = new ArrayList<>();
    for (Cells family : measures.by(cell -> cell.procedure().kind()).values()) {
      String quantity = quantity(family.list().getFirst().procedure().kind());
      int before = scaling.size();
      alongN(family)
          .forEach(
              (rest, slice) -> scaling.addAll(growth(rest, slice, quantity, Growth::ofValues)));
      List<Parameter> varying = family.varying().stream().filter(x -> x != Parameter.N).toList();
      if (scaling.size() == before || (!varying.isEmpty() && model.isRandom())) {
        Parameter x = varying.isEmpty() ? Parameter.N : varying.getFirst();
        family
            .along(x)
            .forEach((rest, slice) ->
                batches(slice).forEach(batch -> others.add(values(rest, batch, x, quantity))));
      }
    }
    String caption =
        "Means over "
            + Words.trials(measures)
            + ", with 95% intervals. Trials that were cut off are left out."
            + Words.cutOff(measures);
    add("scaling", "Scaling of the values", caption + Growth.FITS, "", false, scaling);
    add("values", "Values", caption, "", measures.byProcedure().size() <= CURVES_PER_PANEL, others);
  }

  private Panel values(Point rest, Cells slice, Parameter x, String quantity) {
    return new Panel(
        Words.values(rest),
        Words.axis(x, model, slice.values(x)),
        new Axis(quantity, Axis.Kind.LINEAR),
        Palette.of(cells).curves(slice, x, Cell::value));
  }

  private void addTimes() {
    List<Panel> panels = new ArrayList<>();
    cells
        .along(Parameter.N, Parameter.K, Parameter.MU)
        .forEach((rest, slice) ->
            panels.addAll(growth(rest, slice, "seconds for a trial", Growth::ofSeconds)));
    String caption =
        "Mean time on one thread, over all trials of a size that ran to their end, without making the"
            + " input. The first trials of a run include Java's warm-up."
            + Growth.FITS
            + Words.cutOff(cells);
    add("time", "Scaling of the running time", caption, "", false, panels);
  }

  /** A k that is tied to n, one value for each size, belongs to the curve. */
  private static SortedMap<Point, Cells> alongN(Cells family) {
    boolean tied =
        family.values(Parameter.K).size() > 1
            && family.by(Parameter.N).values().stream()
                .allMatch(size -> size.values(Parameter.K).size() == 1);
    return tied ? family.along(Parameter.N, Parameter.K) : family.along(Parameter.N);
  }

  /** Log-log panels of a quantity against n; none unless some procedure has it at two sizes. */
  private List<Panel> growth(
      Point rest, Cells slice, String quantity, Function<Cells, Growth> measure) {
    Palette palette = Palette.of(cells);
    List<Panel> panels = new ArrayList<>();
    for (Cells batch : batches(slice)) {
      List<Mark> marks = new ArrayList<>();
      batch
          .byProcedure()
          .forEach((procedure, curve) ->
              marks.addAll(
                  measure.apply(curve).marks(Words.name(procedure), palette.style(procedure))));
      if (marks.stream().anyMatch(Mark.Line.class::isInstance)) {
        panels.add(
            new Panel(
                Words.values(rest),
                Axis.log(Words.quantity(Parameter.N, model)),
                Axis.log(quantity),
                marks));
      }
    }
    return panels;
  }

  private String quantity(Procedure.Kind kind) {
    return switch (kind) {
      case WITNESS -> "witness value (estimate)";
      case SHAPE -> "spectral norm (estimate)";
      case BOUND -> model.isTable() ? "sum of the best block" : "value of the relaxation";
      case FINDER, TEST -> model.isTable() ? "sum of the block found" : "size of the clique found";
    };
  }

  private void add(
      String stem,
      String title,
      String caption,
      String shading,
      boolean sharedLegend,
      List<Panel> panels) {
    String omitted =
        panels.size() > MOST_PANELS
            ? " Only the first "
                + MOST_PANELS
                + " of "
                + panels.size()
                + " panels are drawn; summary.csv has every point."
            : "";
    List<List<Panel>> pages =
        batches(panels.subList(0, Math.min(panels.size(), MOST_PANELS)), PANELS_PER_FIGURE);
    for (int page = 0; page < pages.size(); page++) {
      String name = model + "-" + stem + (page == 0 ? "" : "-" + (page + 1));
      figures.add(
          new Figure(
              name,
              title + (page == 0 ? "" : ", continued"),
              caption + omitted,
              shading,
              sharedLegend,
              pages.get(page)));
    }
  }

  /** Splits by procedure, into as many as one panel can tell apart. */
  private static List<Cells> batches(Cells slice) {
    return batches(List.copyOf(slice.byProcedure().keySet()), CURVES_PER_PANEL).stream()
        .map(batch -> slice.where(cell -> batch.contains(cell.procedure())))
        .toList();
  }

  private static <T> List<List<T>> batches(List<T> items, int size) {
    return items.stream().gather(Gatherers.windowFixed(size)).toList();
  }
}
