package dev.quartic.cli;

import dev.quartic.run.InvalidInputException;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The value of an option such as {@code --size}: K, or K rows by L columns. */
record BlockSize(int rows, int columns, boolean single) {
  static BlockSize parse(String option, String text) {
    Matcher matcher =
        Pattern.compile("(\\d{1,9})(?:\\s*[xX×*,]\\s*(\\d{1,9}))?").matcher(text.strip());
    if (!matcher.matches()) {
      throw new InvalidInputException(
          option + " must be K or KxL, such as 10 or 100x30, not '" + text + "'");
    }
    int rows = Integer.parseInt(matcher.group(1));
    boolean single = matcher.group(2) == null;
    return new BlockSize(rows, single ? rows : Integer.parseInt(matcher.group(2)), single);
  }

  /** Calls whichever of an API's two forms fits. */
  <T> T apply(IntFunction<T> ofOne, BiFunction<Integer, Integer, T> ofTwo) {
    return single ? ofOne.apply(rows) : ofTwo.apply(rows, columns);
  }

  @Override
  public String toString() {
    return single ? Integer.toString(rows) : rows + "x" + columns;
  }
}
