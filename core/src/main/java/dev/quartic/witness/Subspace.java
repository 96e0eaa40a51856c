package dev.quartic.witness;

import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.SymmetricEigen;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Memory;
import dev.quartic.run.Run;
import dev.quartic.witness.Goal.Candidate;
import dev.quartic.witness.Goal.Form;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An orthonormal basis, with the witness projected onto it for every α at once. Each basis vector
 * lies on rows of one size, so the projection can be scaled by row size as freely as the whole
 * matrix, and no preconditioner is needed. A whole vector is three arrays, one for each row size.
 */
final class Subspace {
  /**
   * An eigenpair of a candidate's scaled projection.
   *
   * @param weights the vector in the basis, without the scaling
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Ritz(double value, double[] weights) {}

  private static final int MAX_ORDER = 65;
  private static final int MIN_ORDER = 25;

  /** Half the directions lie on vertices and half on pairs; together they hold these arrays. */
  private static final int ARRAYS_PER_TWO_DIRECTIONS = 5;

  /** What remains of a vector inside the basis's span is no larger than this share of it. */
  private static final double DEPENDENT = 1e-10;

  private final Patterns patterns;
  private final int capacity;
  private final List<Direction> basis = new ArrayList<>();

  /** Entry [i][k][j], for k ≤ i, is the product of directions i and k through A_j. */
  private final List<double[][]> projections = new ArrayList<>();

  /** Directions that a restart freed. Old arrays left to the collector would quadruple the heap. */
  private final List<Direction> spare = new ArrayList<>();

  private int products;

  Subspace(Patterns patterns, Run run) {
    this.patterns = patterns;
    int order = MAX_ORDER;
    while (order > MIN_ORDER && !memory(patterns.order(), order, run.threads()).fits()) {
      order -= 2;
    }
    capacity = order;
    add(patterns.direction(0, new double[] {1}, run));
  }

  /** The least memory with which a matrix of this many rows can be searched. */
  static Memory leastMemory(long rows, int threads) {
    return memory(rows, MIN_ORDER, threads);
  }

  /** A restart holds a third as many directions again, and each thread has its own sums. */
  private static Memory memory(long rows, int order, int threads) {
    return Memory.onHeap(8.0 * rows * (ARRAYS_PER_TWO_DIRECTIONS * order * 2 / 3.0 + 3 * threads));
  }

  /** How many vectors on pairs have been multiplied. */
  int products() {
    return products;
  }

  boolean isFull() {
    return basis.size() + 2 > capacity;
  }

  /** Adds the parts of x, which it overwrites. Returns false if the span already holds them. */
  boolean expand(double[][] x, Run run) {
    int before = basis.size();
    for (int size = 1; size <= 2; size++) {
      if (orthonormalise(x[size], on(size).stream().map(Direction::values).toList())) {
        add(combination(List.of(patterns.direction(size, x[size], run)), 1));
        products += size - 1;
      }
    }
    return basis.size() > before;
  }

  /** Shrinks to the span of the parts of the lowest eigenvectors. This needs no products. */
  void restart(List<Ritz> spectrum) {
    List<Direction> kept = new ArrayList<>();
    for (int size = 1; size <= 2; size++) {
      List<double[]> chosen = new ArrayList<>();
      for (Ritz ritz : spectrum.subList(0, capacity / 6)) {
        double[] weights = weightsOn(size, ritz);
        if (orthonormalise(weights, chosen)) {
          chosen.add(weights);
          kept.add(combination(on(size), weights));
        }
      }
    }
    clear();
    kept.forEach(this::add);
  }

  /** Shrinks to the empty set's row. */
  void clear() {
    spare.addAll(basis.subList(1, basis.size()));
    basis.subList(1, basis.size()).clear();
    projections.subList(1, projections.size()).clear();
  }

