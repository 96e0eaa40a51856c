package dev.quartic.cli;

/** What the process returns. */
final class ExitStatus {
  static final int RESULT = 0;
  static final int REJECTED = 1;
  static final int BAD_INPUT = 2;
  static final int FAILURE = 3;

  private ExitStatus() {}
}
