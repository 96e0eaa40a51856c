package dev.quartic.io;

import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Reads delimited text, GCT, Matrix Market and .npy: {@code TableReader.of(path).read().table()}.
 * Missing cells stay missing, and repeated labels are made distinct.
 */
public final class TableReader extends InputReader<TableReader> {
  private static final List<Double> SENTINELS = List.of(-1.0, -9.0, -99.0, -999.0, -9999.0);

  private TableReader(Path path) {
    super(path);
  }

  private TableReader(InputStream stream, String name) {
    super(stream, name);
  }

  /** A reader of the file. */
  public static TableReader of(Path path) {
    return new TableReader(path);
  }

  /** A reader of the stream, which it leaves open. Messages call it by the name. */
  public static TableReader of(InputStream stream, String name) {
    return new TableReader(stream, name);
  }

  /** The file's table. */
  public LoadedTable read() throws IOException {
    try (Input input = open()) {
      return input.attempt(() -> load(input, input.begin(true)));
    }
  }

  @Override
  TableReader self() {
    return this;
  }

  static LoadedTable load(Input input, Format format) throws IOException {
    Table table = cells(input, format);
    if (table.missingCount() > 0) {
      input.notices.add(Words.count(table.missingCount(), "missing cell"));
    }
    noteSentinel(table, input.notices);
    return new LoadedTable(table, format, input.takeNotices());
  }

  static Table cells(Input input, Format format) throws IOException {
    Table table =
        switch (format) {
          case TABLE, ADJACENCY_MATRIX -> TextTableReader.read(input);
          case GCT -> GctReader.read(input);
          case NPY -> NpyReader.read(input.lines.rest());
          case MATRIX_MARKET -> new MatrixMarketReader(input).table();
          default ->
              throw new InvalidInputException(
                  "it is a graph (" + format + "), not a table; if not, give --format table");
        };
    return input.choices.missing.isEmpty() ? table : withMissing(table, input.choices.missing);
  }

  /** Old data sets mark gaps with -1 or -999 among values that are otherwise never negative. */
  private static void noteSentinel(Table table, List<String> notices) {
    double sentinel = 0;
    double largest = 0;
    long count = 0;
    for (int i = 0; i < table.rowCount(); i++) {
      for (double value : table.row(i)) {
        if (value < 0 && count++ > 0 && value != sentinel) {
          return;
        }
        sentinel = value < 0 ? value : sentinel;
        largest = value > largest ? value : largest;
      }
    }
    if (SENTINELS.contains(sentinel) && (sentinel < -9 || largest > 9)) {
      notices.add(
          "the only negative value is "
              + (int) sentinel
              + ", in "
              + Words.count(count, "cell")
              + "; if it means missing, give --na "
              + (int) sentinel);
    }
  }

  /** Matches by value, so that a marker -1 finds "-1.0" too, and works in binary files. */
  private static Table withMissing(Table table, List<String> markers) {
    Tables.requireRoom(table.rowCount(), 2L * table.columnCount());
    double[][] rows = new double[table.rowCount()][];
    Arrays.setAll(rows, table::row);
    for (String marker : markers) {
      double value = Numbers.value(marker);
      for (double[] row : rows) {
        for (int column = 0; column < row.length; column++) {
          row[column] = row[column] == value ? Double.NaN : row[column];
        }
      }
    }
    return Table.adopt(rows, table.rowLabels(), table.columnLabels());
  }
}