  /** The eigenpairs of the candidate's scaled projection, lowest first. */
  List<Ritz> spectrum(Candidate candidate) {
    int order = basis.size();
    double[] scales = new double[order];
    Arrays.setAll(scales, i -> candidate.scale(basis.get(i).rowSize()));
    double[] moments = new double[5];
    Arrays.setAll(moments, candidate.alpha()::of);
    double[] entries = new double[order * order];
    for (int i = 0; i < order; i++) {
      for (int k = 0; k <= i; k++) {
        double shift = k == i ? candidate.shifts()[basis.get(i).rowSize()] : 0;
        entries[k * order + i] =
            (Vectors.dot(moments, projections.get(i)[k]) - shift) * scales[i] * scales[k];
      }
    }
    try (Arena arena = Arena.ofConfined()) {
      NativeMatrix matrix = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
      matrix.write(0, 0, entries, 0, entries.length);
      List<Ritz> spectrum = new ArrayList<>();
      for (double value : SymmetricEigen.decompose(matrix)) {
        double[] vector = new double[order];
        matrix.read(0, spectrum.size(), vector, 0, order);
        spectrum.add(new Ritz(value, Squares.times(vector, scales)));
      }
      return spectrum;
    }
  }

  Form form(Ritz ritz) {
    double[] weights = ritz.weights;
    Form form = new Form(new double[5], new double[3]);
    for (int i = 0; i < weights.length; i++) {
      form.lengths()[basis.get(i).rowSize()] += weights[i] * weights[i];
      for (int k = 0; k <= i; k++) {
        double weight = (k == i ? 1 : 2) * weights[i] * weights[k];
        Vectors.addMultiple(form.patterns(), weight, projections.get(i)[k]);
      }
    }
    return form;
  }

  /** The whole vector, without the scaling. */
  double[][] vector(Ritz ritz) {
    double[][] x = zeros();
    for (int i = 0; i < ritz.weights.length; i++) {
      Vectors.addMultiple(x[basis.get(i).rowSize()], ritz.weights[i], basis.get(i).values());
    }
    return x;
  }

  /** What the whole scaled matrix does to the eigenvector that its projection does not. */
  double[][] residual(Candidate candidate, Ritz ritz) {
    double[][] residual = zeros();
    for (int i = 0; i < ritz.weights.length; i++) {
      List<Direction.Part> parts = basis.get(i).parts();
      for (int index = 0; index < parts.size(); index++) {
        Direction.Part part = parts.get(index);
        double scale = candidate.scale(part.rowSize());
        double factor = candidate.alpha().of(part.unionSize()) * scale;
        if (index == 0) {
          factor -= candidate.shifts()[part.rowSize()] * scale + ritz.value / scale;
        }
        Vectors.addMultiple(residual[part.rowSize()], factor * ritz.weights[i], part.values());
      }
    }
    return residual;
  }

  /** A whole vector that no symmetry of the graph preserves. */
  double[][] random(long seed) {
    double[][] x = new double[3][];
    Arrays.setAll(x, size -> Vectors.random(patterns.rowCount(size), 3 * seed + size));
    return x;
  }

  private double[][] zeros() {
    return new double[][] {{0}, new double[patterns.rowCount(1)], new double[patterns.rowCount(2)]};
  }

  private Direction combination(List<Direction> directions, double... weights) {
    Direction model = directions.getFirst();
    Direction target =
        spare.stream()
            .filter(free -> free.rowSize() == model.rowSize())
            .findAny()
            .orElseGet(model::blank);
    spare.remove(target);
    target.combine(directions, weights);
    return target;
  }

  private void add(Direction direction) {
    basis.add(direction);
    projections.add(basis.stream().map(direction::products).toArray(double[][]::new));
  }

  private List<Direction> on(int rowSize) {
    return basis.stream().filter(direction -> direction.rowSize() == rowSize).toList();
  }

  private double[] weightsOn(int rowSize, Ritz ritz) {
    return IntStream.range(0, basis.size())
        .filter(i -> basis.get(i).rowSize() == rowSize)
        .mapToDouble(i -> ritz.weights[i])
        .toArray();
  }

  /** Gram–Schmidt, repeated while it cancels much. False if nothing of x is left. */
  private static boolean orthonormalise(double[] x, List<double[]> others) {
    double left = Vectors.normalise(x) > 0 ? 1 : 0;
    while (left > DEPENDENT) {
      for (double[] other : others) {
        Vectors.addMultiple(x, -Vectors.dot(x, other), other);
      }
      double kept = Vectors.normalise(x);
      if (kept > 0.7) {
        return true;
      }
      left *= kept;
    }
    return false;
  }
}
