package dev.quartic.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;

/**
 * The fields of the current line, as ranges of its bytes, trimmed and without their quotes. Unlike
 * a CSV library's strings, these cost no allocation and keep names distinct in any encoding.
 */
final class Fields {
  /** As a separator, stands for any run of spaces and tabs. */
  static final char SPACE = ' ';

  private final Lines lines;
  private final char separator;

  /** Start and end of each field, counted from the line's start, which a longer line can move. */
  private int[] bounds = new int[16];

  private int count;

  Fields(Lines lines, char separator) {
    this.lines = lines;
    this.separator = separator;
  }

  /** Splits the current line, once only, and returns the number of fields. */
  int split() throws IOException {
    count = 0;
    int at = skipPadding(0);
    if (separator == SPACE) {
      while (at < length()) {
        at = skipPadding(field(at));
      }
    } else {
      for (at = field(at); at < length(); ) {
        at = field(skipPadding(at + 1));
      }
    }
    return count;
  }

  int count() {
    return count;
  }

  /** The number of fields up to the last that is not empty. */
  int filledCount() {
    int filled = count;
    while (filled > 0 && isEmpty(filled - 1)) {
      filled--;
    }
    return filled;
  }

  byte[] bytes() {
    return lines.bytes;
  }

  int start(int field) {
    return lines.start + bounds[2 * field];
  }

  int end(int field) {
    return lines.start + bounds[2 * field + 1];
  }

  boolean isEmpty(int field) {
    return field >= count || start(field) == end(field);
  }

  boolean is(int field, byte[] text) {
    return field < count && Arrays.equals(bytes(), start(field), end(field), text, 0, text.length);
  }

  String text(int field) {
    return isEmpty(field)
        ? ""
        : new String(bytes(), start(field), end(field) - start(field), UTF_8);
  }

  /** As {@link #text}, for a label, which must be valid UTF-8. */
  String name(int field) {
    return isEmpty(field) ? "" : Words.name(bytes(), start(field), end(field));
  }

  /** The field's value if it is 1 to 18 digits, or else -1. */
  long natural(int field) {
    if (isEmpty(field) || end(field) - start(field) > 18) {
      return -1;
    }
    byte[] text = bytes();
    long value = 0;
    for (int at = start(field), end = end(field); at < end; at++) {
      int digit = text[at] - '0';
      if (digit < 0 || digit > 9) {
        return -1;
      }
      value = value * 10 + digit;
    }
    return value;
  }

  /** A size from a header, refused if it is above the limit. */
  long size(int field, String things, long limit) {
    long size = natural(field);
    if (size < 0) {
      throw lines.error("expected the number of " + things + ", not " + Lines.quote(text(field)));
    }
    if (size > limit) {
      throw lines.error("%d %s are more than the limit of %d".formatted(size, things, limit));
    }
    return size;
  }

  /** A number from 1 to the count, returned as an index from 0. */
  int index(int field, String thing, int count) {
    long number = natural(field);
    if (number < 1 || number > count) {
      String found = isEmpty(field) ? "nothing" : Lines.quote(text(field));
      throw lines.error("expected a " + thing + " from 1 to " + count + ", but found " + found);
    }
    return (int) number - 1;
  }

  private int length() {
    return lines.end - lines.start;
  }

  private boolean isPadding(int at) {
    byte b = lines.bytes[lines.start + at];
    return b == ' ' || (b == '\t' && separator != '\t');
  }

  private int skipPadding(int from) {
    int at = from;
    while (at < length() && isPadding(at)) {
      at++;
    }
    return at;
  }

  /** Records the field that starts here, and returns the place of the separator after it. */
  private int field(int from) throws IOException {
    if (from < length() && lines.bytes[lines.start + from] == '"') {
      return quotedField(from);
    }
    int stop = nextSeparator(from);
    add(from, trimmed(from, stop));
    return stop;
  }

  private int nextSeparator(int from) {
    char alternative = separator == SPACE ? '\t' : separator;
    return ByteScan.indexOfEither(
            lines.bytes, lines.start + from, lines.end, separator, alternative)
        - lines.start;
  }

  private int trimmed(int from, int to) {
    int end = to;
    while (end > from && isPadding(end - 1)) {
      end--;
    }
    return end;
  }

  /** Undoubles the field's quotes in place. */
  private int quotedField(int from) throws IOException {
    long opened = lines.number();
    int written = from;
    int at = from + 1;
    while (true) {
      if (at >= length()) {
        if (separator == SPACE || !lines.extend()) {
          throw lines.error("the quote opened in line " + opened + " is never closed");
        }
        continue;
      }
      byte b = lines.bytes[lines.start + at++];
      if (b == '"' && at < length() && lines.bytes[lines.start + at] == '"') {
        at++;
      } else if (b == '"' && endsField(at)) {
        break;
      } else if (b == '"' && lines.number() > opened) {
        throw lines.error("the quote opened in line " + opened + " is never closed");
      }
      lines.bytes[lines.start + written++] = b;
    }
    int start = Math.min(skipPadding(from), written);
    add(start, trimmed(start, written));
    return nextSeparator(at);
  }

  private boolean endsField(int at) {
    int next = skipPadding(at);
    return next == length()
        || (separator == SPACE ? next > at : lines.bytes[lines.start + next] == separator);
  }

  private void add(int start, int end) {
    if (2 * count == bounds.length) {
      bounds = Arrays.copyOf(bounds, 4 * count);
    }
    bounds[2 * count] = start;
    bounds[2 * count++ + 1] = end;
  }
}
