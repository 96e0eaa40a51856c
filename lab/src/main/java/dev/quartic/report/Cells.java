package dev.quartic.report;

import dev.quartic.sweep.Model;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Point;
import dev.quartic.sweep.Procedure;
import dev.quartic.sweep.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;

/** A selection of cells, and the ways to slice it. */
record Cells(List<Cell> list) {
  Cells where(Predicate<Cell> condition) {
    return new Cells(list.stream().filter(condition).toList());
  }

  Cells of(Model model) {
    return where(cell -> cell.point().model() == model);
  }

  Cells of(Procedure.Kind kind) {
    return where(cell -> cell.procedure().kind() == kind);
  }

  Cells of(String method) {
    Procedure procedure = Procedure.named(method);
    return where(cell -> cell.procedure().equals(procedure));
  }

  boolean isEmpty() {
    return list.isEmpty();
  }

  List<Trial> trials() {
    return list.stream().flatMap(cell -> cell.trials().stream()).toList();
  }

  Point firstPoint() {
    return list.getFirst().point();
  }

  <K extends Comparable<K>> SortedMap<K, Cells> by(Function<Cell, K> key) {
    SortedMap<K, Cells> groups = new TreeMap<>();
    list.forEach(cell ->
        groups.computeIfAbsent(key.apply(cell), _ -> new Cells(new ArrayList<>())).list.add(cell));
    return groups;
  }

  SortedMap<Double, Cells> by(Parameter parameter) {
    return by(cell -> cell.get(parameter));
  }

  SortedMap<Procedure, Cells> byProcedure() {
    return by(Cell::procedure);
  }

  /** The groups within which only these parameters vary, each under the values of the others. */
  SortedMap<Point, Cells> along(Parameter... free) {
    boolean square = isSquare();
    return by(cell -> {
      Point rest = cell.point();
      for (Parameter parameter : free) {
        rest = rest.without(parameter);
        // n follows from a code's length and weight, and l by default from k.
        boolean code = rest.model() == Model.HAMMING || rest.model() == Model.JOHNSON;
        rest = code ? rest.without(Parameter.N) : rest;
        rest = code && parameter == Parameter.N ? rest.without(Parameter.LENGTH) : rest;
        rest = parameter == Parameter.K && square ? rest.without(Parameter.L) : rest;
      }
      return rest;
    });
  }

  /** Whether every rectangular block has as many columns as rows. */
  boolean isSquare() {
    return list.stream()
        .allMatch(
            cell -> cell.get(Parameter.L) == 0 || cell.get(Parameter.L) == cell.get(Parameter.K));
  }

  List<Cell> sortedBy(Parameter parameter) {
    return list.stream().sorted(Comparator.comparingDouble(cell -> cell.get(parameter))).toList();
  }

  List<Double> values(Parameter parameter) {
    return list.stream().map(cell -> cell.get(parameter)).distinct().sorted().toList();
  }

  boolean hasCutOff() {
    return list.stream().anyMatch(cell -> cell.cutOff() > 0);
  }

  /** The parameters that vary on their own, those with the longest curves first. */
  List<Parameter> varying() {
    List<Parameter> candidates = new ArrayList<>(firstPoint().model().parameters());
    // The signal's strength makes the most telling curve, so it wins ties and beats n.
    candidates.sort(
        Comparator.comparing(parameter -> parameter != Parameter.K && parameter != Parameter.MU));
    candidates.removeIf(
        parameter -> values(parameter).size() < 2 || (parameter == Parameter.L && isSquare()));
    return candidates.stream()
        .sorted(Comparator.comparingInt(parameter -> -Math.min(3, longestCurve(parameter))))
        .toList();
  }

  private int longestCurve(Parameter parameter) {
    return along(parameter).values().stream()
        .mapToInt(curve -> curve.values(parameter).size())
        .max()
        .orElse(0);
  }
}
