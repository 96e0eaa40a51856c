package dev.quartic.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.quartic.matrix.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Pattern;

/** Writes tables so that every value reads back exactly. The stream is flushed and left open. */
public final class TableWriter {
  private static final int NPY_ALIGNMENT = 64;
  private static final byte[] NPY_MAGIC = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};

  /** What a spreadsheet would run: text, other than a negative number, that starts a formula. */
  private static final Pattern FORMULA = Pattern.compile("(?!-[0-9.]+$)[-=+@\t\r]");

  private TableWriter() {}

  /**
   * Writes CSV with a header line and a label at the start of each row. A missing cell is NA. A
   * label that a spreadsheet would take for a formula gets an apostrophe in front.
   */
  public static void writeCsv(Table table, OutputStream out) throws IOException {
    CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out, UTF_8);
    String[] record = new String[table.columnCount() + 1];
    record[0] = "row";
    for (int j = 0; j < table.columnCount(); j++) {
      record[j + 1] = asText(table.columnLabels().get(j));
    }
    try {
      csv.writeRecord(record);
      for (int i = 0; i < table.rowCount(); i++) {
        record[0] = asText(table.rowLabels().get(i));
        for (int j = 0; j < table.columnCount(); j++) {
          record[j + 1] = table.isMissing(i, j) ? "NA" : Double.toString(table.get(i, j));
        }
        csv.writeRecord(record);
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    csv.flush();
  }

  /** Writes NumPy's format, version 1.0, with float64 cells and no labels. */
  public static void writeNpy(Table table, OutputStream out) throws IOException {
    String shape = "(" + table.rowCount() + ", " + table.columnCount() + ")";
    String header = "{'descr': '<f8', 'fortran_order': False, 'shape': " + shape + ", }";
    int unpadded = NPY_MAGIC.length + Short.BYTES + header.length() + 1;
    header += " ".repeat(Math.floorMod(-unpadded, NPY_ALIGNMENT)) + "\n";
    out.write(NPY_MAGIC);
    out.write(new byte[] {(byte) header.length(), 0});
    out.write(header.getBytes(US_ASCII));
    byte[] row = new byte[Double.BYTES * table.columnCount()];
    for (int i = 0; i < table.rowCount(); i++) {
      ByteBuffer.wrap(row).order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer().put(table.row(i));
      out.write(row);
    }
    out.flush();
  }

  private static String asText(String label) {
    return FORMULA.matcher(label).lookingAt() ? "'" + label : label;
  }
}
