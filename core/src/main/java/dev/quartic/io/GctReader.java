package dev.quartic.io;

import dev.quartic.matrix.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** GCT 1.2 and 1.3: a version, the sizes, a header, any column metadata, and then the rows. */
final class GctReader {
  private GctReader() {}

  static boolean recognises(Sample sample) {
    List<String> preamble = sample.preamble();
    if (preamble.isEmpty()) {
      return false;
    }
    List<String> words = Words.split(preamble.getFirst().replace(',', ' ').replace(';', ' '));
    return words.equals(List.of("#1.2")) || words.equals(List.of("#1.3"));
  }

  static Table read(Input input) throws IOException {
    Grid grid = input.grid();
    Lines lines = input.lines;
    // The sizes may be the only line, and then the sample shows no separator.
    Fields fields = new Fields(lines, grid.separator() == Fields.SPACE ? '\t' : grid.separator());
    long[] sizes =
        lines.nextData()
            ? Words.naturals(lines.text().replace(grid.separator(), ' '))
            : new long[0];
    if (sizes.length != 2 && sizes.length != 4) {
      throw lines.expected("the numbers of rows and columns");
    }
    Tables.requireRoom(sizes[0], sizes[1]);
    long leading = sizes.length == 2 ? 2 : 1 + sizes[2];
    int count = lines.nextFilled() ? fields.split() : 0;
    if (count < leading + sizes[1] || fields.filledCount() > leading + sizes[1]) {
      throw lines.error("expected a header of " + (leading + sizes[1]) + " fields, not " + count);
    }
    int[] columns = new int[(int) sizes[1]];
    List<String> columnLabels = new ArrayList<>();
    for (int j = 0; j < columns.length; j++) {
      columns[j] = (int) leading + j;
      columnLabels.add(fields.name(columns[j]));
    }
    for (long row = 0; sizes.length == 4 && row < sizes[3]; row++) {
      if (!lines.nextFilled()) {
        throw Words.truncated(sizes[3], row, "rows of metadata");
      }
    }
    List<Grid.Row> sampled = grid.data().stream().filter(r -> r.line() > lines.number()).toList();
    TableRows rows =
        new TableRows(
            input, Numbers.of(input.choices, grid.separator(), sampled, columns), 0, columns);
    while (lines.nextFilled()) {
      fields.split();
      rows.add(fields, (int) leading + columns.length, (int) leading + columns.length);
    }
    if (rows.count() < sizes[0]) {
      throw Words.truncated(sizes[0], rows.count(), "rows");
    }
    if (rows.count() > sizes[0]) {
      input.notices.add("the header declares " + sizes[0] + " rows; all listed were read");
    }
    return rows.table(columnLabels);
  }
}
