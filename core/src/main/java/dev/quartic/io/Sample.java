package dev.quartic.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The first lines of a file, from which its format and layout are worked out.
 *
 * @param complete whether they are the whole file
 */
record Sample(List<String> lines, boolean complete) {
  private static final int FIRST_BYTES = 1 << 15;
  private static final int AMPLE_BYTES = 1 << 21;
  private static final int FEWEST_LINES = 3;
  private static final int ENOUGH_LINES = 30;
  private static final int MOST_LINES = 200;

  /** Looks ahead, further if lines are long or are comments, and passes nothing. */
  static Sample of(Lines source) throws IOException {
    for (int size = FIRST_BYTES; ; size *= 4) {
      byte[] bytes = source.peek(size);
      boolean whole = bytes.length < size;
      Lines ahead = new Lines(bytes);
      List<String> lines = new ArrayList<>();
      int data = 0;
      while (data < MOST_LINES && ahead.next() && (whole || !ahead.isUnterminated())) {
        lines.add(ahead.text());
        data += ahead.first() < 0 || ahead.isComment() ? 0 : 1;
      }
      if (whole || data >= ENOUGH_LINES || (size >= AMPLE_BYTES && lines.size() >= FEWEST_LINES)) {
        return new Sample(lines, whole && !ahead.next());
      }
    }
  }

  static boolean isComment(String line) {
    String text = line.stripLeading();
    return text.startsWith("#") || text.startsWith("%");
  }

  /** The lines that are neither blank nor comments, trimmed. */
  List<String> data() {
    List<String> data = new ArrayList<>();
    for (String line : lines) {
      if (!line.isBlank() && !isComment(line)) {
        data.add(line.strip());
      }
    }
    return data;
  }

  /** The comments above the first other line, trimmed. */
  List<String> preamble() {
    List<String> comments = new ArrayList<>();
    for (String line : lines) {
      if (isComment(line)) {
        comments.add(line.strip());
      } else if (!line.isBlank()) {
        break;
      }
    }
    return comments;
  }
}
