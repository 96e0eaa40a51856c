package dev.quartic.cli;

import dev.quartic.WitnessCheck;
import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import dev.quartic.witness.Alpha;
import dev.quartic.witness.Family;
import dev.quartic.witness.Rigour;
import dev.quartic.witness.WitnessMatrix;
import dev.quartic.witness.WitnessResult;
import dev.quartic.witness.WitnessResult.Verdict;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = "Find the largest kappa at which the witness is PSD, or check one witness.")
final class WitnessCheckCommand extends Subcommand {

  /** A {@link Family}, or the best of all moments. */
  enum Choice {
    PLAIN,
    PRINTED,
    PROOF,
    FACTORIAL,
    BEST
  }

  @Mixin private GraphInput input;

  @Option(
      names = "--family",
      order = 1,
      paramLabel = "NAME",
      description =
          "plain (default), printed, proof, factorial, or best to optimise all 4 moments.")
  private @Nullable Choice choice;

  @Mixin private AlphaOptions moments;

  @Option(names = "--matrix", order = 6, paramLabel = "M|N|H", description = "Default: M.")
  private WitnessMatrix matrix = WitnessMatrix.M;

  @Option(
      names = "--rigour",
      order = 7,
      paramLabel = "MODE",
      description =
          "auto (default): prove PSD where the dense matrix fits; dense: always; estimate: never.")
  private Rigour rigour = Rigour.AUTO;

  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    boolean fixed = moments.areGiven(choice != null);
    if (fixed && choice == Choice.BEST) {
      throw new InvalidInputException("--family best chooses kappa itself, so do not give one");
    }
    Optional<Alpha> explicit = moments.explicit();
    input.forEach(terminal, graph -> check(graph, fixed, explicit, terminal));
    return ExitStatus.RESULT;
  }

  private void check(Graph graph, boolean fixed, Optional<Alpha> explicit, Terminal terminal) {
    WitnessCheck check =
        options.configure(WitnessCheck.of(graph), terminal).matrix(matrix).rigour(rigour);
    if (moments.p != null) {
      check.p(moments.p);
    }
    String name = "best";
    WitnessResult result;
    if (choice == Choice.BEST) {
      result = check.best();
    } else {
      Family family = choice == null ? Family.PLAIN : Family.valueOf(choice.name());
      name = moments.name(family);
      result =
          fixed
              ? check.at(
                  explicit.orElseGet(
                      () -> family.at(moments.kappa(graph.vertexCount(), 0), check.p())))
              : check.largestKappa(family);
    }
    WitnessCheckOutput output = new WitnessCheckOutput(graph, name, check.p(), result);
    terminal.print(options.json, output::write, output::print);
    if (result.verdict() == Verdict.UNDECIDED) {
      terminal.notice(WitnessOutput.STOPPED);
    }
  }
}
