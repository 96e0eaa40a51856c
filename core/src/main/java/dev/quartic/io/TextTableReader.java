package dev.quartic.io;

import dev.quartic.io.Grid.Row;
import dev.quartic.matrix.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Delimited text as a table. {@link TableLayout} says where its header, labels and numbers are. */
final class TextTableReader {
  private TextTableReader() {}

  static Table read(Input input) throws IOException {
    Grid grid = input.grid();
    Lines lines = input.lines;
    TableLayout layout = new TableLayout(grid, input.choices, input.notices);
    int[] columns = layout.numberColumns();
    Fields fields = new Fields(lines, grid.separator());
    List<String> headings = readHeadings(layout, lines, fields);
    Numbers numbers = Numbers.of(input.choices, grid.separator(), layout.dataRows(), columns);
    TableRows rows = new TableRows(input, numbers, layout.labelColumn(), columns);
    int fewestFields = layout.filledWidth();
    lines.skipTo(layout.firstLine());
    int marked = 0;
    while (lines.nextFilled()) {
      if (!lines.isComment() || layout.isRowDespiteItsMark(lines.text())) {
        marked += lines.first() == '#' ? 1 : 0;
        fields.split();
        rows.add(fields, fewestFields, layout.width());
      }
    }
    if (rows.count() < layout.declaredRows()) {
      throw Words.truncated(layout.declaredRows(), rows.count(), "rows");
    }
    if (marked > 0) {
      input.notices.add(
          Words.count(marked, "line") + " starting with # read as data, not as a comment");
    }
    rows.dropTotal();
    // A column with neither a heading nor a value is a spacer, or a separator that ends each line.
    int[] kept =
        IntStream.range(0, columns.length)
            .filter(
                j -> !headings.get(j).isEmpty() || layout.isFilled(columns[j]) || !rows.isEmpty(j))
            .toArray();
    if (kept.length < columns.length) {
      rows.retain(kept);
    }
    return rows.table(Arrays.stream(kept).mapToObj(headings::get).toList());
  }

  /** Splits the header again from the file's own bytes, which checks their encoding. */
  private static List<String> readHeadings(TableLayout layout, Lines lines, Fields fields)
      throws IOException {
    Row header = layout.header();
    if (header != null && !header.isComment()) {
      lines.skipTo(header.line());
      for (int field = lines.next() ? fields.split() : 0; field > 0; field--) {
        fields.name(field - 1);
      }
    }
    List<String> headings = new ArrayList<>();
    for (int column : layout.numberColumns()) {
      headings.add(layout.heading(column));
    }
    return headings;
  }
}
