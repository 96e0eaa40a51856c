package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.api.Test;

class TrainingTest {
  /** The launcher ignores a failure here, which would silently slow every start. */
  @Test
  void everyTrainingCommandSucceeds() {
    assertThatCode(Training::runAll).doesNotThrowAnyException();
  }
}
