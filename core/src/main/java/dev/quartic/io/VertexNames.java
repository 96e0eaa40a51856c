package dev.quartic.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quartic.graph.Arcs;
import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Gives each name in an edge list a code, and in the end a vertex. A small number is its own code,
 * which needs no look-up. Those come first in the graph, in order; other names follow as they came.
 */
final class VertexNames {
  /** Numbers below this are their own codes. */
  static final int SMALL = 1 << 27;

  /** Lists with more names than this are made by programs, which spell consistently. */
  private static final int MOST_CHECKED_FOR_TWINS = 100_000;

  private static final Pattern SCIENTIFIC = Pattern.compile("\\d(\\.\\d{1,20})?[eE]\\+\\d\\d");

  private static final Pattern NOT_DIGIT = Pattern.compile("\\D");

  private final NameTable names = new NameTable();
  private long[] seen = new long[64];

  /** Notes a number below {@link #SMALL}, and returns it. */
  int code(int number) {
    if (number >>> 6 >= seen.length) {
      seen = Arrays.copyOf(seen, Integer.highestOneBit(number >>> 6) * 2);
    }
    Bits.set(seen, number);
    return number;
  }

  int ticket(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    return ticket(bytes, 0, bytes.length);
  }

  /** Turns the tickets given out since the last call into codes, in place. */
  void redeem(int[] tickets, int count) {
    int[] indices = names.resolve();
    for (int at = 0; at < count; at++) {
      tickets[at] = tickets[at] < 0 ? SMALL + indices[~tickets[at]] : tickets[at];
    }
  }

  /**
   * A claim on the name's code; see {@link #redeem}. Data frames write whole numbers as 7.0 in a
   * column with gaps, so that is the name 7.
   */
  int ticket(byte[] bytes, int from, int to) {
    int at = from;
    long number = 0;
    while (at < to && bytes[at] >= '0' && bytes[at] <= '9') {
      number = number * 10 + bytes[at++] - '0';
    }
    int digits = at - from;
    boolean whole = digits > 0 && (at == to || isPointZero(bytes, at, to));
    if (whole && digits <= 9 && number < SMALL && (digits == 1 || bytes[from] != '0')) {
      return code((int) number);
    }
    if (!whole && digits == 1 && to - from > 4 && bytes[to - 3] == '+') {
      String spelledOut = spellOut(new String(bytes, from, to - from, UTF_8));
      if (spelledOut != null) {
        return ticket(spelledOut);
      }
    }
    // These bytes start the combining accents, which some systems write apart from their letters.
    if (ByteScan.indexOfEither(bytes, at, to, '\314', '\315') < to) {
      byte[] composed =
          Normalizer.normalize(Words.name(bytes, from, to), Normalizer.Form.NFC).getBytes(UTF_8);
      return ~names.enqueue(composed, 0, composed.length);
    }
    return ~names.enqueue(bytes, from, whole ? at : to);
  }

  /** R writes 100000 as 1e+05, and NumPy writes every number that way. */
  private static @Nullable String spellOut(String name) {
    if (!SCIENTIFIC.matcher(name).matches()) {
      return null;
    }
    BigDecimal value = new BigDecimal(name).stripTrailingZeros();
    return value.scale() <= 0 ? value.toPlainString() : null;
  }

  private static boolean isPointZero(byte[] bytes, int from, int to) {
    int at = from + 1;
    while (at < to && bytes[at] == '0') {
      at++;
    }
    // With exactly three zeros, the point may be grouping thousands.
    return bytes[from] == '.' && at == to && to > from + 1 && to != from + 4;
  }

  int count() {
    return Bits.count(seen) + names.size();
  }

  boolean contains(long number) {
    return number < SMALL && number >>> 6 < seen.length && Bits.get(seen, (int) number);
  }

  /** Whether a name that is no number has been seen. Takes a pass over the names. */
  boolean contains(String word) {
    return Arrays.asList(names.decode()).contains(word);
  }

  boolean mixesWordsAndNumbers() {
    List<String> texts = Arrays.asList(names.decode());
    return !texts.stream().allMatch(Numbers::isNumber)
        && (count() > texts.size() || texts.stream().anyMatch(Numbers::isNumber));
  }

