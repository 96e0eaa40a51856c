package dev.quartic.relax;

/** Why the work on a bound stopped. The bound is valid in every case. */
public enum Status {
  /** The interval is within the tolerance. */
  CONVERGED,
  /** The upper bound fell below the threshold: with a clique's size plus one, it is a largest. */
  PROVED,
  /** The lower bound reached the threshold, so this relaxation can never give that proof. */
  UNPROVABLE,
  /** The full relaxation is solved, and its value lies above the best solution. */
  EXHAUSTED,
  /** The time ran out, or too little was left for stronger blocks. */
  TIME_LIMIT,
  /** Stronger blocks would not fit in memory. */
  MEMORY_LIMIT,
  /** The caller cancelled it. */
  CANCELLED
}
