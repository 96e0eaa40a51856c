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
import tools.jackson.core.JsonGenerator;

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
    terminal.print(
        options.json,
        json -> write(json, n, check.p(), limit),
        out -> limit.ifPresentOrElse(star -> print(out, n, star), () -> printNone(out)));
    return ExitStatus.RESULT;
  }

  private void write(JsonGenerator json, int n, double density, Optional<StarLimit> limit) {
    json.writeNumberProperty("n", n);
    json.writeStringProperty("family", Names.of(family));
    json.writeNumberProperty("p", density);
    json.writeBooleanProperty("limited", limit.isPresent());
    limit.ifPresent(star ->
        json.writeStringProperty("vertex", star.vertex())
            .writeNumberProperty("degree", star.degree())
            .writeNumberProperty("triangles", star.triangles())
            .writeNumberProperty("kappa", star.kappa())
            .writeNumberProperty("value", n * star.kappa()));
  }

  private void print(PrintWriter out, int n, StarLimit star) {
    String vertex = Text.labels(List.of(star.vertex()));
    Text.row(
        out,
        "vertex",
        Text.format(
            "%s, of degree d = %d in t = %d triangles", vertex, star.degree(), star.triangles()));
    Text.row(out, "M needs", "alpha1 (d alpha2 + 2 t alpha3) >= (d alpha2)^2");
    String limit = Figures.rounded(n * star.kappa(), 6, RoundingMode.CEILING);
    Text.row(out, "so", "n kappa <= " + limit + " for the " + Names.of(family) + " family");
    Text.row(out, "Theorem 1", "takes n kappa >= log n = " + Figures.number(Math.log(n)));
  }

  private void printNone(PrintWriter out) {
    out.println("no single vertex that was examined limits the " + Names.of(family) + " family");
  }
}
