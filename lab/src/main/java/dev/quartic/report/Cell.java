package dev.quartic.report;

import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Point;
import dev.quartic.sweep.Procedure;
import dev.quartic.sweep.Series;
import dev.quartic.sweep.Trial;
import dev.quartic.sweep.Verdict;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The statistics of one series.
 *
 * @param counted the trials that did not fail; one that was cut off counts by what it had reached
 * @param value the mean over the trials that ran to their end
 * @param seconds likewise
 */
record Cell(
    Series series,
    List<Trial> trials,
    long counted,
    long cutOff,
    long successes,
    Estimate value,
    Estimate seconds) {
  static Cell of(Series series, List<Trial> trials) {
    return new Cell(
        series,
        trials,
        trials.stream().filter(trial -> trial.outcome().verdict() != Verdict.FAILED).count(),
        trials.stream().filter(trial -> trial.outcome().verdict() == Verdict.TIME_LIMIT).count(),
        trials.stream().filter(trial -> trial.outcome().success()).count(),
        mean(trials, trial -> trial.outcome().value()),
        mean(trials, Trial::seconds));
  }

  static Estimate mean(List<Trial> trials, ToDoubleFunction<Trial> measure) {
    return Estimate.mean(
        trials.stream()
            .filter(trial -> trial.outcome().verdict() == Verdict.DONE)
            .mapToDouble(measure)
            .filter(Double::isFinite)
            .toArray());
  }

  Point point() {
    return series.point();
  }

  Procedure procedure() {
    return series.procedure();
  }

  double get(Parameter parameter) {
    return point().get(parameter);
  }

  Estimate rate() {
    return Estimate.rate(successes, counted);
  }

  long failed() {
    return trials.size() - counted;
  }

  /** Whether its success rate is what one would plot. */
  boolean isRate() {
    return switch (procedure().kind()) {
      case TEST -> true;
      case BOUND -> point().model().plants();
      case FINDER -> point().k() > 0 && (point().model().plants() || !point().model().isTable());
      case WITNESS, SHAPE -> false;
    };
  }

  /** Whether its mean value is what one would plot. */
  boolean isMeasure() {
    return switch (procedure().kind()) {
      case TEST -> false;
      case FINDER -> !isRate();
      case BOUND, WITNESS, SHAPE -> true;
    };
  }
}
