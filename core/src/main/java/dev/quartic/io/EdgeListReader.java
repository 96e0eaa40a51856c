package dev.quartic.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quartic.graph.Graph;
import dev.quartic.io.Grid.Row;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.util.List;

/** One edge to a line. {@link EdgeColumns} says where they start and which columns count. */
final class EdgeListReader {
  private final Input input;
  private final Lines lines;
  private final char separator;
  private final Fields fields;
  private final EdgeColumns columns;
  private final DeclaredCounts declared;
  private final NamedEdges edges;

  /** Whether names start with # or %, so that a line that does is no comment. */
  private final boolean hashtags;

  private final byte[] tailHeading;
  private final byte[] headHeading;

  private boolean extraColumns;
  private long loneVertices;
  private long commentedEdges;

  private EdgeListReader(Input input) throws IOException {
    this.input = input;
    lines = input.lines;
    separator = input.grid().separator();
    fields = new Fields(lines, separator);
    columns = EdgeColumns.of(input.grid(), input.choices.header);
    declared = DeclaredCounts.of(input.sample());
    Edges listed = input.edges();
    listed.directed(declared.directed() || columns.directed);
    edges = new NamedEdges(listed, !declared.undirected() && !declared.bipartite());
    Row header = columns.header;
    tailHeading = (header == null ? "" : header.cell(columns.tail)).getBytes(UTF_8);
    headHeading = (header == null ? "" : header.cell(columns.head)).getBytes(UTF_8);
    hashtags =
        columns.edges().stream()
            .anyMatch(row -> Grid.isHashtag(row.cell(0)) || Grid.isHashtag(row.cell(1)));
  }

  static Graph read(Input input) throws IOException {
    return new EdgeListReader(input).read();
  }

  private Graph read() throws IOException {
    List<Row> sampled = columns.edges();
    if (sampled.isEmpty()) {
      throw new InvalidInputException("it lists no edges");
    }
    Row first = sampled.getFirst();
    if (first.cell(columns.tail).startsWith("(") && !first.cell(columns.tail).contains(")")) {
      throw new InvalidInputException(
          "line " + first.line() + ": remove the brackets round each edge");
    }
    boolean mayCount =
        CountLine.hasShape(first)
            && columns.header == null
            && !declared.isDeclared()
            && !declared.bipartite()
            && !Boolean.FALSE.equals(input.choices.header)
            && sampled.size() > 1;
    lines.skipTo(mayCount ? first.line() + 1 : firstLine(first));
    readEdges();
    if (mayCount) {
      settleCountLine(first);
    }
    declared.requireAll(edges.listed());
    if (edges.listed() == 0) {
      throw new InvalidInputException("it lists no edges");
    }
    if (columns.firstIsDoubtful && !edges.firstRecurs()) {
      throw new InvalidInputException(
          "line %d, %s, may be a header or an edge; give --header or --no-header"
              .formatted(first.line(), Lines.quote(first.text())));
    }
    describe();
    return edges.build(input.notices);
  }

  /** The first edge's line, or that of an earlier one which the sample took for a comment. */
  private int firstLine(Row first) throws IOException {
    int headerLine = columns.header == null ? 0 : columns.header.line();
    for (Row row : input.grid().rows()) {
      if (row.line() > headerLine && Grid.isHashtag(row.cell(0)) && row.size() == columns.width) {
        return Math.min(row.line(), first.line());
      }
    }
    return first.line();
  }

  private void readEdges() throws IOException {
    boolean plain = columns.width == 2 && !declared.bipartite() && !columns.firstIsDoubtful;

    int[] ends = new int[512];
    while (true) {
      int count = plain ? lines.nextPlainPairs('\0', separator, 0, VertexNames.SMALL - 1, ends) : 0;
      edges.addNumbered(ends, count);
      if (count == 0) {
        if (!lines.nextFilled()) {
          return;
        }
        if (!lines.isComment() || isHashtagEdge()) {
          readRow();
        }
      }
    }
  }

  private boolean isHashtagEdge() {
    String text = lines.text().strip();
    boolean looksLikeEdge =
        Grid.isHashtag(text)
            && (separator == Fields.SPACE
                ? Words.split(text).size() == columns.width
                : text.indexOf(separator) > 0);
    commentedEdges += looksLikeEdge && !hashtags ? 1 : 0;
    return looksLikeEdge && hashtags;
  }

