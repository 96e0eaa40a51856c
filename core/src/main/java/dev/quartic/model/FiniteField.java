package dev.quartic.model;

import dev.quartic.run.InvalidInputException;

/** A field of odd order q. An element is a polynomial, written as a number in the prime's base. */
final class FiniteField {
  private final int order;
  private final int prime;

  FiniteField(int order) {
    int divisor = 2;
    while (order % divisor != 0) {
      divisor++;
    }
    int rest = order;
    while (rest % divisor == 0) {
      rest /= divisor;
    }
    if (rest != 1) {
      throw new InvalidInputException(order + " is not a prime power, so no field has that order");
    }
    this.order = order;
    prime = divisor;
  }

  int subtract(int a, int b) {
    return order == prime ? (a >= b ? a - b : a - b + prime) : addMultiple(a, prime - 1, b);
  }

  /** The even powers of x, for the first modulus under which x generates every unit. */
  boolean[] nonZeroSquares() {
    for (int remainder = 1; ; remainder++) {
      boolean[] square = new boolean[order];
      int power = 1;
      int exponent = 0;
      do {
        square[power] = exponent % 2 == 0;
        power = timesX(power, remainder);
        exponent++;
      } while (power != 1 && exponent < order);
      if (exponent == order - 1) {
        return square;
      }
    }
  }

  /** Multiplies by x, and replaces the power that overflows by the given remainder. */
  private int timesX(int element, int remainder) {
    int leadingPlace = order / prime;
    return addMultiple(element % leadingPlace * prime, element / leadingPlace, remainder);
  }

  private int addMultiple(int a, int factor, int b) {
    int sum = 0;
    for (int place = 1; place < order; place *= prime) {
      sum += (int) ((a / place + (long) factor * (b / place)) % prime) * place;
    }
    return sum;
  }
}
