package dev.quartic.io;

import dev.quartic.io.Grid.Row;
import dev.quartic.run.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells whether a table's first row of numbers labels the columns, as years or times do. */
final class NumericHeader {
  private static final Pattern CORNER =
      Pattern.compile(
          "|id|index|no|row|name|label|key|sample|gene|probe|probeset|entrez|subject|unnamed0"
              + "|(row|sample|gene|probe|entrez|subject|patient|user|item)(id|name|s|names)");

  /** This many rising numbers are unlikely to be chance. */
  private static final int TELLING_RUN = 6;

  private final Row row;
  private final List<Row> below;
  private final int width;
  private final boolean labelled;
  private final int[] columns;

  NumericHeader(List<Row> rows, int width, boolean[] isText, @Nullable Boolean rowLabels) {
    row = rows.getFirst();
    below = rows.subList(1, rows.size());
    this.width = width;
    labelled = isText[0] || Boolean.TRUE.equals(rowLabels);
    columns =
        IntStream.range(labelled ? 1 : 0, width)
            .filter(column -> !isText[column] && !row.cell(column).isEmpty())
            .toArray();
  }

  /** Whether this is what people write above row labels. */
  static boolean isCorner(String cell) {
    return CORNER.matcher(Words.key(cell)).matches();
  }

  /** Refuses a row that could as well be data. */
  boolean isHeader() {
    String corner = row.cell(0);
    boolean namedLikeARow = Words.shape(corner).equals(Words.shape(below.getFirst().cell(0)));
    if (labelled && (row.size() == width - 1 ? Numbers.isNumber(corner) : isCorner(corner))) {
      return true;
    }
    if (!labelled && !Numbers.isNumber(corner)) {
      // Text, or an empty cell, above row numbers.
      boolean numbered =
          below.stream().map(r -> r.cell(0)).filter(Words::isNatural).distinct().count()
              == below.size();
      boolean inOrder =
          below.size() > 2
              && IntStream.range(1, below.size())
                  .allMatch(i ->
                      Numbers.value(below.get(i).cell(0))
                          > Numbers.value(below.get(i - 1).cell(0)));
      return numbered
          && (corner.isEmpty() ? inOrder || isSeries(row, 1) : !Numbers.isMissing(corner));
    }
    if ((labelled && namedLikeARow)
        || !isSeries(row, 0)
        || below.stream().anyMatch(r -> isSeries(r, 0))) {
      return false;
    }
    boolean fractions =
        below.stream()
            .anyMatch(r -> Arrays.stream(columns).anyMatch(c -> Numbers.isFraction(r.cell(c))));
    boolean fromZero = row.cell(columns[0]).equals("0");
    if (labelled ? fractions || columns.length >= TELLING_RUN : fractions && fromZero) {
      return true;
    }
    if (!labelled
        && !fractions
        && (below.size() + 1 == width || (!fromZero && width < TELLING_RUN))) {
      return false;
    }
    throw new InvalidInputException(
        "line %d, %s, may be column labels or data; give --header or --no-header"
            .formatted(row.line(), Lines.quote(row.text())));
  }

  /** Whether the numbers rise: in even whole steps, or for longer than chance would give. */
  private boolean isSeries(Row cells, int from) {
    double[] values =
        Arrays.stream(columns)
            .filter(column -> column >= from)
            .mapToDouble(column -> Numbers.value(cells.cell(column)))
            .toArray();
    boolean even = true;
    for (int at = 1; at < values.length; at++) {
      if (!(values[at] > values[at - 1]) || values[at] % 1 != 0) {
        return false;
      }
      even &= values[at] - values[at - 1] == values[1] - values[0];
    }
    return values.length >= TELLING_RUN || (even && values.length >= 3 - from);
  }
}
