package dev.quartic.relax;

import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.Triangular;
import dev.quartic.linalg.Vectors;
import dev.quartic.proof.Orbits;
import dev.quartic.proof.Proof;
import dev.quartic.proof.Square;
import dev.quartic.proof.Wave;
import dev.quartic.run.Run;
import dev.quartic.symmetry.AbelianGroup;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * Rounds the dual of an {@link OrbitProgram} to a proof. An interior dual leaves slack on every
 * orbit, so it needs no other repair.
 *
 * @param factors for each component, the columns of its dual's factor
 */
record OrbitRepair(OrbitProgram program, List<double[][]> factors, double estimate)
    implements Instance.Repair<Proof> {
  @Override
  public Proof round(Run run) {
    List<double[][]> triangles = factors.stream().map(OrbitRepair::triangle).toList();
    double largest =
        triangles.stream().flatMap(Arrays::stream).mapToDouble(Vectors::norm).max().orElseThrow();
    int scale = Math.clamp(Factors.scaleFor(largest), 0, Square.BITS);
    List<Square> squares = new ArrayList<>();
    List<Wave> waves = new ArrayList<>();
    for (int b = 0; b < triangles.size(); b++) {
      Component component = program.components().get(b);
      if (component.matrix().group().size() == 1) {
        squares.add(
            new Square(
                members(component.matrix()),
                factor(component, triangles.get(b), Math.scalb(1.0, scale), Math::cos)));
      } else {
        waves.add(wave(component, triangles.get(b), scale));
      }
    }
    AbelianGroup shifts = program.symmetry().shifts();
    int[][] rows = waves.isEmpty() ? new int[0][] : members(program.mainMatrix());
    Orbits orbits =
        new Orbits(
            program.symmetry().generators().toArray(int[][]::new),
            shifts.basis(),
            shifts.orders(),
            rows,
            waves);
    return new Proof(
        program.strength(),
        scale,
        squares,
        program.symmetry().isTrivial() ? Optional.empty() : Optional.of(orbits));
  }

  /** The signal is the conjugate character. Rounding alters its gain, which the factor undoes. */
  private static Wave wave(Component component, double[][] triangle, int scale) {
    int size = component.matrix().group().size();
    double amplitude = Math.scalb(1.0, Wave.BITS);
    long[] real =
        IntStream.range(0, size)
            .mapToLong(h -> Math.round(amplitude * Math.cos(component.phase(h))))
            .toArray();
    long[] imaginary =
        IntStream.range(0, size)
            .mapToLong(h -> Math.round(-amplitude * Math.sin(component.phase(h))))
            .toArray();
    double gain =
        IntStream.range(0, size)
                .mapToDouble(h ->
                    real[h] * Math.cos(component.phase(h))
                        - imaginary[h] * Math.sin(component.phase(h)))
                .sum()
            / amplitude;
    double unit = Math.scalb(Math.sqrt(size) / gain, scale);
    return new Wave(
        real,
        imaginary,
        factor(component, triangle, unit, Math::cos),
        factor(component, triangle, -unit, Math::sin));
  }

  /** One part of the complex factor, with a row for each row of the orbit matrix. */
  private static long[][] factor(
      Component component, double[][] triangle, double unit, DoubleUnaryOperator part) {
    double[][] sums = new double[component.matrix().rows().length][component.order()];
    for (int i = 0; i < triangle.length; i++) {
      Vectors.addMultiple(
          sums[component.row(i)], unit * part.applyAsDouble(component.angle(i)), triangle[i]);
    }
    return Arrays.stream(sums).map(OrbitRepair::roundAndTrim).toArray(long[][]::new);
  }

  private static long[] roundAndTrim(double[] row) {
    int length = row.length;
    while (length > 0 && Math.round(row[length - 1]) == 0) {
      length--;
    }
    return Arrays.stream(row, 0, length).mapToLong(Math::round).toArray();
  }

  /** The rows of a triangular factor, which halves the certificate. */
  private static double[][] triangle(double[][] columns) {
    int order = columns.length;
    try (Arena arena = Arena.ofConfined()) {
      NativeMatrix matrix = NativeMatrix.allocate(arena, Precision.DOUBLE, order, order);
      for (int j = 0; j < order; j++) {
        matrix.write(0, j, columns[j], 0, order);
      }
      Triangular.reduce(matrix);
      double[][] rows = new double[order][order];
      for (int i = 0; i < order; i++) {
        for (int j = 0; j <= i; j++) {
          rows[i][j] = matrix.get(i, j);
        }
      }
      return rows;
    }
  }

  private static int[][] members(OrbitMatrix matrix) {
    return Arrays.stream(matrix.rows()).mapToObj(Sets::members).toArray(int[][]::new);
  }
}
