package dev.quartic.cli;

import dev.quartic.run.InvalidInputException;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The value of {@code --size}: K, or K rows by L columns. */
record BlockSize(int rows, @Nullable Integer columns) {
  static BlockSize parse(String text) {
    Matcher matcher =
        Pattern.compile("(\\d{1,9})(?:\\s*[xX×*,]\\s*(\\d{1,9}))?").matcher(text.strip());
    if (!matcher.matches()) {
      throw new InvalidInputException(
          "--size must be K or KxL, such as 10 or 100x30, not '" + text + "'");
    }
    return new BlockSize(
        Integer.parseInt(matcher.group(1)),
        matcher.group(2) == null ? null : Integer.valueOf(matcher.group(2)));
  }

  /** Calls whichever of an API's two forms fits. */
  <T> T apply(IntFunction<T> single, BiFunction<Integer, Integer, T> rectangle) {
    return columns == null ? single.apply(rows) : rectangle.apply(rows, columns);
  }
}
