package dev.quartic.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quartic.run.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TableTest {
  @Test
  void labelsCanBeReplacedButMustFit() {
    Table table = Table.of(new double[][] {{1, 2}});
    Table named = table.withLabels(List.of("gene"), List.of("before", "after"));
    assertThat(named.columnLabels(new int[] {1})).containsExactly("after");
    assertThat(table.columnLabels(new int[] {1})).containsExactly("2");
    assertThatThrownBy(() -> table.withLabels(List.of("gene"), List.of("before")))
        .isInstanceOf(InvalidInputException.class);
  }

  @Property(tries = 100, seed = "1")
  void symmetryAllowsRoundingAndNothingElse(
      @ForAll @IntRange(min = 3, max = 70) int n,
      @ForAll @IntRange(max = 999) int row,
      @ForAll @IntRange(max = 999) int column) {
    double[][] cells = new double[n][n];
    for (int i = 0; i < n; i++) {
      int own = i;
      Arrays.setAll(cells[i], j -> own + j + 0.0);
    }
    int i = row % n;
    int j = column % n;
    cells[i][j] += 1e-7;
    assertThat(Table.of(cells).isSymmetric()).isTrue();
    cells[i][j] += 1e-3;
    assertThat(Table.of(cells).isSymmetric()).isEqualTo(i == j);
    cells[i][j] = Double.NaN;
    assertThat(Table.of(cells).isSymmetric()).isEqualTo(i == j);
    cells[j][i] = Double.NaN;
    assertThat(Table.of(cells).isSymmetric()).isTrue();
  }
}
