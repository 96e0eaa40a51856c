package dev.quartic.linalg;

import java.util.SplittableRandom;

/** Arithmetic on vectors that live on the heap. */
public final class Vectors {
  private Vectors() {}

  /** Four running sums hide the latency of addition, which the compiler may not reorder. */
  public static double dot(double[] x, double[] y) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    int i = 0;
    for (; i + 3 < x.length; i += 4) {
      a += x[i] * y[i];
      b += x[i + 1] * y[i + 1];
      c += x[i + 2] * y[i + 2];
      d += x[i + 3] * y[i + 3];
    }
    for (; i < x.length; i++) {
      a += x[i] * y[i];
    }
    return (a + b) + (c + d);
  }

  public static double norm(double[] x) {
    return Math.sqrt(dot(x, x));
  }

  /** Adds factor·x to the target. */
  public static void addMultiple(double[] target, double factor, double[] x) {
    for (int i = 0; i < target.length; i++) {
      target[i] += factor * x[i];
    }
  }

  public static void scale(double[] x, double factor) {
    for (int i = 0; i < x.length; i++) {
      x[i] *= factor;
    }
  }

  /** Scales x to length 1 unless it is zero, and returns the length that it had. */
  public static double normalise(double[] x) {
    double norm = norm(x);
    if (norm > 0) {
      scale(x, 1 / norm);
    }
    return norm;
  }

  /** A vector of independent entries, uniform between −1 and 1. */
  public static double[] random(int length, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] x = new double[length];
    for (int i = 0; i < length; i++) {
      x[i] = 2 * random.nextDouble() - 1;
    }
    return x;
  }
}
