package dev.quartic.witness;

import dev.quartic.run.InvalidInputException;

/** The witness's moments α₁ to α₄: the value that it gives each clique of 1 to 4 vertices. */
public record Alpha(double a1, double a2, double a3, double a4) {
  /** Beyond this, products of two entries leave the range of a double. */
  private static final double LARGEST = 1e150;

  /** Refuses values that are not numbers of workable size. */
  public Alpha {
    for (double value : new double[] {a1, a2, a3, a4}) {
      if (!(Math.abs(value) <= LARGEST)) {
        throw new InvalidInputException("each alpha must lie within ±1e150, and one is " + value);
      }
    }
  }

  /** The moment of a clique of this size, from 0 to 4. The empty set has 1. */
  public double of(int size) {
    return switch (size) {
      case 0 -> 1;
      case 1 -> a1;
      case 2 -> a2;
      case 3 -> a3;
      case 4 -> a4;
      default -> throw new IndexOutOfBoundsException(size);
    };
  }
}
