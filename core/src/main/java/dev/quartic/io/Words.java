package dev.quartic.io;

import dev.quartic.run.InvalidInputException;

/** Phrases that the readers' messages share. */
final class Words {
  private Words() {}

  /** "1 loop" or "2 loops". */
  static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  static InvalidInputException truncated(long declared, long found, String things) {
    return new InvalidInputException(
        "it declares " + declared + " " + things + " but holds " + found + "; is it truncated?");
  }
}
