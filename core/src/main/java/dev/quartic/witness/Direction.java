package dev.quartic.witness;

import dev.quartic.linalg.Vectors;
import java.util.ArrayList;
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

  /** A linear combination of directions on the same rows. */
  static Direction combine(List<Direction> directions, double[] weights) {
    List<Part> parts = new ArrayList<>();
    for (Part model : directions.getFirst().parts) {
      double[] sum = new double[model.values.length];
      for (int i = 0; i < weights.length; i++) {
        Vectors.addMultiple(sum, weights[i], directions.get(i).parts.get(parts.size()).values);
      }
      parts.add(new Part(model.unionSize, model.rowSize, sum));
    }
    return new Direction(parts);
  }
}
