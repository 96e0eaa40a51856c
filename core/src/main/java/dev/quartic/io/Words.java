package dev.quartic.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quartic.run.InvalidInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** Small jobs on text that the readers share. */
final class Words {
  private static final Pattern DIGITS = Pattern.compile("[0-9]+");

  private static final Set<String> TOTALS = Set.of("total", "totals", "sum", "grandtotal");

  private Words() {}

  /** "1 loop" or "2 loops". */
  static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Decodes a name. A wrong guess at its encoding would misname a result, so none is made. */
  static String name(byte[] bytes, int from, int to) {
    String name = new String(bytes, from, to - from, UTF_8);
    if (name.indexOf('\uFFFD') >= 0 && name.getBytes(UTF_8).length != to - from) {
      throw new InvalidInputException(
          "the name "
              + Lines.quote(name)
              + " is not UTF-8; give the file's encoding, such as"
              + " --encoding windows-1252");
    }
    return name;
  }

  /** Lower case letters and digits only, for matching a column's heading. */
  static String key(String heading) {
    StringBuilder key = new StringBuilder();
    for (int at = 0; at < heading.length(); at++) {
      if (Character.isLetterOrDigit(heading.charAt(at))) {
        key.append(Character.toLowerCase(heading.charAt(at)));
      }
    }
    return key.toString();
  }

  /** Whether this is what people call a last row that sums up the others. */
  static boolean isTotal(String label) {
    return TOTALS.contains(key(label));
  }

  static String totalLeftUnused(String label) {
    return "the row of totals, " + Lines.quote(label) + ", left unused";
  }

  /** What names of one series share: "gene7" and "gene12" have one shape, as do "a" and "b". */
  static String shape(String name) {
    return name.length() == 1 ? "" : DIGITS.matcher(name).replaceAll("0");
  }

  /** Whether the text is 1 to 18 digits. */
  static boolean isNatural(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) < '0' || text.charAt(at) > '9') {
        return false;
      }
    }
    return !text.isEmpty() && text.length() <= 18;
  }

  /** The words of a line. */
  static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    for (StringTokenizer tokens = new StringTokenizer(line); tokens.hasMoreTokens(); ) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  /** The line's numbers, or none unless all of its words are natural numbers. */
  static long[] naturals(String line) {
    List<String> words = split(line);
    long[] numbers = new long[words.size()];
    for (int at = 0; at < numbers.length; at++) {
      if (!isNatural(words.get(at))) {
        return new long[0];
      }
      numbers[at] = Long.parseLong(words.get(at));
    }
    return numbers;
  }

  static InvalidInputException truncated(long declared, long found, String things) {
    return new InvalidInputException(
        "it declares " + declared + " " + things + " but holds " + found + "; is it truncated?");
  }
}
