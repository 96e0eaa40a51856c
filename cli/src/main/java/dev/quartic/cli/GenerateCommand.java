package dev.quartic.cli;

import dev.quartic.graph.Graph;
import dev.quartic.model.HiddenSubmatrix;
import dev.quartic.model.NamedGraphs;
import dev.quartic.model.PlantedClique;
import dev.quartic.model.RandomGraphs;
import dev.quartic.model.RandomTables;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The commands that write a graph or a table from a model. */
final class GenerateCommand {
  private GenerateCommand() {}

  /** A command that makes an instance, once its output is known to be writable. */
  abstract static class Model extends Subcommand {
    @Mixin GenerateOutput output;

    abstract int generate(Terminal terminal) throws IOException;

    @Override
    final int run(Terminal terminal) throws IOException {
      output.check();
      return generate(terminal);
    }
  }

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
  static final class Gnp extends Model {
    @Mixin private RandomOptions model;

    @Override
    int generate(Terminal terminal) throws IOException {
      return output.write(
          RandomGraphs.gnp(model.n, model.p, output.seed),
          "gnp --n " + model.n + " --p " + model.p + " --seed " + output.seed,
          terminal);
    }
  }

  @Command(name = "planted", description = "G(n,p) with a clique on k random vertices.")
  static final class Planted extends Model {
    @Mixin private RandomOptions model;

    @Option(
        names = {"--k", "--size"},
        required = true,
        order = 2,
        paramLabel = "K",
        description = "The clique's size.")
    private int k;

    @Override
    int generate(Terminal terminal) throws IOException {
      PlantedClique instance = RandomGraphs.plantedClique(model.n, model.p, k, output.seed);
      return output.write(
          instance.graph(),
          instance.planted(),
          "planted --n " + model.n + " --k " + k + " --p " + model.p + " --seed " + output.seed,
          terminal);
    }
  }

  @Command(
      name = "gaussian",
      description = "Standard Gaussian noise with a hidden block of mean MU.")
  static final class Gaussian extends Model {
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

    @Override
    int generate(Terminal terminal) throws IOException {
      BlockSize n = BlockSize.parse("--n", shape);
      BlockSize k = BlockSize.parse("--k", block);
      if (n.single() && k.rows() != k.columns()) {
        throw new InvalidInputException(
            "a symmetric table's block is square; for a " + k + " block use --n " + n + "x" + n);
      }
      HiddenSubmatrix instance =
          n.single()
              ? RandomTables.symmetric(n.rows(), k.rows(), mu, output.seed)
              : RandomTables.rectangular(
                  n.rows(), n.columns(), k.rows(), k.columns(), mu, output.seed);
      return output.write(
          instance,
          "gaussian --n " + n + " --k " + k + " --mu " + mu + " --seed " + output.seed,
          terminal);
    }
  }

  @Command(name = "paley", description = "The Paley graph on a finite field.")
  static final class Paley extends Model {
    @Option(
        names = {"--q", "--n"},
        required = true,
        order = 1,
        paramLabel = "Q",
        description = "Vertices: a prime power that is 1 modulo 4.")
    private int q;

    @Override
    int generate(Terminal terminal) throws IOException {
      return output.write(NamedGraphs.paley(q), "paley --q " + q, terminal);
    }
  }

  @Command(name = "hamming", description = "All binary words, as in DIMACS's hammingL-D.")
  static final class Hamming extends Model {
    @Mixin private CodeOptions code;

    @Override
    int generate(Terminal terminal) throws IOException {
      Graph graph = NamedGraphs.hamming(code.length, code.distance);
      String recipe = "hamming --length " + code.length + " --distance " + code.distance;
      return output.write(graph, recipe, terminal);
    }
  }

  @Command(name = "johnson", description = "Words of one weight, as in DIMACS's johnsonL-W-D.")
  static final class Johnson extends Model {
    @Mixin private CodeOptions code;

    @Option(
        names = "--weight",
        required = true,
        order = 2,
        paramLabel = "W",
        description = "Ones in a word.")
    private int weight;

    @Override
    int generate(Terminal terminal) throws IOException {
      Graph graph = NamedGraphs.johnson(code.length, weight, code.distance);
      String recipe =
          "johnson --length "
              + code.length
              + " --weight "
              + weight
              + " --distance "
              + code.distance;
      return output.write(graph, recipe, terminal);
    }
  }
}
