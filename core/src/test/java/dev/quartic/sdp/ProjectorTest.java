package dev.quartic.sdp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Packed;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.Spectrum;
import dev.quartic.linalg.Vectors;
import java.lang.foreign.Arena;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The oracle is a reflected diagonal matrix, whose positive part is known in closed form. */
class ProjectorTest {
  @Property(tries = 60, seed = "1")
  void projectsAtEveryRank(
      @ForAll @IntRange(min = 1, max = 60) int order,
      @ForAll @IntRange(min = -4, max = 4) int bias,
      @ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[] values = random.ints(order, bias - 3, bias + 4).asDoubleStream().toArray();
    try (Arena arena = Arena.ofConfined()) {
      assertProjects(
          new Projector(arena, order, true),
          new Spectrum(arena, Precision.DOUBLE, order),
          values,
          random.doubles(order).toArray(),
          1e-11);
    }
  }

  @Example
  void followsADriftingMatrixWhoseRankGrows() {
    int order = 320;
    SplittableRandom random = new SplittableRandom(2);
    double[] values = random.doubles(order, -2, 0.1).toArray();
    double[] mirror = random.doubles(order).toArray();
    double[] drift = random.doubles(order, -1, 1).toArray();
    Blas.useThreads(1);
    try (Arena arena = Arena.ofConfined()) {
      Projector projector = new Projector(arena, order, true);
      Spectrum spectrum = new Spectrum(arena, Precision.DOUBLE, order);
      for (int step = 0; step < 40; step++) {
        assertProjects(projector, spectrum, values, mirror, 1e-5);
        Vectors.addMultiple(mirror, 1e-3, drift);
        Vectors.addMultiple(values, 1e-3, mirror);
      }
    }
  }

  private static void assertProjects(
      Projector projector, Spectrum spectrum, double[] values, double[] mirror, double tolerance) {
    double[] matrix = reflected(values, mirror, value -> value);
    projector.project(spectrum, Precision.DOUBLE, matrix, 0, 1e-3);
    Vectors.addMultiple(matrix, -1, reflected(values, mirror, value -> Math.max(0, value)));
    assertThat(Vectors.norm(matrix)).isLessThan(tolerance);
  }

  /** (I − 2uuᵀ) D (I − 2uuᵀ), packed. */
  private static double[] reflected(double[] values, double[] mirror, DoubleUnaryOperator map) {
    int n = values.length;
    double[] u = mirror.clone();
    Vectors.normalise(u);
    double middle = 0;
    for (int i = 0; i < n; i++) {
      middle += map.applyAsDouble(values[i]) * u[i] * u[i];
    }
    double[] matrix = new double[Packed.length(n)];
    for (int j = 0; j < n; j++) {
      for (int i = j; i < n; i++) {
        double sum = map.applyAsDouble(values[i]) + map.applyAsDouble(values[j]);
        matrix[Packed.index(n, i, j)] =
            (i == j ? sum / 2 : 0) + (4 * middle - 2 * sum) * u[i] * u[j];
      }
    }
    return matrix;
  }
}
