package dev.quartic.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quartic.run.InvalidInputException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;

/**
 * UTF-8 text, one line at a time and without copying it. A line ends in LF, CRLF or CR. The current
 * line is {@code bytes[start..end)} until the next call that reads.
 */
final class Lines {
  /** Long enough for a graph6 line of 50,000 vertices. */
  static final int MAX_LINE = 256 << 20;

  private static final int BUFFER = 1 << 16;
  private static final int EXCERPT = 40;

  /** The most bytes of empty rows that may follow a last line. */
  private static final int LAST_BLANKS = 4096;

  byte[] bytes;
  int start;
  int end;

  private final InputStream in;
  private int position;
  private int limit;
  private long number;
  private boolean exhausted;

  Lines(InputStream in) {
    this.in = in;
    bytes = new byte[BUFFER];
  }

  /** Reads text that is already in memory. */
  Lines(byte[] text) {
    in = InputStream.nullInputStream();
    bytes = text;
    limit = text.length;
    exhausted = true;
  }

  /** Moves to the next line, if there is one. */
  boolean next() throws IOException {
    start = position;
    return extend();
  }

  /** Moves to the next line that holds more than white space, if there is one. */
  boolean nextFilled() throws IOException {
    while (next()) {
      if (first() >= 0) {
        return true;
      }
    }
    return false;
  }

  /** Lengthens the current line by the next, for a quoted field that holds a line break. */
  boolean extend() throws IOException {
    int at = lineEnd(position);
    // One byte past a CR must be in view, to tell it from CRLF.
    while (!exhausted && (at == limit || (at == limit - 1 && bytes[at] == '\r'))) {
      int scanned = at - start;
      fill();
      at = lineEnd(start + scanned);
    }
    end = at;
    if (position == limit) {
      return false;
    }
    boolean crlf = at + 1 < limit && bytes[at] == '\r' && bytes[at + 1] == '\n';
    position = Math.min(limit, at + (crlf ? 2 : 1));
    number++;
    return true;
  }

  /** The line's first byte that is not white space, or -1 on a blank line. */
  int first() {
    for (int at = start; at < end; at++) {
      if (!isSpace(bytes[at])) {
        return bytes[at] & 0xFF;
      }
    }
    return -1;
  }

  /** Moves to the next line that is neither blank nor a comment that starts with % or #. */
  boolean nextData() throws IOException {
    while (nextFilled()) {
      if (!isComment()) {
        return true;
      }
    }
    return false;
  }

  boolean isComment() {
    return first() == '%' || first() == '#';
  }

  /** Passes the lines before the one with this number. */
  void skipTo(long line) throws IOException {
    boolean more = true;
    while (more && number < line - 1) {
      more = next();
    }
  }

  static boolean isSpace(byte b) {
    return b == ' ' || b == '\t';
  }

  /** The current line's number, from 1. */
  long number() {
    return number;
  }

  /** Whether only white space and separators follow this line, as far as a short look shows. */
  boolean isLast(char separator) throws IOException {
    if (limit - position >= LAST_BLANKS) {
      return false;
    }
    byte[] rest = peek(LAST_BLANKS);
    for (byte b : rest) {
      if (b != separator && !Character.isWhitespace(b)) {
        return false;
      }
    }
    return rest.length < LAST_BLANKS;
  }

  /** Whether the input stops in this line, with no line end. */
  boolean isUnterminated() {
    return end == position;
  }

  String text() {
    return new String(bytes, start, end - start, UTF_8);
  }

  /** Up to this many of the bytes that lie ahead, without passing them. */
  byte[] peek(int count) throws IOException {
    while (limit - position < count && !exhausted) {
      fill();
    }
    return Arrays.copyOfRange(bytes, position, Math.min(limit, position + count));
  }

  /** The bytes that lie ahead, for a format that does not go on in lines. */
  InputStream rest() {
    InputStream buffered = new ByteArrayInputStream(bytes, position, limit - position);
    return new BufferedInputStream(new SequenceInputStream(buffered, in), BUFFER);
  }

  /**
   * The fast path of large graphs. Passes the buffered lines that are exactly the prefix (unless it
   * is 0) and a space, a number, the separator and a number, and stores the numbers. A tab counts
   * as a space. It stops before any other line, and before a number above the largest or with a
   * leading zero.
   *
   * @return how many numbers were stored
   */
  int nextPlainPairs(char prefix, char separator, int smallest, int largest, int[] numbers) {
    byte[] text = bytes;
    int count = 0;
    int passed = position;
    // The margin exceeds the longest plain line, so that no step needs to look for the limit.
    int last = limit - 32;
    byte alternative = (byte) (separator == ' ' ? '\t' : separator);
    while (passed < last && count < numbers.length) {
      int at = passed;
      if (prefix != 0 && (text[at++] != prefix || text[at++] != ' ')) {
        break;
      }
      long word = ByteScan.word(text, at);
      int digits = ByteScan.digitCount(word);
      int tail = ByteScan.value(word, digits);
      at += digits;
      if (text[at] != separator && text[at] != alternative) {
        break;
      }
      word = ByteScan.word(text, ++at);
      digits = ByteScan.digitCount(word);
      int head = ByteScan.value(word, digits);
      at += digits;
      if (text[at] == '\r') {
        at++;
      }
      if (text[at] != '\n' || Math.min(tail, head) < smallest || Math.max(tail, head) > largest) {
        break;
      }
      numbers[count++] = tail;
      numbers[count++] = head;
      passed = at + 1;
    }
    position = passed;
    number += count / 2;
    return count;
  }

  /** A refusal that names the current line. */
  InvalidInputException error(String cause) {
    String cut = isUnterminated() ? " (the input stops in this line; is it truncated?)" : "";
    return new InvalidInputException("line " + number + ": " + cause + cut);
  }

  /** A refusal that shows the current line. */
  InvalidInputException expected(String what) {
    return error("expected " + what + ", not " + quote(text()));
  }

  /** The start of a user's text, for a message. */
  static String quote(String text) {
    return '"' + (text.length() > EXCERPT ? text.substring(0, EXCERPT) + "..." : text) + '"';
  }

  private int lineEnd(int from) {
    return ByteScan.indexOfEither(bytes, from, limit, '\n', '\r');
  }

  /** Reads more, and keeps everything from the start of the current line. */
  private void fill() throws IOException {
    if (start > 0) {
      System.arraycopy(bytes, start, bytes, 0, limit - start);
      position -= start;
      limit -= start;
      end -= start;
      start = 0;
    }
    if (limit == bytes.length) {
      if (limit >= MAX_LINE) {
        throw new InvalidInputException(
            "line " + (number + 1) + " is longer than the limit of " + (MAX_LINE >> 20) + " MB");
      }
      bytes = Arrays.copyOf(bytes, 2 * limit);
    }
    int count = in.read(bytes, limit, bytes.length - limit);
    exhausted = count < 0;
    limit += Math.max(count, 0);
  }
}
