package dev.quartic.io;

import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the user has settled about a file. Null leaves a choice to the file's content. */
final class Choices {
  @Nullable Format format;
  @Nullable Charset encoding;
  @Nullable Boolean header;
  @Nullable Boolean rowLabels;
  @Nullable DecimalMark decimalMark;
  List<String> missing = List.of();
  boolean mutual;
}
