package dev.quartic.io;

import dev.quartic.io.Grid.Row;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where the edges of an edge list start, and which two columns hold their ends. */
final class EdgeColumns {
  /** Titles and a header take at most this many rows. */
  private static final int TOP = 12;

  private static final Pattern FILLER = Pattern.compile("node|vertex|user|name|id$");
  private static final Set<String> TAILS =
      Set.of("source", "from", "src", "tail", "start", "origin", "sender", "citing", "parent");
  private static final Set<String> HEADS =
      Set.of(
          "target",
          "to",
          "dst",
          "dest",
          "destination",
          "head",
          "end",
          "receiver",
          "recipient",
          "cited",
          "child");
  private static final Set<String> ROW_NUMBERS = Set.of("", "id", "index", "edge", "edgeid");

  private static final Set<String> ARROWS = Set.of("-", "--", "->", "-->", "<->", "=>");

  int tail;
  int head = 1;
  int width;
  @Nullable Row header;

  /** Whether the header's words say that the edges have a direction. */
  boolean directed;

  /** Whether the first edge may really be a header, unless its names turn up further on. */
  boolean firstIsDoubtful;

  private final List<Row> rows;
  private int first;

  private EdgeColumns(Grid grid) {
    List<Row> data = grid.data();
    // A row of totals would hide that a column holds numbers.
    boolean total = data.size() > 2 && Words.isTotal(data.getLast().cell(0));
    rows = total ? data.subList(0, data.size() - 1) : data;
    width = grid.width();
  }

  static EdgeColumns of(Grid grid, @Nullable Boolean hasHeader) {
    EdgeColumns columns = new EdgeColumns(grid);
    if (Boolean.FALSE.equals(hasHeader) || !columns.findNamedHeader()) {
      columns.findFirstEdge(hasHeader);
      columns.findColumns();
    }
    return columns;
  }

  /** Whether a header names the two ends, as "source,target" and "node1,node2" do. */
  static boolean hasEdgeHeader(Grid grid) {
    EdgeColumns columns = new EdgeColumns(grid);
    return columns.findNamedHeader() && columns.holdVertices();
  }

  /** Tables have such headings too, as in "gene,sample1,sample2", but above measurements. */
  private boolean holdVertices() {
    if (directed && tail == 0) {
      return true;
    }
    boolean fractions = edges().stream().anyMatch(row -> Numbers.isFraction(row.cell(head)));
    boolean besideLabels = !directed && tail > 0 && Numbers.isNumber(rows.getLast().cell(head));
    return !fractions && !besideLabels;
  }

  /** Whether the cell is what people type between two vertices. */
  static boolean isArrow(String cell) {
    return ARROWS.contains(cell);
  }

  /** Whether some name is in both columns. */
  static boolean overlap(List<Row> rows, int one, int other) {
    Set<String> names = new HashSet<>();
    rows.forEach(row -> names.add(row.cell(one)));
    names.remove("");
    return rows.stream()
        .anyMatch(row -> names.contains(row.cell(other)) && !row.cell(one).equals(row.cell(other)));
  }

  /** The sampled rows from the first edge on. */
  List<Row> edges() {
    return rows.subList(first, rows.size());
  }

  /** The number of rows above the header or the first edge. */
  int titles() {
    return header == null ? first : first - 1;
  }

  private boolean findNamedHeader() {
    for (int at = 0; at < Math.min(TOP, rows.size()); at++) {
      Row row = rows.get(at);
      if (row.size() <= width + 1 && namesTheEnds(row) && !recurs(at)) {
        takeHeader(at);
        // R leaves its quoted row numbers without a heading.
        if (row.size() == width - 1 && rows.getLast().text().startsWith("\"") && isNumbered()) {
          tail++;
          head++;
        }
        return true;
      }
      if (row.filled() > 1 && recursInFirstColumns(at)) {
        break;
      }
    }
    tail = 0;
    head = 1;
    directed = false;
    return false;
  }

  private boolean recursInFirstColumns(int at) {
    tail = 0;
    head = 1;
    return recurs(at);
  }

  private boolean namesTheEnds(Row row) {
    List<String> keys = row.cells().stream().map(Words::key).toList();
    List<String> words = keys.stream().map(key -> FILLER.matcher(key).replaceAll("")).toList();
    tail = indexOfAny(words, TAILS);
    head = indexOfAny(words, HEADS);
    directed = tail >= 0 && head >= 0;
    if (directed) {
      return true;
    }
    for (tail = 0; tail < Math.min(keys.size(), TOP); tail++) {
      String key = keys.get(tail);
      if (key.length() > 2 && (key.endsWith("1") || key.endsWith("a")) && !Words.isNatural(key)) {
        String stem = key.substring(0, key.length() - 1);
        head = keys.indexOf(stem + (key.endsWith("1") ? "2" : "b"));
        if (head > tail
            && countStarting(stem) == 2
            && row.cells().stream().noneMatch(Numbers::isNumber)) {
          return true;
        }
      }
    }
    return false;
  }

