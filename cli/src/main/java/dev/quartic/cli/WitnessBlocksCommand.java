package dev.quartic.cli;

import dev.quartic.WitnessBlocks;
import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import dev.quartic.witness.Alpha;
import dev.quartic.witness.BlockReport;
import dev.quartic.witness.EdgeProbability;
import dev.quartic.witness.ExpectedSpectrum;
import dev.quartic.witness.Family;
import dev.quartic.witness.Proposition;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "blocks",
    modelTransformer = OptionalGraph.class,
    customSynopsis = "quartic witness blocks [OPTIONS] (GRAPH | --n N)",
    description =
        "Split H into projected blocks and check Proposition 4.1, on a graph or at any n.")
final class WitnessBlocksCommand extends Subcommand {
  /** The share of Theorem 1's largest κ at which the asymptotic conditions hold with C = 1. */
  private static final double ASYMPTOTIC_SHARE = 1e-4;

  @Spec private CommandSpec command;
  @Mixin private GraphInput input;

  @Option(
      names = "--family",
      order = 1,
      paramLabel = "NAME",
      description =
          "proof (default), printed, plain or factorial. The default kappa is n^(-2/3)/log n on a"
              + " graph, and 1e-4 of that with --n.")
  private @Nullable Family named;

  @Mixin private AlphaOptions moments;

  @Option(
      names = "--n",
      order = 6,
      paramLabel = "N",
      description =
          "In place of a graph: the asymptotic conditions on G(N,p), with p = 0.5 by default.")
  private @Nullable Double size;

  @Option(
      names = "--constant",
      order = 7,
      paramLabel = "C",
      description = "The constant in the asymptotic norm bounds (default: 1).")
  private double constant = 1;

  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    moments.areGiven(named != null);
    if (OptionalGraph.isGiven(command) == (size != null)) {
      throw new InvalidInputException("give either a graph, or --n for the asymptotic conditions");
    }
    if (size == null) {
      measure(input.single(terminal), terminal);
    } else {
      evaluate(ExpectedSpectrum.requireSize(size), terminal);
    }
    return ExitStatus.RESULT;
  }

  private Family family() {
    return Objects.requireNonNullElse(named, Family.PROOF);
  }

  private WitnessBlocksOutput output() {
    return new WitnessBlocksOutput(moments.name(family()));
  }

  private void evaluate(double n, Terminal terminal) {
    double p = EdgeProbability.require(Objects.requireNonNullElse(moments.p, 0.5));
    double kappa = moments.kappa(n, ASYMPTOTIC_SHARE * Family.theoremKappa(n));
    Alpha alpha = moments.explicit().orElseGet(() -> family().at(kappa, p));
    ExpectedSpectrum expected = new ExpectedSpectrum(n, p, alpha);
    Proposition proposition = WitnessBlocks.asymptotic(expected, constant);
    terminal.print(
        options.json,
        json -> output().write(json, expected, constant, proposition),
        out -> output().print(out, expected, constant, proposition));
  }

  private void measure(Graph graph, Terminal terminal) {
    double n = ExpectedSpectrum.requireSize(graph.vertexCount());
    WitnessBlocks blocks = options.configure(WitnessBlocks.of(graph), terminal);
    if (moments.p != null) {
      blocks.p(moments.p);
    }
    BlockReport report =
        moments
            .explicit()
            .map(blocks::at)
            .orElseGet(() -> blocks.at(family(), moments.kappa(n, Family.theoremKappa(n))));
    terminal.print(
        options.json, json -> output().write(json, report), out -> output().print(out, report));
    if (!report.converged()) {
      terminal.notice("the norms may be far too low: " + WitnessOutput.STOPPED);
    }
  }
}
