package dev.quartic.report;

import dev.quartic.chart.Datum;
import dev.quartic.chart.Mark;
import dev.quartic.chart.Style;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * How one positive quantity grows with n.
 *
 * @param doubtful the sizes at which some trials were cut off
 */
record Growth(SortedMap<Double, Estimate> measured, Set<Double> doubtful) {
  /** The sentence that explains a legend's exponents, with a space before it. */
  static final String FITS =
      " Straight lines are least-squares power laws; the legend gives each slope, the exponent of *n*, with its 95% interval.";

  /** The mean value at each size. */
  static Growth ofValues(Cells cells) {
    return of(
        cells, size -> Optional.of(Cell.mean(size.trials(), trial -> trial.outcome().value())));
  }

  /** The mean time at each size. */
  static Growth ofSeconds(Cells cells) {
    return of(cells, size -> Optional.of(Cell.mean(size.trials(), Trial::seconds)));
  }

  /** The strength of signal at which half of the trials succeed, at each size that brackets it. */
  static Growth ofThresholds(Cells cells, Parameter signal) {
    return of(
        cells,
        size ->
            HalfWay.of(
                size.sortedBy(signal).stream()
                    .filter(cell -> cell.get(signal) > 0)
                    .map(cell ->
                        new HalfWay.Count(cell.get(signal), cell.successes(), cell.counted()))
                    .toList()));
  }

  private static Growth of(Cells cells, Function<Cells, Optional<Estimate>> measure) {
    Growth growth = new Growth(new TreeMap<>(), new HashSet<>());
    cells
        .by(Parameter.N)
        .forEach((n, size) -> {
          measure
              .apply(size)
              .filter(found -> found.value() > 0)
              .ifPresent(found -> growth.measured.put(n, found));
          if (size.hasCutOff()) {
            growth.doubtful.add(n);
          }
        });
    return growth;
  }

  Optional<PowerLaw> fit() {
    return PowerLaw.fit(measured);
  }

  /** Only the largest few sizes, where lower-order terms matter least. */
  Growth tail(int sizes) {
    List<Double> all = List.copyOf(measured.keySet());
    return all.size() <= sizes
        ? this
        : new Growth(measured.tailMap(all.get(all.size() - sizes)), doubtful);
  }

  List<Datum> data() {
    List<Datum> data = new ArrayList<>();
    measured.forEach((n, estimate) -> data.add(estimate.at(n, doubtful.contains(n))));
    return data;
  }

  /** Its points and its fitted line, with the exponent after the name. */
  List<Mark> marks(String name, Style style) {
    Optional<PowerLaw> fit = fit();
    List<Mark> marks = new ArrayList<>();
    fit.ifPresent(law -> marks.add(new Mark.Line("", style, law.from(), law.to(), law::at)));
    String label = name + fit.map(law -> ", slope " + law.exponent().plusMinus()).orElse("");
    marks.add(new Mark.Curve(label, style, false, data()));
    return marks;
  }
}
