package dev.quartic.io;

import dev.quartic.io.Grid.Row;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells whether rows of cells are an edge list, an adjacency matrix or some other table. */
final class DelimitedShape {
  /** Two vertices, a weight and a time. */
  private static final int WIDEST_PLAIN_EDGE = 4;

  /** Below this share of equally wide rows, a file is no table. */
  private static final double TABLE_REGULARITY = 0.5;

  private static final Pattern JSON_OR_DOT =
      Pattern.compile(
          "(/\\*.*\\n)?(\\{|\\[\\s*[\\[{\"0-9]|(strict\\s+)?(di)?graph\\s*\\S*\\s*\\{)");

  private static final Pattern VERTEX_AND_COLON = Pattern.compile("[^\\s,;:]+:(\\s|$)");

  private final Grid grid;
  private final List<Row> body;
  private final int width;

  private DelimitedShape(Grid grid) {
    this.grid = grid;
    int usual = grid.width();
    body = grid.body().stream().filter(row -> row.size() == usual).toList();
    width = body.stream().mapToInt(DelimitedShape::filledWidth).max().orElse(0);
  }

  static boolean isJsonOrDot(String top) {
    return JSON_OR_DOT.matcher(top).lookingAt();
  }

  static Format format(Input input) throws IOException {
    Grid grid = input.grid();

    if (grid.separator() == Fields.SPACE
        && grid.data().stream()
            .allMatch(row -> VERTEX_AND_COLON.matcher(row.text().strip()).lookingAt())) {
      return Format.ADJACENCY_LIST;
    }
    DelimitedShape shape = new DelimitedShape(grid);
    boolean mirrored = shape.headsItsOwnRows();
    if (DeclaredCounts.of(input.sample()).isDeclared()
        || shape.all(1, EdgeColumns::isArrow)
        || (!mirrored && EdgeColumns.hasEdgeHeader(grid))) {
      return Format.EDGE_LIST;
    }
    if (shape.isAdjacencyMatrix(input.sample().complete())) {
      return Format.ADJACENCY_MATRIX;
    }
    return mirrored || shape.isTable() ? Format.TABLE : Format.EDGE_LIST;
  }

  /** Whether the first row repeats the first column, as the labels of an adjacency matrix do. */
  private boolean headsItsOwnRows() {
    List<Row> rows = grid.data();
    int compared = Math.min(rows.size(), width);
    return compared >= WIDEST_PLAIN_EDGE
        && IntStream.range(1, compared)
            .allMatch(i -> rows.get(i).cell(0).equals(rows.getFirst().cell(i)))
        && IntStream.range(1, compared).mapToObj(rows.getFirst()::cell).distinct().count()
            == compared - 1;
  }

  /** Zeros and ones, in as many rows as columns as far as the sample shows. */
  private boolean isAdjacencyMatrix(boolean complete) {
    int skipped = all(0, DelimitedShape::isBit) ? 0 : 1;
    int order = width - skipped;
    Predicate<Row> isBits =
        row ->
            row.size() >= width
                && row.cells().subList(skipped, width).stream().allMatch(DelimitedShape::isBit);
    if (order < 3 || !body.stream().allMatch(isBits)) {
      return false;
    }
    long rows = grid.data().stream().filter(isBits).count();
    return complete ? rows == order : rows <= order;
  }

  private boolean isTable() {
    if (width < 2) {
      return all(0, Numbers::isNumber);
    }
    if (!all(0, DelimitedShape::isNotFraction) || !all(1, DelimitedShape::isNotFraction)) {
      return true;
    }
    if (width == 2 || grid.regularity() < TABLE_REGULARITY) {
      return false;
    }
    if (!all(1, cell -> Numbers.isNumber(cell) || Numbers.isMissing(cell))) {
      return width > WIDEST_PLAIN_EDGE && all(width - 1, Numbers::isNumber) && !sharesNames();
    }
    if (width > WIDEST_PLAIN_EDGE || isSmallMatrix()) {
      return true;
    }
    Row first = grid.data().getFirst();
    boolean cornerIsEmpty = first.cell(0).isEmpty() && width > 3;
    return cornerIsEmpty || (!all(0, Numbers::isNumber) && !sharesNames());
  }

  /** Whether the rows are as many as the columns, with zeros down the diagonal. */
  private boolean isSmallMatrix() {
    List<Row> rows = grid.data();
    boolean zeros = rows.size() == width;
    for (int i = 0; zeros && i < width; i++) {
      zeros = Numbers.value(rows.get(i).cell(i)) == 0;
    }
    return zeros;
  }

  private boolean sharesNames() {
    return EdgeColumns.overlap(grid.data(), 0, 1);
  }

  private boolean all(int column, Predicate<String> test) {
    return body.stream().allMatch(row -> test.test(row.cell(column)));
  }

  private static int filledWidth(Row row) {
    int width = row.size();
    while (width > 0 && row.cell(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }

  private static boolean isBit(String cell) {
    double value = Numbers.value(cell);
    return value == 0 || value == 1;
  }

  private static boolean isNotFraction(String cell) {
    return !Numbers.isFraction(cell);
  }
}