  private void readRow() throws IOException {
    fields.split();
    int filled = fields.filledCount();
    if (filled == 0 || repeatsHeader()) {
      return;
    }
    if (lines.isLast(separator) && isTotal()) {
      input.notices.add(Words.totalLeftUnused(fields.text(0)));
      return;
    }
    if (filled != 2 || fields.count() != columns.width) {
      checkWidth(filled);
    }
    boolean noTail = fields.isEmpty(columns.tail);
    if (noTail || fields.isEmpty(columns.head)) {
      readLoneVertex(noTail ? columns.head : columns.tail);
      return;
    }
    if (declared.bipartite()) {
      edges.addEnd("left:" + fields.name(columns.tail));
      edges.addEnd("right:" + fields.name(columns.head));
    } else {
      edges.addEnd(fields, columns.tail);
      edges.addEnd(fields, columns.head);
    }
  }

  /**
   * Whether the row sums up those above. It starts with a word for that, which names no vertex, and
   * its other end is empty, or a number where an edge would not join a word to a number.
   */
  private boolean isTotal() {
    String word = fields.text(0);
    if (!Words.isTotal(word) || edges.names().contains(word)) {
      return false;
    }
    List<String> ends = List.of(fields.text(columns.tail), fields.text(columns.head));
    if (ends.stream().anyMatch(Numbers::isNumber) && edges.names().mixesWordsAndNumbers()) {
      return false;
    }
    return ends.stream()
        .allMatch(end -> end.isEmpty() || end.equals(word) || Numbers.isNumber(end));
  }

  /** Files joined end to end carry the header again. */
  private boolean repeatsHeader() {
    return tailHeading.length > 0
        && fields.is(columns.tail, tailHeading)
        && fields.is(columns.head, headHeading);
  }

  /** Rows of differing length may be lists of neighbours, or names split at a separator. */
  private void checkWidth(int filled) {
    int count = fields.count();
    if (count <= Math.max(columns.tail, columns.head)) {
      throw lines.expected("two vertices");
    }
    if (count < columns.width && lines.isUnterminated() && !declared.isDeclared()) {
      throw lines.expected(columns.width + " fields");
    }
    boolean remark = filled > 2 && !fields.isEmpty(2) && fields.bytes()[fields.start(2)] == '#';
    extraColumns |= filled > 2 && !remark;
    boolean regular = filled <= columns.width && (count >= columns.width || columns.header != null);
    if (regular || remark || input.choices.format != null || declared.isDeclared()) {
      return;
    }
    if (!thirdIsNoVertex(filled > 2 ? fields.text(2) : columns.edges().getLast().cell(2))) {
      throw lines.error(
          ("%d fields, where other lines have %d. Quote names that hold a separator, or give"
                  + " --format adjacency-list (or metis) for lists of neighbours, or --format"
                  + " edge-list to use two fields of each line")
              .formatted(filled, columns.width));
    }
  }

  private static boolean thirdIsNoVertex(String cell) {
    return cell.isEmpty()
        || cell.startsWith("{")
        || cell.startsWith("#")
        || (Numbers.isNumber(cell) && !Words.isNatural(cell));
  }

  private void readLoneVertex(int column) {
    if (fields.isEmpty(column) || (lines.isUnterminated() && column == columns.tail)) {
      throw lines.expected("two vertices");
    }
    edges.addVertex(fields.name(column));
    loneVertices++;
  }

  private void settleCountLine(Row row) {
    boolean told = Boolean.TRUE.equals(input.choices.header);
    CountLine line = CountLine.of(row, told || row.size() != columns.width);
    if (line.isCounts(edges.names(), edges.listed()) || told) {
      line.addIsolated(edges.names());
      input.notices.add("line " + row.line() + " was read as the numbers of vertices and edges");
    } else {
      edges.addEnd(row.cell(0));
      edges.addEnd(row.cell(1));
    }
  }

  private void describe() {
    List<String> notices = input.notices;
    if (columns.titles() > 0) {
      notices.add(Words.count(columns.titles(), "title line") + " skipped");
    }
    if (columns.tail != 0 || columns.head != 1) {
      notices.add(
          "edges were read from columns " + (columns.tail + 1) + " and " + (columns.head + 1));
    }
    if (declared.bipartite()) {
      notices.add("the two sides are numbered separately, so names start with left: and right:");
    }
    if (loneVertices > 0) {
      notices.add(Words.count(loneVertices, "row") + " with one name gave a vertex and no edge");
    }
    if (commentedEdges > 0) {
      notices.add(
          Words.count(commentedEdges, "comment")
              + " skipped that could be an edge; quote a name that starts with # or %");
    }
    if (extraColumns) {
      notices.add("edge weights and any other columns left unused");
    }
  }
}
