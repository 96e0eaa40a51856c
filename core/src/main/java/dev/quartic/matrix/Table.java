package dev.quartic.matrix;

import dev.quartic.run.InvalidInputException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of finite numbers, in which NaN marks a missing cell. Rows and columns are
 * numbered from 0, and each has a label that no other row, or column, has.
 */
public final class Table {
  private final double[][] rows;
  private final List<String> rowLabels;
  private final List<String> columnLabels;
  private final long missingCount;

  /** Found when first asked for. Threads that race here find the same. */
  private @Nullable Boolean symmetric;

  private Table(double[][] rows, List<String> rowLabels, List<String> columnLabels) {
    this.rows = rows;
    this.rowLabels = requireLabels(rowLabels, rows.length, "row");
    this.columnLabels = requireLabels(columnLabels, width(rows), "column");
    missingCount = countMissing();
  }

  /** A copy of these rows, with rows and columns labelled from 1. */
  public static Table of(double[][] rows) {
    return adopt(Arrays.stream(rows).map(double[]::clone).toArray(double[][]::new));
  }

  /** As {@link #of}, but the rows are not copied, and must never change again. */
  public static Table adopt(double[][] rows) {
    return new Table(rows, countingLabels(rows.length), countingLabels(width(rows)));
  }

  /** As {@link #adopt(double[][])}, with these distinct labels. */
  public static Table adopt(double[][] rows, List<String> rowLabels, List<String> columnLabels) {
    return new Table(rows, rowLabels, columnLabels);
  }

  /** The labels "1" to the count. */
  public static List<String> countingLabels(int count) {
    return new CountingLabels(count);
  }

  /** The same cells under other distinct labels. */
  public Table withLabels(List<String> rowLabels, List<String> columnLabels) {
    return new Table(rows, rowLabels, columnLabels);
  }

  /** The number of rows, at least 1. */
  public int rowCount() {
    return rows.length;
  }

  /** The number of columns, at least 1. */
  public int columnCount() {
    return columnLabels.size();
  }

  /** The cell's value, or NaN if it is missing. */
  public double get(int row, int column) {
    return rows[row][column];
  }

  /** Whether the cell has no value. */
  public boolean isMissing(int row, int column) {
    return Double.isNaN(rows[row][column]);
  }

  /** The number of missing cells. */
  public long missingCount() {
    return missingCount;
  }

  /** The row's cells, in a new array. */
  public double[] row(int row) {
    return rows[row].clone();
  }

  /** The names of the rows, in order. */
  public List<String> rowLabels() {
    return rowLabels;
  }

  /** The names of these rows, in the order given. */
  public List<String> rowLabels(int[] chosen) {
    return Arrays.stream(chosen).mapToObj(rowLabels::get).toList();
  }

  /** The names of the columns, in order. */
  public List<String> columnLabels() {
    return columnLabels;
  }

  /** The names of these columns, in the order given. */
  public List<String> columnLabels(int[] chosen) {
    return Arrays.stream(chosen).mapToObj(columnLabels::get).toList();
  }

  /**
   * Whether the table is square, has pairs, and equals its transpose up to a millionth of the range
   * of its pairs, since programs round the two halves differently. Missing cells must mirror too.
   */
  public boolean isSymmetric() {
    Boolean known = symmetric;
    if (known == null) {
      known = rowCount() > 1 && rowCount() == columnCount() && Mirror.halvesAgree(rows);
      symmetric = known;
    }
    return known;
  }

  private static int width(double[][] rows) {
    if (rows.length == 0 || rows[0].length == 0) {
      throw new InvalidInputException("a table needs at least one row and one column");
    }
    return rows[0].length;
  }

  private static List<String> requireLabels(List<String> labels, int count, String kind) {
    if (labels instanceof CountingLabels && labels.size() == count) {
      return labels;
    }
    if (labels.size() != count || new HashSet<>(labels).size() != count) {
      throw new InvalidInputException("the table needs " + count + " distinct " + kind + " labels");
    }
    return List.copyOf(labels);
  }

  /** Also refuses ragged rows and infinite cells. */
  private long countMissing() {
    long missing = 0;
    for (int i = 0; i < rows.length; i++) {
      if (rows[i].length != columnCount()) {
        throw new InvalidInputException(
            "row %s has %d cells, not %d"
                .formatted(rowLabels.get(i), rows[i].length, columnCount()));
      }
      missing += countMissing(i);
    }
    return missing;
  }

  private int countMissing(int i) {
    double[] row = rows[i];
    int missing = 0;
    for (int j = 0; j < row.length; j++) {
      if (!Double.isFinite(row[j])) {
        if (Double.isInfinite(row[j])) {
          throw new InvalidInputException(
              "the cell in row %s, column %s is infinite; give it a finite value, or mark it missing"
                  .formatted(rowLabels.get(i), columnLabels.get(j)));
        }
        missing++;
      }
    }
    return missing;
  }
}
