package dev.quartic.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PanelCholeskyTest {
  @ParameterizedTest
  @CsvSource({"1,DOUBLE,1e-12", "256,DOUBLE,1e-12", "600,DOUBLE,1e-12", "513,SINGLE,1e-4"})
  void solveUndoesTheProduct(int order, Precision precision, double error) {
    double[] x = Vectors.random(order, order);
    double[] b = new double[order];
    try (Run run = Run.unlimited(2, 0);
        Arena arena = Arena.ofShared()) {
      PanelCholesky matrix = new PanelCholesky(order, arena, run);
      matrix.setPrecision(precision);
      for (int j = 0; j < order; j++) {
        int at = j;
        double[] column =
            IntStream.range(0, order).mapToDouble(i -> 1.0 / (1 + Math.abs(i - at))).toArray();
        matrix.writeColumn(j, column);
        b[j] = Vectors.dot(column, x);
      }
      assertThat(matrix.factor()).isTrue();
      matrix.solve(b, 0);
    }
    assertThat(b).containsExactly(x, within(error));
  }
}
