package dev.quartic.witness;

import dev.quartic.linalg.Vectors;
import dev.quartic.run.Run;
import dev.quartic.witness.Goal.Form;
import dev.quartic.witness.WitnessResult.Entry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Proves that a vector makes the witness negative, rounding included, in two products. */
final class Refutation {
  private Refutation() {}

  /**
   * The vector's entries if xᵀMx or xᵀNx is certainly negative, and otherwise none. For H the empty
   * set's entry is left out, since H's form is the least of N's over all values of that entry.
   */
  static List<Entry> of(
      double[][] x, Patterns patterns, Alpha alpha, WitnessMatrix matrix, Run run) {
    int firstSize = matrix == WitnessMatrix.H ? 1 : 0;
    double length =
        Math.sqrt(Arrays.stream(x).skip(firstSize).mapToDouble(y -> Vectors.dot(y, y)).sum());
    for (double[] part : x) {
      Vectors.scale(part, 1 / length);
    }
    List<Entry> entries = new ArrayList<>();
    if (isNegative(x, patterns, alpha, run)) {
      for (int size = firstSize; size < x.length; size++) {
        for (int index = 0; index < x[size].length; index++) {
          entries.add(new Entry(patterns.graph.labels(patterns.row(size, index)), x[size][index]));
        }
      }
    }
    return entries;
  }

  /**
   * An image's entry is a sum of distinct entries of x, and a dot product follows, so the form errs
   * by at most about 2·order·u times that of |x| and |α|. The bound used is twice as large.
   */
  private static boolean isNegative(double[][] x, Patterns patterns, Alpha alpha, Run run) {
    double[][] sizes = new double[x.length][];
    Arrays.setAll(sizes, size -> Arrays.stream(x[size]).map(Math::abs).toArray());
    double[] bounds = form(sizes, patterns, run).patterns();
    double error = Double.MIN_NORMAL;
    for (int j = 0; j < bounds.length; j++) {
      error += 4 * (patterns.order() + 16.0) * 0x1p-53 * Math.abs(alpha.of(j)) * bounds[j];
    }
    return form(x, patterns, run).at(alpha) < -error;
  }

  static Form form(double[][] x, Patterns patterns, Run run) {
    Form form = new Form(new double[5], new double[x.length]);
    List<Direction> parts = new ArrayList<>();
    for (int size = 0; size < x.length; size++) {
      form.lengths()[size] = Vectors.dot(x[size], x[size]);
      parts.add(patterns.direction(size, x[size], run));
      for (int other = 0; other <= size; other++) {
        double[] products = parts.get(size).products(parts.get(other));
        Vectors.addMultiple(form.patterns(), other == size ? 1 : 2, products);
      }
    }
    return form;
  }
}
