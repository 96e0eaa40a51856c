package dev.quartic.io;

import dev.quartic.io.Grid.Row;
import dev.quartic.run.InvalidInputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the header, the row labels and the columns of numbers in the first rows of a table. */
final class TableLayout {
  /** A number with a unit or a currency. Its column is meant as data, and must not be dropped. */
  private static final Pattern DRESSED_NUMBER =
      Pattern.compile("(?i)[-+(<>$€£]*\\p{Nd}[\\p{Nd}., ]*+[-%)$€£\\p{L}]{0,3}|-?inf");

  /** Row numbers must run this long to be told from data. */
  private static final int TELLING_RUN = 8;

  private final Grid grid;
  private final Choices choices;
  private final List<String> notices;
  private final List<Row> rows;
  private final int width;
  private final boolean[] isText;
  private @Nullable Row header;
  private int first;
  private long declaredRows;
  private int labelColumn = -1;

  TableLayout(Grid grid, Choices choices, List<String> notices) {
    this.grid = grid;
    this.choices = choices;
    this.notices = notices;
    rows = grid.data();
    width = grid.width();
    isText = new boolean[width];
    List<Row> body = grid.body();
    for (int column = 0; column < width; column++) {
      isText[column] = holdsText(body, column);
    }
    if (numberColumns().length == 0) {
      throw new InvalidInputException("it holds no column of numbers");
    }
    findHeader();
    findLabels();
  }

  int width() {
    return width;
  }

  /** The number of rows that a first line "N" or "ROWS COLUMNS" promises, or 0. */
  long declaredRows() {
    return declaredRows;
  }

  @Nullable Row header() {
    return header;
  }

  /** The column of the row labels, or -1. */
  int labelColumn() {
    return labelColumn;
  }

  int[] numberColumns() {
    return IntStream.range(0, width).filter(column -> !isText[column]).toArray();
  }

  List<Row> dataRows() {
    return rows.subList(first, rows.size());
  }

  /** The first line below the header and the titles. */
  int firstLine() {
    int above =
        Math.max(header == null ? 0 : header.line(), first == 0 ? 0 : rows.get(first - 1).line());
    return grid.rows().stream()
        .mapToInt(Row::line)
        .filter(line -> line > above)
        .min()
        .orElse(Integer.MAX_VALUE);
  }

  /** R leaves the row labels without a heading, so a short header lines up on the right. */
  String heading(int column) {
    int at = isHeaderShort() ? column - 1 : column;
    return header == null || at < 0 ? "" : header.cell(at);
  }

  boolean isFilled(int column) {
    return dataRows().stream().anyMatch(row -> !row.cell(column).isEmpty());
  }

  /** The width without any separators that end every line. */
  int filledWidth() {
    int filled = width;
    while (filled > 1 && heading(filled - 1).isEmpty() && !isFilled(filled - 1)) {
      filled--;
    }
    return filled;
  }

  /** Whether a line that starts with # or % is a row, such as "% growth,1,2", and no comment. */
  boolean isRowDespiteItsMark(String line) {
    List<String> cells =
        grid.separator() == Fields.SPACE
            ? Words.split(line)
            : List.of(line.split(Pattern.quote(String.valueOf(grid.separator())), -1));
    Row row = new Row(0, line, cells.stream().map(String::strip).toList());
    String afterMark = row.cell(0).isEmpty() ? "" : row.cell(0).substring(1).strip();
    return row.size() == width
        && !afterMark.isEmpty()
        && (labelColumn == 0 || !Numbers.isNumber(afterMark))
        && isMostly(row, Numbers::isNumber);
  }

  private boolean holdsText(List<Row> body, int column) {
    int lead = 0;
    for (int at = 0; at < body.size() && Math.abs(lead) <= body.size() - at; at++) {
      String cell = body.get(at).cell(column);
      if (!Numbers.isMissing(cell) && !choices.missing.contains(cell)) {
        boolean number =
            Numbers.isNumber(cell) || (column > 0 && DRESSED_NUMBER.matcher(cell).matches());
        lead += number ? -1 : 1;
      }
    }
    return lead > 0 && !(column == 0 && Boolean.FALSE.equals(choices.rowLabels));
  }

  private boolean isHeaderShort() {
    return header != null && header.size() == width - 1 && isFilled(width - 1);
  }

  /** Whether the test holds in over half of the number columns that are in use. */
  private boolean isMostly(Row row, Predicate<String> test) {
    int shift = row.size() == width - 1 && isText[0] && !Numbers.isNumber(row.cell(0)) ? 1 : 0;
    int lead = 0;
    Row last = rows.getLast();
    for (int column = 0; column < width; column++) {
      String cell = isText[column] ? "" : row.cell(column - Math.min(shift, column));
      if (!isText[column] && !(cell.isEmpty() && last.cell(column).isEmpty())) {
        lead += test.test(cell) ? 1 : -1;
      }
    }
    return lead > 0;
  }

  private boolean isWord(String cell) {
    return !Numbers.isNumber(cell) && !Numbers.isMissing(cell) && !choices.missing.contains(cell);
  }

