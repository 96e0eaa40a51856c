package dev.quartic.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** NumPy's format, versions 1 to 3, for two-dimensional arrays of real numbers or booleans. */
final class NpyReader {
  static final String MAGIC = "\223NUMPY";

  private static final int MAX_HEADER = 1 << 20;

  private NpyReader() {}

  static Table read(InputStream in) throws IOException {
    String header = readHeader(in);
    Matcher type = find("descr", "['\"]([<>|=])([a-zA-Z]\\d)['\"]", header, "plain numbers");
    Matcher shape =
        find("shape", "\\(\\s*(\\d{1,18})L?,\\s*(\\d{1,18})L?,?\\s*\\)", header, "two dimensions");
    boolean byColumn = find("fortran_order", "(T|F)", header, "an order").group(1).equals("T");
    ToDoubleFunction<ByteBuffer> decoder = decoder(type.group(2));
    int rowCount = (int) Math.min(Long.parseLong(shape.group(1)), Integer.MAX_VALUE);
    int columnCount = (int) Math.min(Long.parseLong(shape.group(2)), Integer.MAX_VALUE);
    double[][] cells = Tables.allocate(rowCount, columnCount);
    // What NumPy writes by default needs no decoding.
    boolean plainRows = !byColumn && type.group(2).equals("f8");
    int runs = byColumn ? columnCount : rowCount;
    int length = byColumn ? rowCount : columnCount;
    ByteBuffer run = ByteBuffer.allocate(length * (type.group(2).charAt(1) - '0'));
    run.order(type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < runs; i++) {
      if (in.readNBytes(run.array(), 0, run.capacity()) < run.capacity()) {
        throw Words.truncated(runs, i, byColumn ? "columns" : "rows");
      }
      run.rewind();
      if (plainRows) {
        run.asDoubleBuffer().get(cells[i]);
        continue;
      }
      for (int j = 0; j < length; j++) {
        cells[byColumn ? j : i][byColumn ? i : j] = decoder.applyAsDouble(run);
      }
    }
    if (in.read() >= 0) {
      throw new InvalidInputException("more bytes follow the array");
    }
    return Table.adopt(cells);
  }

  private static String readHeader(InputStream in) throws IOException {
    byte[] start = readFully(in, MAGIC.length() + 2);
    if (!new String(start, ISO_8859_1).startsWith(MAGIC)) {
      throw new InvalidInputException("it does not start as a .npy file does");
    }
    byte[] size = readFully(in, start[MAGIC.length()] == 1 ? Short.BYTES : Integer.BYTES);
    int length = ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).put(size).getInt(0);
    return new String(readFully(in, Math.clamp(length, 0, MAX_HEADER)), ISO_8859_1);
  }

  private static byte[] readFully(InputStream in, int count) throws IOException {
    byte[] bytes = in.readNBytes(count);
    if (bytes.length < count) {
      throw new InvalidInputException("it is truncated inside its header");
    }
    return bytes;
  }

  private static Matcher find(String key, String value, String header, String needed) {
    Matcher matcher = Pattern.compile("['\"]" + key + "['\"]\\s*:\\s*" + value).matcher(header);
    if (!matcher.find()) {
      String shown = header.substring(Math.max(0, header.indexOf(key))).strip();
      throw new InvalidInputException("the array must have " + needed + ": " + Lines.quote(shown));
    }
    return matcher;
  }

  private static ToDoubleFunction<ByteBuffer> decoder(String type) {
    return switch (type) {
      case "f8" -> ByteBuffer::getDouble;
      case "f4" -> ByteBuffer::getFloat;
      case "f2" -> bytes -> Float.float16ToFloat(bytes.getShort());
      case "i8" -> bytes -> (double) bytes.getLong();
      case "i4" -> ByteBuffer::getInt;
      case "i2" -> ByteBuffer::getShort;
      case "i1", "b1" -> ByteBuffer::get;
      case "u8" -> bytes -> unsigned(bytes.getLong());
      case "u4" -> bytes -> (double) Integer.toUnsignedLong(bytes.getInt());
      case "u2" -> bytes -> Short.toUnsignedInt(bytes.getShort());
      case "u1" -> bytes -> Byte.toUnsignedInt(bytes.get());
      default -> throw new InvalidInputException("the array must have plain numbers, not " + type);
    };
  }

  private static double unsigned(long value) {
    return value >= 0 ? (double) value : 2 * (double) (value >>> 1 | (value & 1));
  }
}
