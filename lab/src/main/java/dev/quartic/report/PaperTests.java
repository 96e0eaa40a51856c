package dev.quartic.report;

import dev.quartic.chart.Axis;
import dev.quartic.chart.Figure;
import dev.quartic.chart.Mark;
import dev.quartic.chart.Panel;
import dev.quartic.chart.Style;
import dev.quartic.report.Section.Finding;
import dev.quartic.report.Section.Standing;
import dev.quartic.sweep.Model;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Point;
import dev.quartic.sweep.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The errors of the paper's clique and submatrix tests, under the null and the alternative. */
final class PaperTests {
  /** A test works where neither error is more frequent than this. */
  private static final double TOLERATED = 0.1;

  private record Test(String title, Parameter signal, Cells cells) {
    /** The least signal from which on it works. */
    OptionalDouble worksFrom() {
      OptionalDouble least = OptionalDouble.empty();
      for (Cells at : cells.by(signal).reversed().values()) {
        if (at.list().size() < 2
            || at.list().stream().anyMatch(cell -> 1 - cell.rate().value() > TOLERATED + 1e-9)) {
          break;
        }
        least = OptionalDouble.of(at.firstPoint().get(signal));
      }
      return least;
    }

    String verdict() {
      OptionalDouble least = worksFrom();
      return least.isPresent()
          ? "from " + Words.symbol(signal) + " = " + Spelling.of(least.getAsDouble())
          : "nowhere on the grid";
    }

    Panel panel() {
      List<Mark> marks = new ArrayList<>();
      cells
          .by(cell -> cell.point().model().plants())
          .forEach((planted, curve) ->
              marks.add(
                  new Mark.Curve(
                      planted ? "alternative: missed" : "null: false alarm",
                      Style.series(planted ? 0 : 1),
                      true,
                      curve.sortedBy(signal).stream()
                          .map(cell ->
                              cell.rate().complement().at(cell.get(signal), cell.cutOff() > 0))
                          .toList())));
      return new Panel(
          title,
          Words.axis(signal, cells.firstPoint().model(), cells.values(signal)),
          new Axis("error rate", Axis.Kind.SHARE),
          marks);
    }
  }

  private PaperTests() {}

  static Section of(Cells cells) {
    Cells tables = cells.where(cell -> cell.point().model().isTable());
    Test clique =
        new Test(
            "clique: degree-4 test (9)",
            Parameter.K,
            cells.where(cell -> !cell.point().model().isTable()));
    Test exhaustive =
        new Test("submatrix: exhaustive test (12)", Parameter.MU, tables.of("test-combinatorial"));
    Test printed =
        new Test("submatrix: degree-4 test (14)", Parameter.MU, tables.of("test-printed"));
    Test sized =
        new Test("submatrix: (14) with the size fixed", Parameter.MU, tables.of("test-sos"));
    List<Panel> panels =
        Stream.of(clique, exhaustive, printed, sized)
            .filter(test -> !test.cells.isEmpty())
            .map(Test::panel)
            .toList();
    Figure figure =
        new Figure(
            "paper-tests",
            "The errors of the tests",
            "Each point has "
                + Words.trials(cells)
                + ", and a 95% Wilson interval."
                + setting(" The clique test has ", clique)
                + setting(" The submatrix tests share their tables, with ", printed)
                + " Test (14) limits only the expected size of the block."
                + Words.cutOff(cells)
                + (cells.hasCutOff() ? " Those count as errors." : ""),
            "",
            true,
            panels);
    return new Section(
        "The tests",
        List.of(cliqueFinding(clique), submatrixFinding(exhaustive, printed, sized)),
        panels.isEmpty() ? List.of() : List.of(figure),
        List.of());
  }

  private static String setting(String opening, Test test) {
    return test.cells.isEmpty()
        ? ""
        : opening + Words.values(test.cells.firstPoint().without(test.signal)) + ".";
  }

  private static Finding cliqueFinding(Test test) {
    String claim =
        "The degree-4 clique test fails for *k* below *n*^{1/3}/log *n*, where exhaustive search succeeds (Theorem 2).";
    if (test.cells.isEmpty()) {
      return Finding.unknown(claim);
    }
    Point point = test.cells.firstPoint();
    Point planted = new Point(Model.PLANTED, point.values());
    double chance = Threshold.INFORMATION.crossing(k -> planted.with(Parameter.K, k), 1, point.n());
    return new Finding(
        claim,
        test.worksFrom().isEmpty()
            ? Standing.UNKNOWN
            : test.worksFrom().getAsDouble() > Math.ceil(chance) + 1
                ? Standing.VISIBLE
                : Standing.NOT_YET,
        "At *n* = %s both errors are at most 10%% %s, while *n*^{1/3}/log *n* is %s, and chance gives cliques of about %s vertices."
            .formatted(
                point.n(),
                test.verdict(),
                Words.fixed(Math.cbrt(point.n()) / Math.log(point.n())),
                (int) chance));
  }

  private static Finding submatrixFinding(Test exhaustive, Test printed, Test sized) {
    String claim =
        "The degree-4 submatrix test (14) fails where the exhaustive test (12) succeeds (Theorem 3).";
    if (exhaustive.worksFrom().isEmpty() || printed.cells.isEmpty() || sized.cells.isEmpty()) {
      return Finding.unknown(claim);
    }
    boolean gap =
        printed.worksFrom().orElse(Double.POSITIVE_INFINITY) > exhaustive.worksFrom().getAsDouble();
    boolean stays =
        sized.worksFrom().orElse(Double.POSITIVE_INFINITY) > exhaustive.worksFrom().getAsDouble();
    return new Finding(
        claim,
        !gap ? Standing.NOT_YET : stays ? Standing.VISIBLE : Standing.PARTLY,
        "Both errors are at most 10%% %s for (12), %s for (14), and %s once (14) fixes the block's size.%s"
            .formatted(
                exhaustive.verdict(),
                printed.verdict(),
                sized.verdict(),
                gap && !stays
                    ? " So the gap here comes from the loose size constraint, and not from the degree."
                    : ""));
  }
}
