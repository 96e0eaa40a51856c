package dev.quartic.sweep;

import dev.quartic.run.Computation;
import dev.quartic.run.Run;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/** One trial's input, on which procedures are tried. */
sealed interface Subject permits GraphSubject, TableSubject {
  /** What a procedure may spend. Each gets one thread, so that threads change no outcome. */
  record Allowance(long seed, Settings settings, BooleanSupplier cancelled) {
    <T extends Computation<T>> T applyTo(T computation) {
      return computation
          .threads(1)
          .seed(seed)
          .timeLimit(settings.timeLimit())
          .cancelWhen(cancelled);
    }

    Run start() {
      return Run.start(1, seed, settings.timeLimit(), cancelled);
    }
  }

  static Subject draw(Point point, long seed) {
    return point.model().isTable()
        ? TableSubject.draw(point, seed)
        : GraphSubject.draw(point, seed);
  }

  Outcome undergo(Procedure procedure, Allowance allowance);

  /** How many of the found indices are among the planted ones, which are sorted. */
  static long shared(List<Integer> found, int[] planted) {
    return found.stream().filter(index -> Arrays.binarySearch(planted, index) >= 0).count();
  }
}
