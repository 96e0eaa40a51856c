package dev.quartic.cli;

import dev.quartic.graph.Graph;
import dev.quartic.io.AtomicFile;
import dev.quartic.io.DecimalMark;
import dev.quartic.io.Format;
import dev.quartic.io.GraphReader;
import dev.quartic.io.InputReader;
import dev.quartic.io.LoadedGraph;
import dev.quartic.io.LoadedTable;
import dev.quartic.io.TableReader;
import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that settle how a file is read, where its content does not. */
final class ReadOptions {
  private static final String STANDARD_INPUT = "standard input";

  @Option(
      names = "--format",
      order = 80,
      paramLabel = "FORMAT",
      description = "The input's format (default: by content): ${COMPLETION-CANDIDATES}.")
  private @Nullable Format format;

  @Option(
      names = "--header",
      negatable = true,
      order = 81,
      description = "Whether the first row is a header (default: by content).")
  private @Nullable Boolean header;

  @Option(
      names = "--row-labels",
      negatable = true,
      order = 82,
      description = "Whether a matrix's first column holds labels (default: by content).")
  private @Nullable Boolean rowLabels;

  @Option(
      names = "--decimal",
      order = 83,
      paramLabel = "point|comma",
      description = "A matrix's decimal mark (default: by content).")
  private @Nullable DecimalMark decimalMark;

  @Option(
      names = "--na",
      order = 84,
      paramLabel = "TEXT",
      description = "A further mark of a missing cell, such as -999. Repeatable.")
  private @Nullable List<String> missing;

  @Option(
      names = "--encoding",
      order = 85,
      paramLabel = "NAME",
      description = "The input's encoding, such as windows-1252 (default: UTF-8).")
  private @Nullable Charset encoding;

  static void requireSafeOutput(String input, Path output) throws IOException {
    AtomicFile.requireWritable(output);
    if (Files.isRegularFile(output)
        && Files.exists(Path.of(input))
        && Files.isSameFile(Path.of(input), output)) {
      throw new InvalidInputException("writing " + output + " would replace the input");
    }
  }

  /** Reads the file's only graph, and prints the notices. */
  Graph readGraph(String file, boolean mutual, Terminal terminal) throws IOException {
    LoadedGraph loaded = graphs(file, terminal).mutual(mutual).read();
    loaded.notices().forEach(terminal::notice);
    return loaded.graph();
  }

  /** Reads the table, and prints the notices. */
  Table readTable(String file, Terminal terminal) throws IOException {
    LoadedTable loaded = table(file, terminal).read();
    loaded.notices().forEach(terminal::notice);
    return loaded.table();
  }

  /** A reader of the file, or of standard input for "-". */
  GraphReader graphs(String file, Terminal terminal) {
    return configure(
        file.equals("-")
            ? GraphReader.of(terminal.in(), STANDARD_INPUT)
            : GraphReader.of(Path.of(file)));
  }

  TableReader table(String file, Terminal terminal) {
    return configure(
        file.equals("-")
            ? TableReader.of(terminal.in(), STANDARD_INPUT)
            : TableReader.of(Path.of(file)));
  }

  private <T extends InputReader<T>> T configure(T reader) {
    return reader
        .format(format)
        .header(header)
        .rowLabels(rowLabels)
        .decimalMark(decimalMark)
        .missing(missing == null ? List.of() : missing)
        .encoding(encoding);
  }
}
