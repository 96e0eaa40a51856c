package dev.quartic.cli;

import dev.quartic.graph.Graph;
import dev.quartic.model.HiddenSubmatrix;
import dev.quartic.model.NamedGraphs;
import dev.quartic.model.PlantedClique;
import dev.quartic.model.RandomGraphs;
import dev.quartic.model.RandomTables;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.util.Arrays;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands that write a graph or a table from a model. */
final class GenerateCommand {
  private GenerateCommand() {}

  /** The options of both random graph models. */
  static final class RandomOptions {
    @Option(names = "--n", required = true, order = 1, paramLabel = "N", description = "Vertices.")
    private int n;

    @Option(
        names = "--p",
        order = 3,
        paramLabel = "P",
        description = "Edge probability (default: 0.5).")
    private double p = 0.5;
  }

  /** The options of both code graphs. */
  static final class CodeOptions {
    @Option(
        names = "--length",
        required = true,
        order = 1,
        paramLabel = "L",
        description = "Bits in a word.")
    private int length;

    @Option(
        names = "--distance",
        required = true,
        order = 3,
        paramLabel = "D",
        description = "Join words that differ in at least D bits.")
    private int distance;
  }

  @Command(name = "gnp", description = "The random graph G(n,p).")
  static final class Gnp extends Subcommand {
    @Mixin private RandomOptions model;
    @Mixin private GenerateOutput output;

    @Override
    int run(Terminal terminal) throws IOException {
      output.check();
      return output.write(
          RandomGraphs.gnp(model.n, model.p, output.seed),
          "gnp --n " + model.n + " --p " + model.p + " --seed " + output.seed,
          new int[0],
          terminal);
    }
  }

  @Command(name = "planted", description = "G(n,p) with a clique on k random vertices.")
  static final class Planted extends Subcommand {
    @Mixin private RandomOptions model;

    @Option(
        names = {"--k", "--size"},
        required = true,
        order = 2,
        paramLabel = "K",
        description = "The clique's size.")
    private int k;

    @Mixin private GenerateOutput output;

    @Override
    int run(Terminal terminal) throws IOException {
      output.check();
      PlantedClique instance = RandomGraphs.plantedClique(model.n, model.p, k, output.seed);
      return output.write(
          instance.graph(),
          "planted --n " + model.n + " --k " + k + " --p " + model.p + " --seed " + output.seed,
          instance.planted(),
          terminal);
    }
  }

  @Command(
      name = "gaussian",
      description = "Standard Gaussian noise with a hidden block of mean MU.")
  static final class Gaussian extends Subcommand {
    @Option(
        names = "--n",
        required = true,
        order = 1,
        paramLabel = "N|RxC",
        description = "N: symmetric, with a zero diagonal. RxC: independent cells.")
    private String shape;

    @Option(
        names = {"--k", "--size"},
        order = 2,
        paramLabel = "K|KxL",
        description = "The block's size (default: no block).")
    private String block = "0";

    @Option(
        names = "--mu",
        order = 3,
        paramLabel = "MU",
        description = "The block's mean (default: 1).")
    private double mu = 1;

    @Mixin private GenerateOutput output;

    @Override
    int run(Terminal terminal) throws IOException {
      output.check();
      int[] n = sides("--n", shape);
      int[] k = sides("--k", block);
      if (n.length == 1 && k[0] != k[k.length - 1]) {
        throw new InvalidInputException(
            "a symmetric table's block is square; for a "
                + block
                + " block use --n "
                + n[0]
                + "x"
                + n[0]);
      }
      HiddenSubmatrix instance =
          n.length == 1
              ? RandomTables.symmetric(n[0], k[0], mu, output.seed)
              : RandomTables.rectangular(n[0], n[1], k[0], k[k.length - 1], mu, output.seed);
      return output.write(
          instance,
          "gaussian --n " + shape + " --k " + block + " --mu " + mu + " --seed " + output.seed,
          terminal);
    }

    private static int[] sides(String option, String text) {
      if (!text.matches("\\d{1,9}([xX]\\d{1,9})?")) {
        throw new InvalidInputException(
            option + " takes a size such as 20 or 20x5, not '" + text + "'");
      }
      return Arrays.stream(text.split("[xX]")).mapToInt(Integer::parseInt).toArray();
    }
  }

  @Command(name = "paley", description = "The Paley graph on a finite field.")
  static final class Paley extends Subcommand {
    @Option(
        names = {"--q", "--n"},
        required = true,
        order = 1,
        paramLabel = "Q",
        description = "Vertices: a prime power that is 1 modulo 4.")
    private int q;

    @Mixin private GenerateOutput output;

    @Override
    int run(Terminal terminal) throws IOException {
      output.check();
      return output.write(NamedGraphs.paley(q), "paley --q " + q, new int[0], terminal);
    }
  }

  @Command(name = "hamming", description = "All binary words, as in DIMACS's hammingL-D.")
  static final class Hamming extends Subcommand {
    @Mixin private CodeOptions code;
    @Mixin private GenerateOutput output;

    @Override
    int run(Terminal terminal) throws IOException {
      output.check();
      Graph graph = NamedGraphs.hamming(code.length, code.distance);
      String recipe = "hamming --length " + code.length + " --distance " + code.distance;
      return output.write(graph, recipe, new int[0], terminal);
    }
  }

  @Command(name = "johnson", description = "Words of one weight, as in DIMACS's johnsonL-W-D.")
  static final class Johnson extends Subcommand {
    @Mixin private CodeOptions code;

    @Option(
        names = "--weight",
        required = true,
        order = 2,
        paramLabel = "W",
        description = "Ones in a word.")
    private int weight;

    @Mixin private GenerateOutput output;

    @Override
    int run(Terminal terminal) throws IOException {
      output.check();
      Graph graph = NamedGraphs.johnson(code.length, weight, code.distance);
      String recipe =
          "johnson --length "
              + code.length
              + " --weight "
              + weight
              + " --distance "
              + code.distance;
      return output.write(graph, recipe, new int[0], terminal);
    }
  }
}
