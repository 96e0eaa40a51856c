package dev.quartic.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs the usual commands once, so that the launcher can cache their classes and profiles ahead of
 * time. A word that starts with @ is a file in a scratch folder.
 */
public final class Training {
  static final List<String> COMMANDS =
      List.of(
          "--help",
          "generate gnp --n 60 --seed 2 --output @small.clq",
          "generate gnp --n 200 --p 0.7 --output @dense.clq",
          "generate gnp --n 20000 --p 0.001 --output @sparse.clq",
          "info @edges.csv",
          "clique bound @small.clq --certificate @proof.json",
          "verify @small.clq @proof.json",
          "clique bound @small.clq --relaxation full --tol 1e-2",
          "clique bound @dense.clq --relaxation theta --json",
          "generate paley --q 101 --output @paley.clq",
          "clique bound @paley.clq --certificate @proof.json --json",
          "verify @paley.clq @proof.json --json",
          "generate gaussian --n 20 --output @square.csv",
          "generate gaussian --n 1500x60 --size 60x12 --mu 1.5 --output @table.csv",
          "submatrix find @table.csv --count 3 --json",
          "submatrix find @square.csv",
          "submatrix bound @square.csv --size 5 --time-limit 1 --json",
          "clique find @dense.clq --json",
          "clique find @sparse.clq",
          "witness check @small.clq",
          "witness check @small.clq --json");

  private Training() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createTempDirectory("quartic");
    try {
      Files.writeString(folder.resolve("edges.csv"), "source,target\na,b\nb,c\n");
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
