package dev.quartic.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.foreign.Arena;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LanczosTest {
  @Property(tries = 30, seed = "1")
  void agreesWithLapack(@ForAll @IntRange(min = 1, max = 60) int n, @ForAll long seed) {
    double[] entries = Vectors.random(n * n, seed);
    NativeMatrix dense = NativeMatrix.allocate(Arena.ofAuto(), Precision.DOUBLE, n, n);
    for (int j = 0; j < n; j++) {
      dense.write(0, j, entries, j * n, n);
    }
    Lanczos.Operator operator =
        (x, y) -> {
          for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
              y[i] += entries[Math.min(i, j) * n + Math.max(i, j)] * x[j];
            }
          }
        };
    double[] expected = SymmetricEigen.values(dense);
    assertThat(Lanczos.of(n, operator).smallest().value()).isCloseTo(expected[0], within(1e-10));
    Lanczos.Eigenpair top = Lanczos.of(n, operator).largest();
    assertThat(top.value()).isCloseTo(expected[n - 1], within(1e-10));
    double[] residual = new double[n];
    operator.apply(top.vector(), residual);
    Vectors.addMultiple(residual, -top.value(), top.vector());
    assertThat(Vectors.norm(residual)).isCloseTo(top.residual(), within(1e-11));
  }

  @Test
  void restartsOnASlowSpectrum() {
    Lanczos.Operator ramp = (x, y) -> Arrays.setAll(y, i -> (i + 1) * x[i]);
    Lanczos.Eigenpair top = Lanczos.of(2000, ramp).maxBasis(100).largest();
    assertThat(top.products()).isGreaterThan(200);
    assertThat(top.value()).isCloseTo(2000, within(1e-8));
    assertThat(Lanczos.of(2000, ramp).stopWhen(() -> true).largest().converged()).isFalse();
  }

  @Test
  void convergesOnTheZeroOperator() {
    Lanczos.Eigenpair pair = Lanczos.of(5, (x, y) -> {}).smallest();
    assertThat(pair.converged()).isTrue();
    assertThat(pair.value()).isCloseTo(0, within(1e-200));
    assertThat(Vectors.norm(pair.vector())).isCloseTo(1, within(1e-12));
  }
}
