package dev.quartic.report;

import dev.quartic.chart.Axis;
import dev.quartic.sweep.Model;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Point;
import dev.quartic.sweep.Procedure;
import dev.quartic.sweep.Spelling;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What figures and captions call things, marked up as {@link dev.quartic.chart.Span} describes. */
final class Words {
  private Words() {}

  /** With two decimals. */
  static String fixed(double number) {
    return String.format(Locale.ROOT, "%.2f", Math.abs(number) < 0.005 ? 0 : number)
        .replace('-', '−');
  }

  /** To this many significant digits; empty for NaN. */
  static String rounded(double number, int digits) {
    return Double.isFinite(number)
        ? Spelling.of(BigDecimal.valueOf(number).round(new MathContext(digits)).doubleValue())
        : "";
  }

  static String symbol(Parameter parameter) {
    return switch (parameter) {
      case N, K, P, L -> "*" + parameter + "*";
      case MU -> "*μ*";
      default -> parameter.toString();
    };
  }

  /** Such as "n = 1000, p = 0.5". */
  static String values(Point point) {
    return point.values().entrySet().stream()
        .filter(entry -> entry.getKey() != Parameter.K || entry.getValue() > 0)
        .map(entry -> symbol(entry.getKey()) + " = " + Spelling.of(entry.getValue()))
        .collect(Collectors.joining(", "));
  }

  static String joined(String first, String second) {
    return first.isEmpty() || second.isEmpty() ? first + second : first + ", " + second;
  }

  static String name(Model model) {
    return switch (model) {
      case GNP -> "Random graphs";
      case PLANTED -> "Planted clique";
      case NOISE -> "Gaussian noise";
      case GAUSSIAN -> "Hidden submatrix";
      case PALEY -> "Paley graphs";
      case HAMMING -> "Hamming graphs";
      case JOHNSON -> "Johnson graphs";
    };
  }

  /** A shape by its symbol, and anything else by the name of its option. */
  static String name(Procedure procedure) {
    return procedure.kind() == Procedure.Kind.SHAPE
        ? procedure
            .variant()
            .replaceAll("^([gKLJ])(\\D*)(\\d*)$", "*$1*^{$2}_{$3}")
            .replaceAll("[_^]\\{}", "")
        : procedure.toString();
  }

  static String quantity(Parameter parameter, Model model) {
    return switch (parameter) {
      case N -> (model.isTable() ? "rows " : "vertices ") + symbol(parameter);
      case K -> (model.isTable() ? "block size " : "clique size ") + symbol(parameter);
      case P -> "edge probability " + symbol(parameter);
      case MU -> "block mean " + symbol(parameter);
      case L -> "block columns " + symbol(parameter);
      default -> symbol(parameter);
    };
  }

  /** Logarithmic if the sorted values are spaced more evenly so. */
  static Axis axis(Parameter parameter, Model model, List<Double> values) {
    double first = values.getFirst();
    double last = values.getLast();
    double middle = (values.get(values.size() / 2) + values.get((values.size() - 1) / 2)) / 2;
    boolean geometric =
        first > 0
            && last >= 4 * first
            && (values.size() == 2 || middle < (Math.sqrt(first * last) + (first + last) / 2) / 2);
    return new Axis(
        quantity(parameter, model),
        geometric
            ? Axis.Kind.LOGARITHMIC
            : parameter.isWhole() ? Axis.Kind.WHOLE : Axis.Kind.LINEAR);
  }

  /** What counts as a success, as a sentence. */
  static String success(Procedure.Kind kind, Model model) {
    return switch (kind) {
      case TEST -> "A test succeeds if it decides rightly.";
      case BOUND ->
          "A bound succeeds if it proves that no "
              + (model.isTable()
                  ? "block beats the one found."
                  : "clique is larger than the planted one.");
      default ->
          model.plants()
              ? "A finder is told *k*, and succeeds if it returns everything that was planted."
              : "A finder succeeds if it returns a clique of *k* vertices.";
    };
  }

  /** Such as "40 trials" or "3 to 10 trials". */
  static String trials(Cells cells) {
    long least = cells.list().stream().mapToLong(Cell::counted).min().orElse(0);
    long most = cells.list().stream().mapToLong(Cell::counted).max().orElse(0);
    return (least == most ? "" : least + " to ") + most + (most == 1 ? " trial" : " trials");
  }

  /** A sentence on open markers, with a space before it, if there are any. */
  static String cutOff(Cells cells) {
    return cells.hasCutOff()
        ? " An open marker means that some trials there were cut off by the time limit."
        : "";
  }
}
