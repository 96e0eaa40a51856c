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
import dev.quartic.sweep.Trial;
import dev.quartic.sweep.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The paper's witness, and the relaxations that it bounds from below, on G(n,1/2). */
final class PaperValues {
  static final Axis VERTICES = Axis.log("vertices *n*");

  /** Exponents are judged on this many of the largest sizes. */
  static final int TAIL = 4;

  /** A fitted exponent this close to a predicted one shows it. */
  static final double NEAR = 0.05;

  private static final List<String> FAMILIES =
      List.of("best", "plain", "factorial", "printed", "proof");

  private PaperValues() {}

  static Section witness(Cells noise) {
    List<Mark> values = new ArrayList<>();
    List<Mark> ratios = new ArrayList<>();
    for (String family : FAMILIES) {
      Growth growth = Growth.ofValues(noise.of("witness-" + family));
      Style style = Style.series(FAMILIES.indexOf(family));
      values.addAll(growth.marks(family, style));
      ratios.add(
          new Mark.Curve(
              "",
              style,
              true,
              growth.data().stream().map(datum -> datum.times(1 / Math.cbrt(datum.x()))).toList()));
    }
    values.add(Mark.Line.across("*n*^{1/3}", Style.theory(0), Math::cbrt));
    values.add(
        Mark.Line.across("*n*^{1/3} / log *n*", Style.theory(2), n -> Math.cbrt(n) / Math.log(n)));
    Cells all = noise.of(Procedure.Kind.WITNESS);
    Figure figure =
        new Figure(
            "paper-witness",
            "The witness against *n*^{1/3}",
            "The largest value *nα*_{1} at which each family's matrix is positive semidefinite on *G*(*n*, 1/2),"
                + " estimated by Lanczos's method; means of "
                + Words.trials(all)
                + " with 95% intervals."
                + " The printed family has Theorem 1's constants, the proof family has constants for which its argument holds,"
                + " and the best family is free to choose its four moments. Growth like *n*^{1/3} would be level in (b)."
                + Growth.FITS
                + Words.cutOff(all),
            "",
            true,
            List.of(
                new Panel("witness value", VERTICES, Axis.log("*nα*_{1}"), values),
                new Panel(
                    "divided by *n*^{1/3}", VERTICES, Axis.log("*nα*_{1} / *n*^{1/3}"), ratios)));
    return new Section(
        "The witness",
        List.of(growth(noise), printed(noise.of("witness-printed"))),
        all.isEmpty() ? List.of() : List.of(figure),
        List.of());
  }

  private static Finding growth(Cells noise) {
    Finding proof =
        exponent(
            "With constants that fit its proof, the witness grows as *n*^{1/3}, up to logarithms (Theorem 1).",
            "Its value",
            Growth.ofValues(noise.of("witness-proof")),
            1.0 / 3);
    String best =
        Growth.ofValues(noise.of("witness-best"))
            .tail(TAIL)
            .fit()
            .map(law ->
                " The best moments have exponent %s, and reach only %s at *n* = %s."
                    .formatted(
                        law.exponent().plusMinus(),
                        Words.rounded(law.at(law.to()), 2),
                        Spelling.of(law.to())))
            .orElse("");
    return new Finding(
        proof.claim(),
        proof.standing(),
        proof.evidence() + best + " The theorem itself applies only from 24 million vertices on.");
  }

  /** Judges a predicted exponent by the one fitted to the largest sizes. */
  static Finding exponent(String claim, String subject, Growth growth, double predicted) {
    Optional<PowerLaw> fit = growth.tail(TAIL).fit().filter(law -> law.exponent().hasInterval());
    if (fit.isEmpty()) {
      return Finding.unknown(claim);
    }
    PowerLaw law = fit.get();
    Estimate exponent = law.exponent();
    boolean near = Math.abs(exponent.value() - predicted) <= NEAR;
    String evidence =
        "%s grows with exponent %s from *n* = %s to %s, which is %s %s of %s."
            .formatted(
                subject,
                exponent.plusMinus(),
                Spelling.of(law.from()),
                Spelling.of(law.to()),
                near ? "within" : "not within",
                NEAR,
                Words.fixed(predicted));
    if (near) {
      return new Finding(
          claim, exponent.halfWidth() <= 2 * NEAR ? Standing.VISIBLE : Standing.UNKNOWN, evidence);
    }
    return new Finding(claim, Standing.NOT_YET, evidence);
  }

