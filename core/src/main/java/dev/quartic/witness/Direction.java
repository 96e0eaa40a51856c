package dev.quartic.witness;

import dev.quartic.linalg.Vectors;
import java.util.Arrays;
import java.util.List;

/**
 * A vector on the rows of one size, with its images. The witness is Σ α_j·A_j, where A_j marks the
 * non-zero entries with |A∪B| = j, so the images under the A_j give its product for every α.
 *
 * @param parts the first is the vector itself, its image under the diagonal
 */
record Direction(List<Part> parts) {
  /** The image under one A_j, on the rows of one size. */
  @SuppressWarnings("ArrayRecordComponent")
  record Part(int unionSize, int rowSize, double[] values) {}

  int rowSize() {
    return parts.getFirst().rowSize;
  }

  double[] values() {
    return parts.getFirst().values;
  }

  /** The products xᵀ·A_j·y of the two directions, for j from 0 to 4. */
  double[] products(Direction other) {
    if (other.rowSize() > rowSize()) {
      // The A_j are symmetric, and rows of smaller size are fewer.
      return other.products(this);
    }
    double[] products = new double[5];
    for (Part part : parts) {
      if (part.rowSize == other.rowSize()) {
        products[part.unionSize] = Vectors.dot(part.values, other.values());
      }
    }
    return products;
  }

  /** A zero direction on the same rows. */
  Direction blank() {
    return new Direction(
        parts.stream()
            .map(part -> new Part(part.unionSize, part.rowSize, new double[part.values.length]))
            .toList());
  }

  /** Overwrites this direction with a linear combination of others on the same rows. */
  void combine(List<Direction> directions, double[] weights) {
    for (int index = 0; index < parts.size(); index++) {
      double[] sum = parts.get(index).values;
      Arrays.fill(sum, 0);
      for (int i = 0; i < weights.length; i++) {
        Vectors.addMultiple(sum, weights[i], directions.get(i).parts.get(index).values);
      }
    }
  }
}
