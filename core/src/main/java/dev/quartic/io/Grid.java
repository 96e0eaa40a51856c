package dev.quartic.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A {@link Sample} of delimited text, split by the separator that fits it best.
 *
 * @param rows the rows that are not blank, comments included
 * @param data the rows that are not comments, unless the comments are all that could be data
 */
record Grid(char separator, List<Row> rows, List<Row> data) {
  /** In order of preference: a comma is the likeliest to be part of a name or a number. */
  private static final String SEPARATORS = "\t;,|";

  private static final int MOST_LINES_IN_A_ROW = 20;

  /** A first cell that shows spaces to be the real separator. */
  private static final Pattern SPACED_FIRST = Pattern.compile("[0-9]+ +[0-9]+( .*)?|.* \\{.*");

  /** A cell cut from the middle of spaced numbers with decimal commas. */
  private static final Pattern SPACED_DECIMALS = Pattern.compile("[0-9]+\\s+-?[0-9]+");

  /**
   * One row's cells.
   *
   * @param line the number of its first line
   */
  record Row(int line, String text, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    int size() {
      return cells.size();
    }

    int filled() {
      return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    boolean isComment() {
      return Sample.isComment(text);
    }
  }

  static Grid of(Sample sample) throws IOException {
    List<String> lines = new ArrayList<>(sample.lines());
    String first = lines.isEmpty() ? "" : lines.getFirst().strip();
    if (first.length() == "sep=;".length()
        && first.charAt(4) < 128
        && first.regionMatches(true, 0, "sep=", 0, 4)) {
      lines.set(0, "");
      return split(lines, first.charAt(4));
    }
    Grid best = null;
    for (int at = 0; at < SEPARATORS.length(); at++) {
      char separator = SEPARATORS.charAt(at);
      if (lines.stream().anyMatch(line -> line.strip().indexOf(separator) >= 0)) {
        Grid grid = split(lines, separator);
        if (grid.isPlausible() && (best == null || grid.regularity() > best.regularity())) {
          best = grid;
        }
      }
    }
    return best == null ? split(lines, Fields.SPACE) : best;
  }

  /** The later half of the data, which lies below any title and header. */
  List<Row> body() {

    return data.subList(data.size() / 2, data.size());
  }

  /** The commonest number of cells in a row of the body; the larger of two that tie. */
  int width() {
    Map<Integer, Integer> counts = new HashMap<>();
    int width = 0;
    int most = 0;
    for (Row row : body()) {
      int count = counts.merge(row.size(), 1, Integer::sum);
      if (count > most || (count == most && row.size() > width)) {
        most = count;
        width = row.size();
      }
    }
    return width;
  }

  /** The share of the data rows that have the usual width. */
  double regularity() {
    int width = width();

    return data.stream().filter(row -> row.size() == width).count() / (double) data.size();
  }

  static boolean isHashtag(String cell) {
    return cell.length() > 1 && Sample.isComment(cell) && Character.isLetterOrDigit(cell.charAt(1));
  }

  private boolean isPlausible() {
    List<Row> body = body();
    return width() > 1
        && body.stream().anyMatch(row -> row.filled() > 1)
        && data.stream().noneMatch(row -> isSpaced(row.cell(0)))
        && !(separator == ','
            && body.stream().noneMatch(row -> row.text().contains("\""))
            && body.stream().allMatch(row -> SPACED_DECIMALS.matcher(row.cell(1)).matches()));
  }

  /** A space in "1 234" only groups thousands, unless the separator may be a decimal comma. */
  private boolean isSpaced(String firstCell) {
    return SPACED_FIRST.matcher(firstCell).matches()
        && (separator == ',' || !Numbers.isGrouped(firstCell));
  }

  private static Grid split(List<String> lines, char separator) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (int at = 0; at < lines.size(); ) {
      String line = lines.get(at);
      boolean mayContinue = line.contains("\"") && !Sample.isComment(line);
      int to = Math.min(lines.size(), at + (mayContinue ? MOST_LINES_IN_A_ROW : 1));
      List<String> cells = new ArrayList<>();
      int used = splitRow(lines.subList(at, to), separator, cells);
      Row row = new Row(at + 1, line, cells);
      if (row.filled() > 0) {
        rows.add(row);
      }
      at += used;
    }
    return new Grid(separator, rows, withoutComments(rows));
  }

  /** Returns the number of lines that the row takes. One with a stray quote stays whole. */
  private static int splitRow(List<String> lines, char separator, List<String> cells)
      throws IOException {
    Lines text = new Lines((String.join("\n", lines) + "\n").getBytes(UTF_8));
    Fields fields = new Fields(text, separator);
    try {
      int count = text.next() ? fields.split() : 0;
      for (int field = 0; field < count; field++) {
        cells.add(fields.text(field));
      }
      return (int) text.number();
    } catch (InvalidInputException e) {
      cells.add(lines.getFirst());
      return 1;
    }
  }

  private static List<Row> withoutComments(List<Row> rows) {
    List<Row> data = rows.stream().filter(row -> !row.isComment()).toList();
    boolean hashtags =
        data.size() < 2
            && rows.size() > 2
            && rows.subList(1, rows.size()).stream().allMatch(row -> isHashtag(row.cell(0)));
    return hashtags ? rows : data;
  }
}
