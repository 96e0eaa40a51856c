package dev.quartic.sdp;

import dev.quartic.linalg.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The span of a block's null vectors N. Any symmetric Z is PZP + NGᵀ + GNᵀ, with P the projector
 * off that span. Only PZP meets the cone; G holds the multipliers of the constraints.
 */
public final class NullSpace {
  private static final double DEPENDENT = 1e-9;

  private final int count;
  private final int order;
  private final List<double[]> basis = new ArrayList<>();

  /** Each orthonormal vector as a combination of the null vectors. */
  private final List<double[]> combinations = new ArrayList<>();

  /** The null space of the block after a congruence by these scales. */
  NullSpace(double[][] vectors, double[] scales) {
    count = vectors.length;
    order = scales.length;
    for (int k = 0; k < count; k++) {
      double[] vector = vectors[k].clone();
      Arrays.setAll(vector, i -> vector[i] / scales[i]);
      double[] combination = new double[count];
      combination[k] = 1;
      orthogonalise(vector, combination);
    }
  }

  public static NullSpace of(Block block) {
    double[] ones = new double[block.order()];
    Arrays.fill(ones, 1);
    return new NullSpace(block.nullVectors(), ones);
  }

  /** Overwrites the packed Z at an offset with PZP, and returns the columns of G. */
  public double[][] removeFrom(double[] packed, int offset) {
    double[][] multipliers = new double[count][order];
    // The basis is orthonormal, so P is a product of one projector for each of its vectors.
    for (int q = 0; q < basis.size(); q++) {
      double[] vector = basis.get(q);
      double[] image = multiply(packed, offset, vector);
      Vectors.addMultiple(image, -Vectors.dot(vector, image) / 2, vector);
      for (int j = 0, start = offset; j < order; start += order - ++j) {
        for (int i = j; i < order; i++) {
          packed[start + i] -= vector[i] * image[j] + image[i] * vector[j];
        }
      }
      for (int k = 0; k < count; k++) {
        Vectors.addMultiple(multipliers[k], combinations.get(q)[k], image);
      }
    }
    return multipliers;
  }

  private double[] multiply(double[] packed, int offset, double[] x) {
    double[] y = new double[order];
    for (int j = 0, start = offset; j < order; start += order - ++j) {
      double sum = packed[start + j] * x[j];
      for (int i = j + 1; i < order; i++) {
        sum += packed[start + i] * x[i];
        y[i] += packed[start + i] * x[j];
      }
      y[j] += sum;
    }
    return y;
  }

  private void orthogonalise(double[] vector, double[] combination) {
    double original = Vectors.norm(vector);
    for (int q = 0; q < basis.size(); q++) {
      double overlap = Vectors.dot(basis.get(q), vector);
      Vectors.addMultiple(vector, -overlap, basis.get(q));
      Vectors.addMultiple(combination, -overlap, combinations.get(q));
    }
    double norm = Vectors.norm(vector);
    if (norm > DEPENDENT * original) {
      basis.add(Arrays.stream(vector).map(x -> x / norm).toArray());
      combinations.add(Arrays.stream(combination).map(x -> x / norm).toArray());
    }
  }
}
