package dev.quartic.linalg;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CholeskyProofTest {
  /**
   * An integer Gram matrix of deficient rank is exactly singular, yet often factors numerically.
   */
  @Property(tries = 100, seed = "1")
  void singularIsNeverProvedAndALittleMoreAlwaysIs(
      @ForAll @IntRange(min = 2, max = 40) int n, @ForAll long seed) {
    assertThat(prove(n, seed, 0)).isFalse();
    assertThat(prove(n, seed, 1e-3)).isTrue();
  }

  private static boolean prove(int n, long seed, double shift) {
    SplittableRandom random = new SplittableRandom(seed);
    try (Arena arena = Arena.ofConfined()) {
      NativeMatrix factor = NativeMatrix.allocate(arena, Precision.DOUBLE, n, n - 1);
      for (int j = 0; j < n - 1; j++) {
        factor.write(0, j, random.ints(n, -99, 100).asDoubleStream().toArray(), 0, n);
      }
      NativeMatrix gram = NativeMatrix.allocate(arena, Precision.DOUBLE, n, n);
      Blas.gram(1, Blas.Op.PLAIN, factor, 0, gram);
      for (int i = 0; i < n; i++) {
        gram.set(i, i, gram.get(i, i) + shift);
      }
      return Cholesky.provePositiveDefinite(gram, 0);
    }
  }
}
