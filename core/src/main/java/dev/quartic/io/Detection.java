package dev.quartic.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Recognises a file's format, from the firmest signs to the weakest. */
final class Detection {
  private static final int START = 512;
  private static final int TAR_SIGNATURE_AT = 257;

  /** How far down a keyword may be, below a title. */
  private static final int TOP = 10;

  private Detection() {}

  /** A caller that wants a table is spared the guesses that tell rows of cells from a graph. */
  static Format format(Input input, boolean tableWanted) throws IOException {
    String start = new String(input.lines.peek(START), ISO_8859_1);
    if (start.startsWith(NpyReader.MAGIC)) {
      return Format.NPY;
    }
    if (start.startsWith("PK\003\004") || start.startsWith("ustar", TAR_SIGNATURE_AT)) {
      throw new InvalidInputException(
          "it is an archive or a workbook; unpack it, or save the sheet as CSV");
    }
    if (isGraph6(start, input.name)) {
      boolean sparse = start.strip().startsWith(":") || start.startsWith(">>sparse6");
      return sparse ? Format.SPARSE6 : Format.GRAPH6;
    }
    if (isDimacsBinary(start)) {
      return Format.DIMACS_BINARY;
    }
    if (start.indexOf('\0') >= 0) {
      throw new InvalidInputException(
          "it holds NUL bytes: it is not text, or is UTF-16 with no byte-order mark (give --encoding UTF-16LE)");
    }
    String tag = start.stripLeading();
    boolean xml = tag.startsWith("<?xml") || tag.startsWith("<!") || tag.startsWith("<graphml");
    return xml ? Format.GRAPHML : textFormat(input, tableWanted);
  }

  private static Format textFormat(Input input, boolean tableWanted) throws IOException {
    Sample sample = input.sample();
    List<String> data = sample.data();
    if (isDimacs(data)) {
      return Format.DIMACS;
    }
    if (MatrixMarketReader.recognises(sample)) {
      return Format.MATRIX_MARKET;
    }
    if (GctReader.recognises(sample)) {
      return Format.GCT;
    }
    String top =
        String.join("\n", data.subList(0, Math.min(TOP, data.size()))).toLowerCase(Locale.ROOT);

    if (DelimitedShape.isJsonOrDot(top)) {
      throw new InvalidInputException("JSON and DOT are not read; save a graph as GraphML or CSV");
    }
    if (top.startsWith("*vertices") || top.contains("\n*vertices")) {
      return Format.PAJEK;
    }
    if (GmlReader.recognises(top)) {
      return Format.GML;
    }
    if (input.grid().data().isEmpty()) {
      throw new InvalidInputException("it holds nothing but comments and blank lines");
    }
    if (tableWanted) {
      return Format.TABLE;
    }
    if (MetisReader.recognises(sample, input.name)) {
      return Format.METIS;
    }
    return DelimitedShape.format(input);
  }

  /** Whether the name, before any compression's suffix, ends in this one. */
  static boolean hasSuffix(String name, String suffix) {
    String lower = name.toLowerCase(Locale.ROOT);
    int last = lower.lastIndexOf('.');
    return lower.endsWith(suffix) || lower.startsWith(suffix, last - suffix.length());
  }

  private static boolean isGraph6(String start, String name) {
    if (start.startsWith(">>") || hasSuffix(name, ".g6") || hasSuffix(name, ".s6")) {
      return true;
    }
    boolean lineStart = true;
    for (int at = 0; at < start.length(); at++) {
      char c = start.charAt(at);
      boolean lineEnd = c == '\n' || c == '\r';
      if (!lineEnd && (c < '?' || c > '~') && !(lineStart && (c == ':' || c == '&'))) {
        return false;
      }
      lineStart = lineEnd;
    }
    return !start.isBlank();
  }

  private static boolean isDimacsBinary(String start) {
    int end = start.indexOf('\n');
    if (end < 0 || !Words.isNatural(start.substring(0, end).strip())) {
      return false;
    }
    String preamble = start.substring(end);
    return preamble.startsWith("\np ")
        || preamble.startsWith("\nc ")
        || preamble.startsWith("\nc\n");
  }

  private static boolean isDimacs(List<String> data) {
    int comments = 0;
    int edges = 0;
    for (int at = 0; at < data.size(); at++) {
      String line = data.get(at).toLowerCase(Locale.ROOT);
      if ("pce".indexOf(line.charAt(0)) < 0) {
        continue;
      }
      List<String> words = Words.split(line);
      String letter = words.isEmpty() ? "" : words.getFirst();
      boolean endsInNumber = words.size() > 2 && Words.isNatural(words.get(2));
      if (letter.equals("p") && endsInNumber) {
        String kind = words.get(1);
        boolean twoCounts = words.size() == 4 ? !Numbers.isNumber(kind) : Words.isNatural(kind);
        if (kind.startsWith("edge") || kind.equals("col") || (twoCounts && at == comments)) {
          return true;
        }
      }
      comments += letter.equals("c") ? 1 : 0;
      edges += letter.equals("e") && endsInNumber && Words.isNatural(words.get(1)) ? 1 : 0;
    }
    // With no problem line in view, the reader will find it further on or say that it is missing.
    return comments + edges == data.size() && (edges > 0 || comments > 2);
  }
}
