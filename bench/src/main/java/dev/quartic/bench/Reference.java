package dev.quartic.bench;

import java.util.List;

/** What a job's time is held against. */
sealed interface Reference {
  /**
   * Another program that does the job, or the part of it that its name says.
   *
   * @param timesItself its output is the seconds of its work, without start-up and reading
   */
  record Peer(String name, List<Object> command, boolean timesItself) implements Reference {}

  /** This many floating-point operations, at the rate of a large matrix product. */
  record Arithmetic(String name, double operations) implements Reference {}

  /** The job's own Java call, for a command that should add little to it. */
  record JavaCall(String name) implements Reference {}

  /** A peer that was not given. */
  record None() implements Reference {}
}
