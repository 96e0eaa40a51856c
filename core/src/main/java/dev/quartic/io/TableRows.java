package dev.quartic.io;

import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Collects the rows of a table in text. */
final class TableRows {

  /** A total of rounded cells may be off by this share of their absolute sum. */
  private static final double TOTAL_TOLERANCE = 1e-3;

  private final Input input;
  private final Numbers numbers;
  private final int labelColumn;
  private final int[] columns;
  private final List<double[]> rows = new ArrayList<>();
  private final List<String> labels = new ArrayList<>();
  private long nextCheck = 1;

  /** Takes numbers from the columns, and a label from the label column unless that is -1. */
  TableRows(Input input, Numbers numbers, int labelColumn, int[] columns) {
    this.input = input;
    this.numbers = numbers;
    this.labelColumn = labelColumn;
    this.columns = columns;
  }

  int count() {
    return rows.size();
  }

  /** Adds the split line, unless all of its fields are empty. */
  void add(Fields fields, int fewestFields, int mostFields) {
    int filled = fields.filledCount();
    if (filled == 0) {
      return;
    }
    Lines lines = input.lines;
    if (fields.count() < fewestFields || filled > mostFields) {
      throw lines.error(
          Words.count(fields.count(), "field") + ", where other rows have " + fewestFields);
    }
    if (rows.size() == nextCheck) {
      Tables.requireRoom(rows.size() + 1, columns.length);
      nextCheck += nextCheck / 8 + 1;
    }
    double[] row = new double[columns.length];
    for (int j = 0; j < row.length; j++) {
      row[j] = numbers.parse(fields, columns[j], lines);
    }
    rows.add(row);
    labels.add(labelColumn < 0 ? "" : fields.name(labelColumn));
  }

  /** Drops a last row that is called a total and is one, since it would be the largest block. */
  void dropTotal() {
    if (rows.size() < 3 || !Words.isTotal(labels.getLast())) {
      return;
    }
    for (int j = 0; j < columns.length; j++) {
      double sum = 0;
      double size = 0;
      for (double[] row : rows.subList(0, rows.size() - 1)) {
        double cell = Double.isNaN(row[j]) ? 0 : row[j];
        sum += cell;
        size += Math.abs(cell);
      }
      if (Math.abs(rows.getLast()[j] - sum) > TOTAL_TOLERANCE * size) {
        return;
      }
    }
    rows.removeLast();
    input.notices.add(Words.totalLeftUnused(labels.removeLast()));
  }

  /** The columns that have no value in any row. */
  boolean isEmpty(int column) {
    return rows.stream().allMatch(row -> Double.isNaN(row[column]));
  }

  /** Keeps these of the columns, counted as in {@link #isEmpty}. */
  void retain(int[] kept) {
    rows.replaceAll(row -> Arrays.stream(kept).mapToDouble(j -> row[j]).toArray());
  }

  Table table(List<String> columnLabels) {
    if (rows.isEmpty()) {
      throw new InvalidInputException("it holds no rows of numbers");
    }
    return Table.adopt(
        rows.toArray(double[][]::new),
        labelColumn < 0
            ? Table.countingLabels(rows.size())
            : Tables.distinct(labels, "row", input.notices),
        Tables.distinct(columnLabels, "column", input.notices));
  }
}
