package dev.quartic.io;

import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings that graph and table readers share. A file's content settles each of them unless it
 * is set; null restores that default. Input may be compressed with gzip, bzip2 or xz. A file that
 * is malformed, truncated or ambiguous is refused with an {@link InvalidInputException}.
 *
 * @param <T> the reader's own type, which each setting returns
 */
public abstract sealed class InputReader<T extends InputReader<T>>
    permits GraphReader, TableReader {
  final Choices choices = new Choices();
  private final @Nullable Path path;
  private final InputStream stream;
  private final String name;

  InputReader(Path path) {
    this.path = path;
    stream = InputStream.nullInputStream();
    name = path.toString();
  }

  InputReader(InputStream stream, String name) {
    path = null;
    this.stream = stream;
    this.name = name;
  }

  abstract T self();

  /** Names the format. */
  public final T format(@Nullable Format format) {
    choices.format = format;
    return self();
  }

  /** Names the encoding of a file with no byte-order mark, in place of UTF-8. */
  public final T encoding(@Nullable Charset encoding) {
    choices.encoding = encoding;
    return self();
  }

  /** Says whether the first row of an edge list or a table is a header. */
  public final T header(@Nullable Boolean header) {
    choices.header = header;
    return self();
  }

  /** Says whether the first column of a table or an adjacency matrix holds labels. */
  public final T rowLabels(@Nullable Boolean rowLabels) {
    choices.rowLabels = rowLabels;
    return self();
  }

  /** Says whether "1,234" in a table is a thousand or so, or a little over one. */
  public final T decimalMark(@Nullable DecimalMark decimalMark) {
    choices.decimalMark = decimalMark;
    return self();
  }

  /**
   * Names values, such as "-999", that mark a missing cell besides empty cells, NA and the like.
   */
  public final T missing(List<String> markers) {
    choices.missing = List.copyOf(markers);
    return self();
  }

  final Input open() throws IOException {
    if (path == null) {
      return new Input(stream, name, choices, false);
    }
    if (Files.isDirectory(path) || !Files.isReadable(path)) {
      String cause =
          Files.isDirectory(path)
              ? "it is a folder"
              : Files.exists(path) ? "permission denied" : "there is no such file";
      throw new InvalidInputException("cannot read " + path + ": " + cause);
    }
    return new Input(Files.newInputStream(path), name, choices, true);
  }
}
