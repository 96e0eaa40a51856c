package dev.quartic.cli;

import dev.quartic.WitnessCheck;
import dev.quartic.graph.Graph;
import dev.quartic.run.Names;
import dev.quartic.witness.Family;
import dev.quartic.witness.StarLimit;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "counterexample",
    description = "Show the single vertex that refutes the printed constants of Theorem 1.")
final class CounterexampleCommand extends Subcommand {
  @Mixin private GraphInput input;

  @Option(
      names = "--family",
      order = 1,
      paramLabel = "NAME",
      description = "printed (default), plain, proof or factorial.")
  private Family family = Family.PRINTED;

  @Option(names = "--p", order = 2, paramLabel = "P", description = AlphaOptions.P)
  private @Nullable Double p;

  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    Graph graph = input.single(terminal);
    WitnessCheck check = options.configure(WitnessCheck.of(graph), terminal);
    Optional<StarLimit> limit = (p == null ? check : check.p(p)).starLimit(family);
    int n = graph.vertexCount();
    PrintWriter out = terminal.out();
    if (options.json) {
      Json.print(
          out,
          json -> {
            json.writeNumberProperty("n", n);
            json.writeStringProperty("family", Names.of(family));
            json.writeNumberProperty("p", check.p());
            json.writeBooleanProperty("limited", limit.isPresent());
            limit.ifPresent(star ->
                json.writeStringProperty("vertex", star.vertex())
                    .writeNumberProperty("degree", star.degree())
                    .writeNumberProperty("triangles", star.triangles())
                    .writeNumberProperty("kappa", star.kappa())
                    .writeNumberProperty("value", n * star.kappa()));
          });
    } else if (limit.isPresent()) {
      StarLimit star = limit.get();
      Text.row(
          out,
          "vertex",
          Text.labels(List.of(star.vertex()))
              + ", of degree d = "
              + star.degree()
              + " in t = "
              + star.triangles()
              + " triangles");
      Text.row(out, "M needs", "alpha1 (d alpha2 + 2 t alpha3) >= (d alpha2)^2");
      Text.row(
          out,
          "so",
          "n kappa <= "
              + WitnessOutput.rounded(n * star.kappa(), 6, RoundingMode.CEILING)
              + " for the "
              + Names.of(family)
              + " family");
      Text.row(out, "Theorem 1", "takes n kappa >= log n = " + WitnessOutput.number(Math.log(n)));
    } else {
      out.println("no single vertex that was examined limits the " + Names.of(family) + " family");
    }
    return ExitStatus.RESULT;
  }
}
