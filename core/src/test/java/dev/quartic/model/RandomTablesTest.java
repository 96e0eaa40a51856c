package dev.quartic.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.quartic.matrix.Table;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomTablesTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void raisesTheBlockAboveStandardNoise(boolean symmetric) {
    Table noise = model(symmetric, 0).table();
    HiddenSubmatrix hidden = model(symmetric, 20);
    assertThat(hidden.table().isSymmetric()).isEqualTo(symmetric);
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < 200; i++) {
      for (int j = 0; j < 200; j++) {
        boolean inside =
            Arrays.binarySearch(hidden.rows(), i) >= 0
                && Arrays.binarySearch(hidden.columns(), j) >= 0
                && !(symmetric && i == j);
        assertThat(hidden.table().get(i, j)).isEqualTo(noise.get(i, j) + (inside ? 2.5 : 0));
        sum += noise.get(i, j);
        squares += noise.get(i, j) * noise.get(i, j);
      }
    }
    assertThat(sum / 40_000).isCloseTo(0, within(0.03));
    assertThat(squares / 40_000).isCloseTo(1, within(0.04));
    assertThatThrownBy(() -> model(symmetric, 201)).hasMessageContaining("does not fit");
  }

  private static HiddenSubmatrix model(boolean symmetric, int k) {
    return symmetric
        ? RandomTables.symmetric(200, k, 2.5, 3)
        : RandomTables.rectangular(200, 200, k, k / 2, 2.5, 3);
  }
}