  private void findHeader() {
    Row sizes = rows.getFirst();
    if (rows.size() > 1
        && width > 2
        && sizes.size() <= 2
        && Words.isNatural(sizes.cell(0))
        && Numbers.value(sizes.cells().getLast()) == width) {
      declaredRows = Long.parseLong(sizes.cell(0));
      first = 1;
    }
    int top = first;
    while (top < rows.size() - 1
        && !isMostly(rows.get(top), cell -> !cell.isEmpty() && !isWord(cell))) {
      top++;
    }
    // Of several rows of words, such as groups, names and units, the names vary most.
    for (int at = 0; at < top && !Boolean.FALSE.equals(choices.header); at++) {
      Row row = rows.get(at);
      if (fitsAsHeader(row) && isMostly(row, this::isWord)) {
        header = header == null || variety(row) > variety(header) ? row : header;
        first = at + 1;
      }
    }
    while (first < rows.size() - 1
        && (header == null ? isTitle(rows.get(first)) : isUnits(rows.get(first)))) {
      first++;
    }
    if (header == null && !Boolean.FALSE.equals(choices.header)) {
      findNumericHeader();
    }
    int headerLine = header == null ? 0 : header.line();
    long skipped = rows.subList(0, first).stream().filter(row -> row.line() != headerLine).count();
    if (skipped > 0) {
      notices.add(Words.count(skipped, "title line") + " skipped");
    }
  }

  private boolean fitsAsHeader(Row row) {
    return row.size() >= width - 1 && row.filled() <= width;
  }

  private static int variety(Row row) {
    return new HashSet<>(row.cells()).size();
  }

  private boolean isTitle(Row row) {
    return isWord(row.cell(0))
        && (row.size() < width - 1 || row.size() > width || (row.filled() == 1 && width > 1));
  }

  /** Below a header, a row with neither a label nor a number. */
  private boolean isUnits(Row row) {
    return isText[0]
        && !isWord(row.cell(0))
        && !row.cell(0).equalsIgnoreCase("na")
        && row.cells().stream().noneMatch(Numbers::isNumber);
  }

  private void findNumericHeader() {
    Row row = rows.get(first);
    boolean told = Boolean.TRUE.equals(choices.header);
    Row comment = commentAbove(row);
    if (comment != null) {
      header = comment;
    } else if (told || (first < rows.size() - 1 && fitsAsHeader(row) && startsWithHeader())) {
      header = row;
      first++;
      if (!told) {
        notices.add("line " + row.line() + " was read as column labels (--no-header: as data)");
      }
    }
  }

  private boolean startsWithHeader() {
    return new NumericHeader(dataRows(), isText, choices.rowLabels, this::isWord).isHeader();
  }

  /** A header that is written as a comment, as "# a b c" or "#gene,a,b". */
  private @Nullable Row commentAbove(Row firstRow) {
    Row comment = null;
    for (Row row : grid.rows()) {
      comment = row.line() < firstRow.line() ? row : comment;
    }
    if (comment == null || !comment.isComment()) {
      return null;
    }
    List<String> cells = new ArrayList<>(comment.cells());
    cells.set(0, cells.getFirst().substring(1).strip());
    if (grid.separator() == Fields.SPACE && cells.getFirst().isEmpty()) {
      cells.removeFirst();
    }
    Row row = new Row(comment.line(), comment.text(), cells);
    boolean labels = isMostly(row, this::isWord) || NumericHeader.isCorner(row.cell(0));
    return cells.size() == width && labels ? row : null;
  }

  private void findLabels() {
    if (!isText[0] && width > 1) {
      isText[0] = choices.rowLabels == null ? holdsRowNumbers() : choices.rowLabels;
      labelColumn = isText[0] ? 0 : -1;
    }
    List<Integer> unused = new ArrayList<>();
    for (int column = 0; column < width; column++) {
      if (isText[column] && labelColumn < 0 && (column == 0 || isDistinct(column))) {
        labelColumn = column;
      } else if (isText[column] && column != labelColumn) {
        unused.add(column);
      }
    }
    // Beside row numbers, a column of names makes the better labels.
    if (labelColumn == 0 && unused.contains(1) && isDistinct(1) && holdsNaturals(0)) {
      labelColumn = 1;
      unused.set(0, 0);
    }
    if (!unused.isEmpty()) {
      notices.add(
          "%s of text or ids left unused, starting at column %d"
              .formatted(Words.count(unused.size(), "column"), unused.getFirst() + 1));
    }
  }

  private boolean isDistinct(int column) {
    return dataRows().stream().map(row -> row.cell(column)).distinct().count() == dataRows().size();
  }

  private boolean holdsNaturals(int column) {
    return dataRows().stream().allMatch(row -> Words.isNatural(row.cell(column)));
  }

  /** Whether a first column of numbers names the rows. */
  private boolean holdsRowNumbers() {
    if (header != null
        && (isFilled(0)
            ? heading(0).isEmpty()
            : !heading(0).isEmpty() && NumericHeader.isCorner(heading(0)))) {
      return true;
    }
    if (!holdsNaturals(0)) {
      return false;
    }
    if ((header != null && NumericHeader.isCorner(heading(0))) || (isText[1] && isDistinct(0))) {
      return true;
    }
    List<Row> data = dataRows();
    double start = data.isEmpty() ? 0 : Numbers.value(data.getFirst().cell(0));
    if (data.size() >= TELLING_RUN
        && IntStream.range(0, data.size())
            .allMatch(i -> Numbers.value(data.get(i).cell(0)) == start + i)) {
      throw new InvalidInputException(
          "the first column counts up by one, and may be row labels or data;"
              + " give --row-labels or --no-row-labels");
    }
    return false;
  }
}