  /** In "gene1,gene2", gene3 anywhere shows a series of names, not a pair of headings. */
  private long countStarting(String stem) {
    return rows.stream()
        .flatMap(row -> row.cells().stream().limit(TOP))
        .map(Words::key)
        .filter(key -> key.startsWith(stem) && key.length() <= stem.length() + 3)
        .distinct()
        .count();
  }

  private static int indexOfAny(List<String> words, Set<String> wanted) {
    for (int at = 0; at < words.size(); at++) {
      if (wanted.contains(words.get(at))) {
        return at;
      }
    }
    return -1;
  }

  private boolean isNumbered() {
    return edges().isEmpty() || edges().stream().allMatch(row -> Words.isNatural(row.cell(0)));
  }

  private void takeHeader(int at) {
    header = rows.get(at);
    width = Math.max(width, header.size());
    first = at + 1;
  }

  private void findFirstEdge(@Nullable Boolean hasHeader) {
    int top = Math.min(TOP, rows.size() - 1);
    while (first < top && rows.get(first).filled() < 2) {
      first++;
    }
    if (hasHeader != null) {
      if (hasHeader && first < rows.size() && !CountLine.hasShape(rows.get(first))) {
        takeHeader(first);
      }
      return;
    }
    for (int at = first; at < top && !recurs(at) && !isNumberPair(rows.get(at)); at++) {
      if (isTextAboveNumbers(at)) {
        takeHeader(at);
      }
    }
    if (header != null && header.size() > rows.getLast().size()) {
      // It was a title in several words.
      header = null;
      width = rows.getLast().size();
    } else if (header == null && first < top) {
      Row row = rows.get(first);
      firstIsDoubtful =
          !isNumberPair(row) && !Numbers.isNumber(row.cell(2)) && !resemblesTheRest(first);
    } else if (rows.size() == 1 && width > 2) {
      firstIsDoubtful = rows.getFirst().cells().stream().noneMatch(Numbers::isNumber);
    }
  }

  private boolean isNumberPair(Row row) {
    return Numbers.isNumber(row.cell(0)) && Numbers.isNumber(row.cell(1));
  }

  /** Whether one of the row's two names is an end of a later row, other than a repeat of it. */
  private boolean recurs(int at) {
    Row row = rows.get(at);
    Set<String> names = new HashSet<>(List.of(row.cell(tail), row.cell(head)));
    names.remove("");
    return rows.subList(at + 1, rows.size()).stream()
        .filter(later -> !later.cells().equals(row.cells()))
        .anyMatch(later -> names.contains(later.cell(tail)) || names.contains(later.cell(head)));
  }

  private boolean isTextAboveNumbers(int at) {
    Row row = rows.get(at);
    List<Row> below = rows.subList(at + 1, rows.size());
    if (Numbers.isNumber(row.cell(0)) || Numbers.isNumber(row.cell(1))) {
      return false;
    }
    for (int column = 0; column < Math.min(width, TOP); column++) {
      int c = column;
      if (!Numbers.isNumber(row.cell(c))
          && !Numbers.isMissing(row.cell(c))
          && below.stream().allMatch(later -> Numbers.isNumber(later.cell(c)))) {
        return true;
      }
    }
    return false;
  }

  private boolean resemblesTheRest(int at) {
    Set<String> shapes = new HashSet<>();
    for (Row later : rows.subList(at + 1, rows.size())) {
      shapes.add(Words.shape(later.cell(0)));
      shapes.add(Words.shape(later.cell(1)));
    }
    Row row = rows.get(at);
    return shapes.contains(Words.shape(row.cell(0))) && shapes.contains(Words.shape(row.cell(1)));
  }

  /** The first two columns in use, unless only another pair of text columns shares its names. */
  private void findColumns() {
    boolean numbered =
        header != null && width > 2 && ROW_NUMBERS.contains(Words.key(header.cell(0)));
    tail = nextFilled(numbered ? 1 : 0);
    head = nextFilled(tail + 1);
    if (edges().isEmpty()
        || isNumberPair(rows.getLast())
        || isArrow(rows.getLast().cell(1))
        || overlap(edges(), tail, head)) {
      return;
    }
    for (int one = 0; one < Math.min(width, TOP); one++) {
      for (int other = one + 1; other < Math.min(width, TOP); other++) {
        if (!Numbers.isNumber(rows.getLast().cell(one)) && overlap(edges(), one, other)) {
          tail = one;
          head = other;
          return;
        }
      }
    }
  }

  private int nextFilled(int from) {
    for (int column = from; column < width; column++) {
      int c = column;
      if (edges().stream().anyMatch(row -> !row.cell(c).isEmpty() && !isArrow(row.cell(c)))) {
        return column;
      }
    }
    return from;
  }
}
