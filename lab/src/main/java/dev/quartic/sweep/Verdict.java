package dev.quartic.sweep;

/** How a trial ended. */
public enum Verdict {
  /** It ran to its end. */
  DONE,
  /** Its time limit, or a lack of memory, cut it off, so its outcome depends on the machine. */
  TIME_LIMIT,
  /** The method refused the input, or broke. */
  FAILED
}
