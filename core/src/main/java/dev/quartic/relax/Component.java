package dev.quartic.relax;

import com.carrotsearch.hppc.IntArrayList;
import dev.quartic.linalg.Packed;
import dev.quartic.symmetry.AbelianGroup;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * One character's Hermitian block B of an {@link OrbitMatrix}, made real. Row i stands for the
 * vector exp(iθ_i)·e_a, and the entries are the real parts of B between such vectors. Taking each a
 * twice, a quarter turn apart, always keeps B's definiteness. Where turning the rows makes B itself
 * real, once is enough.
 */
final class Component {
  private final OrbitMatrix matrix;
  private final int character;
  private final int[] rows;

  /** Angles count steps, of which a quarter turn has as many as the group's exponent. */
  private final int[] angles;

  private final int[] classStarts;
  private final int quarter;
  private final int[] phases;
  private final double[] cosines;

  private Component(
      OrbitMatrix matrix, int character, int[] rows, int[] angles, IntUnaryOperator classOfRow) {
    this.matrix = matrix;
    this.character = character;
    int[] sorted =
        IntStream.range(0, rows.length)
            .boxed()
            .sorted(Comparator.comparingInt(i -> classOfRow.applyAsInt(rows[i])))
            .mapToInt(i -> i)
            .toArray();
    this.rows = Arrays.stream(sorted).map(i -> rows[i]).toArray();
    this.angles = Arrays.stream(sorted).map(i -> angles[i]).toArray();
    IntArrayList starts = new IntArrayList();
    for (int i = 0; i <= rows.length; i++) {
      if (i == 0
          || i == rows.length
          || classOfRow.applyAsInt(this.rows[i]) != classOfRow.applyAsInt(this.rows[i - 1])) {
        starts.add(i);
      }
    }
    classStarts = starts.toArray();
    AbelianGroup group = matrix.group();
    quarter = group.exponent();
    phases = IntStream.range(0, group.size()).map(h -> 4 * group.phase(character, h)).toArray();
    // Two turns, so that a phase plus an angle needs no reduction.
    cosines =
        IntStream.range(0, 8 * quarter)
            .mapToDouble(step -> Math.cos(radians(step % (4 * quarter))))
            .toArray();
  }

  /** The form that is valid by construction. Rows of one class are made neighbours. */
  static Component of(OrbitMatrix matrix, int character, IntUnaryOperator classOfRow) {
    int[] once = matrix.rowsOf(character);
    int copies = matrix.group().conjugates()[character] == character ? 1 : 2;
    int[] rows = IntStream.range(0, copies * once.length).map(i -> once[i / copies]).toArray();
    int[] angles =
        IntStream.range(0, rows.length).map(i -> i % copies * matrix.group().exponent()).toArray();
    return new Component(matrix, character, rows, angles, classOfRow);
  }

  /**
   * The form of half the order if it is real at these generic moments, and otherwise the usual one.
   * That is a numerical judgement, so it guides the solver but is no part of any proof.
   */
  static Component smallest(
      OrbitMatrix matrix, int character, IntUnaryOperator classOfRow, double[] generic) {
    Component usual = of(matrix, character, classOfRow);
    int[] once = matrix.rowsOf(character);
    if (once.length == usual.order()) {
      return usual;
    }
    Component unturned = new Component(matrix, character, once, new int[once.length], row -> row);
    Component turned =
        new Component(matrix, character, once, unturned.realisingAngles(generic), classOfRow);
    return Arrays.stream(matrix.at(turned, generic, 1)).allMatch(part -> Math.abs(part) < 1e-9)
        ? turned
        : usual;
  }

  OrbitMatrix matrix() {
    return matrix;
  }

  int character() {
    return character;
  }

  int order() {
    return rows.length;
  }

  /** The row of the orbit matrix that a row of this block comes from. */
  int row(int i) {
    return rows[i];
  }

  /** θ_i, in radians. */
  double angle(int i) {
    return radians(angles[i]);
  }

  /** The argument of the character at an element, in radians. */
  double phase(int element) {
    return radians(phases[element]);
  }

  int[] classStarts() {
    return classStarts;
  }

  /** What two rows add to the phase of each term. Terms are kept only for B's lower triangle. */
  int turn(int i, int j, int quarterTurns) {
    int difference = rows[i] >= rows[j] ? angles[j] - angles[i] : angles[i] - angles[j];
    return Math.floorMod(difference + quarterTurns * quarter, 4 * quarter);
  }

  double cosine(int element, int turn) {
    return cosines[phases[element] + turn];
  }

  private double radians(int steps) {
    return Math.PI / 2 * steps / quarter;
  }

  /** Angles that make the entries of a spanning forest real, for rows in increasing order. */
  private int[] realisingAngles(double[] generic) {
    double[] real = matrix.at(this, generic, 0);
    double[] negatedImaginary = matrix.at(this, generic, 1);
    int[] found = new int[order()];
    boolean[] reached = new boolean[order()];
    IntArrayList waiting = new IntArrayList();
    for (int root = 0; root < order(); root++) {
      if (!reached[root]) {
        reached[root] = true;
        waiting.add(root);
      }
      while (!waiting.isEmpty()) {
        int j = waiting.removeLast();
        for (int i = 0; i < order(); i++) {
          int at = Packed.index(order(), Math.max(i, j), Math.min(i, j));
          if (!reached[i] && Math.hypot(real[at], negatedImaginary[at]) > 1e-6) {
            long steps = Math.round(Math.atan2(-negatedImaginary[at], real[at]) / radians(1));
            found[i] = Math.floorMod(found[j] + (i > j ? steps : -steps), 4 * quarter);
            reached[i] = true;
            waiting.add(i);
          }
        }
      }
    }
    return found;
  }
}
