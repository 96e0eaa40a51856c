package dev.quartic.io;

import dev.quartic.graph.Arcs;
import dev.quartic.run.InvalidInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One reading of one file: its text, the user's choices, and what to tell the user. */
final class Input implements Closeable {
  /** A part of the reading. */
  @FunctionalInterface
  interface Step<T> {
    T run() throws IOException;
  }

  final String name;
  final Choices choices;
  final List<String> notices = new ArrayList<>();

  /** The raw bytes at first; the unpacked UTF-8 text once {@link #begin} has run. */
  Lines lines;

  private final InputStream stream;
  private final boolean ownsStream;
  private boolean compressed;
  private boolean transcoded;
  private @Nullable Sample sample;
  private @Nullable Grid grid;

  Input(InputStream stream, String name, Choices choices, boolean ownsStream) {
    this.stream = stream;
    this.name = name;
    this.choices = choices;
    this.ownsStream = ownsStream;
    lines = new Lines(stream);
  }

  /** Unpacks and decodes the stream, and returns its format. */
  Format begin() throws IOException {
    return begin(false);
  }

  Format begin(boolean tableWanted) throws IOException {
    Compression compression = Compression.of(lines.peek(Compression.SIGNATURE));
    if (compression != null) {
      compressed = true;
      lines = new Lines(Streams.unpack(compression, lines.rest()));
    }
    byte[] first = lines.peek(1);
    if (first.length == 0) {
      throw new InvalidInputException("it is empty");
    }
    // Every byte-order mark starts this high, and other files are spared loading the decoder.
    if (choices.encoding != null || (first[0] & 0xFF) >= 0xEF) {
      transcoded = true;
      lines = new Lines(Streams.toUtf8(lines.rest(), choices.encoding));
    }
    return choices.format == null ? Detection.format(this, tableWanted) : choices.format;
  }

  /** Runs a step, and puts the file's name on its failure. */
  <T> T attempt(Step<T> step) throws IOException {
    try {
      return step.run();
    } catch (InvalidInputException e) {
      throw new InvalidInputException(name + ": " + e.getMessage(), e);
    } catch (CharacterCodingException e) {
      throw new InvalidInputException(name + ": the text is truncated, or in another encoding", e);
    } catch (IOException e) {
      if (compressed) {
        throw new InvalidInputException(name + ": the compressed data is truncated or damaged", e);
      }
      throw new IOException("cannot read " + name + ": " + e.getMessage(), e);
    }
  }

  /** Whether a byte-order mark or the user has fixed the encoding. */
  boolean isTranscoded() {
    return transcoded;
  }

  /** The first lines. It must be asked for before any line is read. */
  Sample sample() throws IOException {
    if (sample == null) {
      sample = Sample.of(lines);
    }
    return sample;
  }

  /** The sample as rows and columns. */
  Grid grid() throws IOException {
    if (grid == null) {
      grid = Grid.of(sample());
    }
    return grid;
  }

  /** An empty list of edges between vertices that are not counted yet. */
  Edges edges() {
    return new Edges(new Arcs(), choices.mutual, notices);
  }

  Edges edges(int vertexCount) {
    return new Edges(new Arcs(vertexCount), choices.mutual, notices);
  }

  /** The notices so far, which start afresh for the next graph. */
  List<String> takeNotices() {
    List<String> taken = List.copyOf(notices);
    notices.clear();
    return taken;
  }

  @Override
  public void close() throws IOException {
    if (ownsStream) {
      stream.close();
    }
  }
}