  private static Finding printed(Cells cells) {
    String claim = "Theorem 1's printed constants give a witness of value log *n* or more.";
    Growth growth = Growth.ofValues(cells);
    if (growth.measured().isEmpty()) {
      return Finding.unknown(claim);
    }
    Datum last = growth.data().getLast();
    return new Finding(
        claim,
        last.y() < 2.0 / 3 ? Standing.CONTRADICTED : Standing.NOT_YET,
        "Their value is %s at *n* = %s, where log *n* is %s. A single vertex and its edges limit it to 2/3 as *n* grows; other constants repair the theorem."
            .formatted(
                Words.fixed(last.y()), Spelling.of(last.x()), Words.fixed(Math.log(last.x()))));
  }

  static Section relaxations(Cells noise, double tolerance) {
    Growth theta = Growth.ofValues(noise.of("bound-theta"));
    Cells value = noise.of("bound-sos");
    List<Mark> marks = new ArrayList<>();
    marks.add(new Mark.Curve("theta", Style.series(1), true, theta.data()));
    marks.add(
        new Mark.Curve(
            "clique number", Style.series(0), true, Growth.ofValues(noise.of("exact")).data()));
    marks.add(new Mark.Curve("Val(*G*;4)", Style.series(4), false, Growth.ofValues(value).data()));
    marks.add(
        new Mark.Curve(
            "best witness",
            Style.series(2),
            true,
            Growth.ofValues(noise.of("witness-best")).data()));
    marks.add(Mark.Line.across("√*n*", Style.theory(0), Math::sqrt));
    marks.add(Mark.Line.across("*n*^{1/3}", Style.theory(2), Math::cbrt));
    Cells shown =
        noise.where(cell ->
            cell.procedure().kind() == Procedure.Kind.BOUND
                || cell.procedure().kind() == Procedure.Kind.FINDER
                || cell.procedure().equals(Procedure.named("witness-best")));
    Figure figure =
        new Figure(
            "paper-relaxations",
            "Val(*G*;4), theta and the clique number",
            "Means over "
                + Words.trials(shown)
                + " on *G*(*n*, 1/2), with 95% intervals. The curves share their graphs."
                + " Theta and Val(*G*;4) are enclosed rigorously, to a relative width of "
                + Spelling.of(tolerance)
                + "."
                + Words.cutOff(shown),
            "",
            true,
            List.of(new Panel("", VERTICES, Axis.log("value"), marks)));
    return new Section(
        "The relaxations",
        List.of(
            gap(value, noise.of("exact"), tolerance),
            exponent("Theta grows as √*n*.", "Theta", theta, 0.5)),
        shown.isEmpty() ? List.of() : List.of(figure),
        List.of());
  }

  /** Compares the two on each graph. */
  private static Finding gap(Cells value, Cells exact, double tolerance) {
    String claim = "Val(*G*;4) lies far above the clique number (Corollary 2.1).";
    Map<Long, Double> cliqueNumbers = new HashMap<>();
    trials(exact).stream()
        .filter(trial -> trial.outcome().verdict() == Verdict.DONE)
        .forEach(trial -> cliqueNumbers.put(trial.seed(), trial.outcome().value()));
    List<Trial> paired =
        trials(value).stream().filter(trial -> cliqueNumbers.containsKey(trial.seed())).toList();
    if (paired.isEmpty()) {
      return Finding.unknown(claim);
    }
    int equal = 0;
    int above = 0;
    for (Trial trial : paired) {
      double omega = cliqueNumbers.getOrDefault(trial.seed(), Double.NaN);
      equal += trial.outcome().upper() <= omega * (1 + 2 * tolerance) ? 1 : 0;
      above += trial.outcome().value() >= omega + 1 ? 1 : 0;
    }
    return new Finding(
        claim,
        2 * above > paired.size() ? Standing.VISIBLE : Standing.NOT_YET,
        "Up to *n* = %s it equals the clique number, within the tolerance, on %s of %s graphs, and is shown to exceed it by 1 or more on %s of them."
            .formatted(paired.getLast().series().point().n(), equal, paired.size(), above));
  }

  private static List<Trial> trials(Cells cells) {
    return cells.trials().stream()
        .filter(trial -> trial.outcome().verdict() != Verdict.FAILED)
        .toList();
  }
}
