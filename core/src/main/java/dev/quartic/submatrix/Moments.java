package dev.quartic.submatrix;

import dev.quartic.run.InvalidInputException;

/** The mean and the standard deviation of the values that are not NaN, in one pass. */
final class Moments {
  /** Sums are taken around the first value, so that a large mean cancels no digits. */
  private double origin;

  private long count;
  private double sum;
  private double squares;

  static Moments of(double[] values) {
    Moments moments = new Moments();
    moments.add(values, 0);
    return moments;
  }

  /** Takes in the values from this position on. */
  void add(double[] values, int from) {
    for (int i = from; count == 0 && i < values.length; i++) {
      if (!Double.isNaN(values[i])) {
        origin = values[i];
        break;
      }
    }
    int present = 0;
    double first = 0;
    double second = 0;
    for (int i = from; i < values.length; i++) {
      double offset = values[i] - origin;
      if (!Double.isNaN(offset)) {
        present++;
        first += offset;
        second += offset * offset;
      }
    }
    count += present;
    sum += first;
    squares += second;
    if (Double.isInfinite(squares)) {
      throw new InvalidInputException("the cells are too large to square; rescale the table");
    }
  }

  double mean() {
    return count == 0 ? 0 : origin + sum / (double) count;
  }

  /** 1 where nothing varies, so that it can always be divided by. */
  double spread() {
    double n = (double) count;
    double variance = squares / n - (sum / n) * (sum / n);
    return variance > 0 ? Math.sqrt(variance) : 1;
  }
}
