package dev.quartic;

import dev.quartic.matrix.Table;
import java.util.Arrays;
import java.util.List;

/**
 * A block of a table, in the table's own units.
 *
 * @param rows in increasing order, numbered from 0
 * @param columns likewise; equal to the rows for a principal block
 * @param rowLabels the names of the rows, in the same order
 * @param columnLabels the names of the columns, in the same order
 * @param sum over the cells that are not missing; over each unordered pair once if principal
 * @param mean of those cells; NaN if there are none
 * @param missing how many of the block's cells, or pairs, are missing
 */
public record Submatrix(
    List<Integer> rows,
    List<Integer> columns,
    List<String> rowLabels,
    List<String> columnLabels,
    double sum,
    double mean,
    long missing) {
  /** Takes sorted indices. A principal block reads the cells above the diagonal. */
  static Submatrix of(Table table, int[] rows, int[] columns, boolean principal) {
    double sum = 0;
    long present = 0;
    long missing = 0;
    for (int i = 0; i < rows.length; i++) {
      for (int j = principal ? i + 1 : 0; j < columns.length; j++) {
        if (table.isMissing(rows[i], columns[j])) {
          missing++;
        } else {
          sum += table.get(rows[i], columns[j]);
          present++;
        }
      }
    }
    return new Submatrix(
        Arrays.stream(rows).boxed().toList(),
        Arrays.stream(columns).boxed().toList(),
        table.rowLabels(rows),
        table.columnLabels(columns),
        sum,
        sum / (double) present,
        missing);
  }
}
