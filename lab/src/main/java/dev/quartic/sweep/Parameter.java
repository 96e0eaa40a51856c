package dev.quartic.sweep;

import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Names;

/** What a grid can vary. */
public enum Parameter {
  /** Vertices, or rows. */
  N,
  /** The size that is planted, looked for or tested for; 0 for none. */
  K,
  /** The edge probability. */
  P,
  /** The mean of the hidden block. */
  MU,
  /** The columns of a table that is not symmetric. */
  COLUMNS,
  /** The columns of its block. */
  L,
  /** The length of a code's words. */
  LENGTH,
  /** Their number of ones. */
  WEIGHT,
  /** The least distance between adjacent words. */
  DISTANCE,
  /** Stands in a grid for k = round(c·√n). A point holds the resulting k. */
  K_OVER_SQRT_N;

  private static final int LARGEST = 1_000_000_000;

  /** Whether it takes only whole numbers. */
  public boolean isWhole() {
    return this != P && this != MU && this != K_OVER_SQRT_N;
  }

  /** Returns the value, or refuses it. */
  double require(double value) {
    double least = this == K || !isWhole() ? 0 : 1;
    double most = this == LENGTH || this == WEIGHT || this == DISTANCE ? 62 : LARGEST;
    if (this == P && !(value > 0 && value < 1)) {
      throw new InvalidInputException("p must lie strictly between 0 and 1, not " + value);
    }
    if (!(value >= least && value <= most) || (isWhole() && value != Math.rint(value))) {
      throw new InvalidInputException(
          "%s must be a %snumber from %s to %s, not %s"
              .formatted(
                  this,
                  isWhole() ? "whole " : "",
                  Spelling.of(least),
                  Spelling.of(most),
                  Math.abs(value) < 1e15 ? Spelling.of(value) : Double.toString(value)));
    }
    return value + 0.0;
  }

  /** The name of its option, and of its column in trials.csv. */
  @Override
  public String toString() {
    return Names.of(this);
  }
}