  /** The largest name if all are small numbers, or else more than any of those. */
  long largest() {
    int word = seen.length - 1;
    while (word > 0 && seen[word] == 0) {
      word--;
    }
    return names.size() > 0
        ? Long.MAX_VALUE
        : 64L * word + 63 - Long.numberOfLeadingZeros(seen[word]);
  }

  /** The graph of edges between codes. */
  Graph build(Edges edges, List<String> notices) {
    String[] texts = names.decode();
    if (!areGroupedNumbers(texts)) {
      return build(edges, texts, notices);
    }
    notices.add("the thousands separators in vertex numbers were dropped");
    VertexNames plain = new VertexNames();
    plain.seen = seen;
    int[] codes =
        Arrays.stream(texts)
            .mapToInt(text -> plain.ticket(NOT_DIGIT.matcher(text).replaceAll("")))
            .toArray();
    plain.redeem(codes, codes.length);
    edges.renumber(code -> code >= SMALL ? codes[code - SMALL] : code);
    return plain.build(edges, plain.names.decode(), notices);
  }

  /**
   * Whether all names are whole numbers, some plain and some like 1,234. Elsewhere such a name may
   * be a pair of coordinates or a fraction, and cannot be a second spelling of a vertex.
   */
  private boolean areGroupedNumbers(String[] texts) {
    boolean plain = count() > texts.length;
    boolean grouped = false;
    for (String text : texts) {
      if (Words.isNatural(text)) {
        plain = true;
      } else if (Numbers.isGrouped(text)) {
        grouped = true;
      } else {
        return false;
      }
    }
    return plain && grouped;
  }

  private Graph build(Edges edges, String[] texts, List<String> notices) {
    if (count() > Arcs.MAX_VERTICES) {
      throw new InvalidInputException("a graph has at most " + Arcs.MAX_VERTICES + " vertices");
    }
    Memory.onHeap(8.0 * count()).require("a graph with " + count() + " vertices");
    long[] present = seen;
    int[] numbers = Bits.members(present);
    int[] before = new int[present.length];
    for (int word = 1; word < present.length; word++) {
      before[word] = before[word - 1] + Long.bitCount(present[word - 1]);
    }
    edges.renumber(code ->
        code >= SMALL
            ? code - SMALL + numbers.length
            : before[code >>> 6] + Long.bitCount(present[code >>> 6] & ((1L << code) - 1)));
    if (numbers.length > 0
        && texts.length > 0
        && Arrays.stream(texts).allMatch(Numbers::isMissing)) {
      throw new InvalidInputException(
          Lines.quote(texts[0])
              + " stands among numbered vertices; remove the rows that lack a vertex");
    }
    if (texts.length <= MOST_CHECKED_FOR_TWINS) {
      noteStrays(texts, numbers.length, notices);
      noteDoubtfulNames(texts, notices);
    }
    return edges.build(
        numbers.length + texts.length,
        v -> v < numbers.length ? Integer.toString(numbers[v]) : texts[v - numbers.length]);
  }

  /** A few words among many numbers are likelier to be damaged cells than names. */
  private static void noteStrays(String[] texts, int numbers, List<String> notices) {
    if (texts.length == 0 || texts.length > numbers / 4) {
      return;
    }
    List<String> strays = Arrays.stream(texts).filter(text -> !Words.isNatural(text)).toList();
    if (!strays.isEmpty()) {
      notices.add(
          "among the numbered vertices, %s read as written, such as %s"
              .formatted(Words.count(strays.size(), "other name"), Lines.quote(strays.getFirst())));
    }
  }

  private static void noteDoubtfulNames(String[] texts, List<String> notices) {
    if (Arrays.asList(texts).contains("NA")) {
      notices.add("\"NA\" was read as a vertex's name, not as a missing value");
    }
    Map<String, String> spellings = new HashMap<>();
    for (String text : texts) {
      String folded = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
      String twin = spellings.put(folded.endsWith(".") ? folded : folded + ".", text);
      if (twin != null) {
        notices.add(
            "names that differ only in case or form are different vertices, such as %s and %s"
                .formatted(Lines.quote(twin), Lines.quote(text)));
        return;
      }
    }
  }
}
