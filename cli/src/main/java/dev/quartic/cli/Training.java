package dev.quartic.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Runs the usual commands once, so that the launcher can cache their classes ahead of time. The
 * inputs are tiny, because a first run waits for this. A word that starts with @ is a file in a
 * scratch folder.
 */
public final class Training {
  static final List<String> COMMANDS =
      List.of(
          "--help",
          "clique bound --help",
          "generate gnp --n 20 --output @small.clq",
          "generate gnp --n 150 --p 0.7 --output @dense.clq",
          "generate gnp --n 5000 --p 0.001 --output @sparse.clq",
          "generate paley --q 29 --output @paley.clq",
          "info @edges.csv",
          "clique bound @small.clq --certificate @proof.json",
          "verify @small.clq @proof.json",
          "clique bound @small.clq --relaxation full --tol 1e-2 --time-limit 1",
          "clique bound @dense.clq --relaxation theta --tol 1e-2 --json",
          "clique bound @paley.clq --certificate @proof.json --json",
          "verify @paley.clq @proof.json --json",
          "clique bound @sparse.clq --until proved",
          "clique test @small.clq --size 8 --threads 2 --seed 1",
          "clique find @dense.clq --json",
          "clique find @sparse.clq",
          "generate gaussian --n 12 --output @square.csv",
          "generate gaussian --n 300x40 --size 20x8 --mu 2 --output @table.csv",
          "submatrix find @table.csv --count 2 --json",
          "submatrix find @square.csv",
          "submatrix bound @square.csv --size 4 --time-limit 1",
          "generate gaussian --n 12x9 --output @table.npy",
          "info @table.npy",
          "generate gnp --n 20 --output @small.clq.b",
          "info @small.clq.b",
          "submatrix find @digits.txt",
          "witness blocks @small.clq",
          "witness shapes @small.clq",
          "witness moments --m 1",
          "witness check @small.clq",
          "witness check @small.clq --rigour estimate --json");

  private Training() {}

  public static void main(String[] arguments) throws IOException {
    runAll();
    // A real start and exit use classes of their own.
    Main.main(new String[] {"--version"});
  }

  static void runAll() throws IOException {
    Path folder = Files.createTempDirectory("quartic");
    try {
      Files.writeString(folder.resolve("edges.csv"), "source,target\na,b\nb,c\n");
      Files.writeString(folder.resolve("digits.txt"), digits());
      COMMANDS.forEach(command -> run(command, folder));
    } finally {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(folder);
    }
  }

  /** A table without a header, and with many ties. */
  private static String digits() {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (int cell = 1; cell <= 3000; cell++) {
      text.append(random.nextInt(10)).append(cell % 10 == 0 ? '\n' : ' ');
    }
    return text.toString();
  }

  private static void run(String command, Path folder) {
    String[] words =
        Arrays.stream(command.split(" "))
            .map(word -> word.startsWith("@") ? folder.resolve(word.substring(1)).toString() : word)
            .toArray(String[]::new);
    OutputStream nowhere = OutputStream.nullOutputStream();
    if (Main.run(new Terminal(InputStream.nullInputStream(), nowhere, System.err), words) != 0) {
      throw new IllegalStateException("this command failed: " + command);
    }
  }
}
