package dev.quartic.io;

import dev.quartic.io.Grid.Row;
import dev.quartic.run.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a table's first row of numbers labels the columns, as years, times or sample
 * numbers do. A row that could as well be data is refused.
 */
final class NumericHeader {
  private static final Pattern CORNER =
      Pattern.compile(
          "|id|index|no|row|name|label|key|sample|gene|probe|probeset|entrez|subject|unnamed0"
              + "|(row|sample|gene|probe|entrez|subject|patient|user|item)(id|name|s|names)");

  /** A pattern in this many numbers is unlikely to be chance. */
  private static final int TELLING_RUN = 6;

  private final Row row;
  private final List<Row> below;
  private final int width;
  private final boolean labelled;
  private final int[] columns;
  private final Predicate<String> isWord;

  NumericHeader(
      List<Row> rows, boolean[] isText, @Nullable Boolean rowLabels, Predicate<String> isWord) {
    this.isWord = isWord;
    row = rows.getFirst();
    below = rows.subList(1, rows.size());
    width = isText.length;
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

  boolean isHeader() {
    if (labelled) {
      return isHeaderBesideLabels();
    }
    return Numbers.isNumber(row.cell(0)) ? isHeaderOfBareNumbers() : isHeaderAboveRowNumbers();
  }

  private boolean isHeaderBesideLabels() {
    String corner = row.cell(0);
    if (row.size() == width - 1 ? Numbers.isNumber(corner) : isCorner(corner)) {
      return true;
    }
    boolean namedLikeARow = Words.shape(corner).equals(Words.shape(below.getFirst().cell(0)));
    if (namedLikeARow && corner.length() > 1) {
      return false;
    }
    if (Arrays.stream(columns).mapToObj(row::cell).anyMatch(isWord)) {
      throw doubt();
    }
    if (!(isOnlySeries() || isOnlyRowOfIds())) {
      return false;
    }
    boolean standsOut =
        isOnlySeries() && !hasFraction(row) && below.stream().allMatch(this::hasFraction);
    if (namedLikeARow || (columns.length < TELLING_RUN && !standsOut)) {
      throw doubt();
    }
    return true;
  }

  private boolean isHeaderAboveRowNumbers() {
    double[] numbers = below.stream().mapToDouble(r -> Numbers.value(r.cell(0))).toArray();
    if (!below.stream().allMatch(r -> Words.isNatural(r.cell(0)))
        || Arrays.stream(numbers).distinct().count() < numbers.length) {
      return false;
    }
    return row.cell(0).isEmpty()
        ? (numbers.length > 2 && rises(numbers)) || isSeries(values(row), 2)
        : !Numbers.isMissing(row.cell(0));
  }

  private boolean isHeaderOfBareNumbers() {
    boolean wide = columns.length >= TELLING_RUN;
    if (hasFraction(row) || !(isOnlySeries() || (wide && isOnlyRowOfIds()))) {
      return false;
    }
    boolean fractions = below.stream().anyMatch(this::hasFraction);
    // Data frames number their columns from 0; so does the first row of a distance matrix.
    boolean fromZero = row.cell(0).equals("0");
    boolean symmetric =
        IntStream.range(0, below.size())
            .allMatch(i -> below.get(i).cell(0).equals(row.cell(i + 1)));
    boolean square = below.size() + 1 == width;
    if (symmetric || (!fractions && (square || (!fromZero && !wide)))) {
      return false;
    }
    if (fractions && fromZero) {
      return true;
    }
    throw doubt();
  }

  private boolean isOnlySeries() {
    return isSeries(values(row), 3) && below.stream().noneMatch(r -> isSeries(values(r), 3));
  }

  /** Distinct whole numbers above rows that all have fractions. */
  private boolean isOnlyRowOfIds() {
    return columns.length > 2
        && below.size() > 2
        && Arrays.stream(columns).allMatch(column -> Words.isNatural(row.cell(column)))
        && Arrays.stream(values(row)).distinct().count() == columns.length
        && below.stream().allMatch(this::hasFraction);
  }

  /** Whether the numbers rise: in even steps, or for longer than chance would give. */
  private static boolean isSeries(double[] values, int fewest) {
    return values.length >= fewest
        && rises(values)
        && (values.length >= TELLING_RUN
            || IntStream.range(2, values.length)
                .allMatch(at -> values[at] - values[at - 1] == values[1] - values[0]));
  }

  private static boolean rises(double[] values) {
    return IntStream.range(1, values.length).allMatch(at -> values[at] > values[at - 1]);
  }

  private double[] values(Row cells) {
    return Arrays.stream(columns)
        .mapToDouble(column -> Numbers.value(cells.cell(column)))
        .toArray();
  }

  private boolean hasFraction(Row cells) {
    return Arrays.stream(columns).anyMatch(column -> Numbers.isFraction(cells.cell(column)));
  }

  private InvalidInputException doubt() {
    return new InvalidInputException(
        "line %d, %s, may be column labels or data; give --header or --no-header"
            .formatted(row.line(), Lines.quote(row.text())));
  }
}
