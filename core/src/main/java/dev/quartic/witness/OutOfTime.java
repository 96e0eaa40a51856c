package dev.quartic.witness;

import dev.quartic.run.Run;

/** Abandons a long step, whose partial result means nothing, once the run must stop. */
final class OutOfTime extends RuntimeException {
  private OutOfTime() {
    super(null, null, false, false);
  }

  static void check(Run run) {
    if (run.shouldStop()) {
      throw new OutOfTime();
    }
  }
}
