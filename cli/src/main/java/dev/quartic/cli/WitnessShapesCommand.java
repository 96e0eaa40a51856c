package dev.quartic.cli;

import static dev.quartic.cli.Figures.number;

import dev.quartic.WitnessShapes;
import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import dev.quartic.witness.Fluctuation;
import dev.quartic.witness.Shape;
import dev.quartic.witness.ShapeNorm;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.core.JsonGenerator;

@Command(
    name = "shapes",
    modelTransformer = OptionalGraph.class,
    customSynopsis = "quartic witness shapes [OPTIONS] (GRAPH | --rows R --columns C --edges E)",
    description = "Measure the norms of Table 1 on a graph, or predict that of your own shape.")
final class WitnessShapesCommand extends Subcommand {
  private static final String COLUMNS = "%-10s%-13s%-10s%-13s%s";

  @Spec private CommandSpec command;
  @Mixin private GraphInput input;
  @Mixin private ShapeOptions shapes;

  @Option(names = "--p", order = 2, paramLabel = "P", description = AlphaOptions.P)
  private @Nullable Double p;

  @Mixin private OwnShapeOptions own;
  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    if (OptionalGraph.isGiven(command) == own.areGiven()) {
      throw new InvalidInputException(
          "give either a graph, or a shape by --rows, --columns and --edges");
    }
    if (OptionalGraph.isGiven(command)) {
      List<Fluctuation> chosen = shapes.chosen();
      measure(input.single(terminal), chosen, terminal);
    } else {
      Shape shape = own.shape();
      terminal.print(options.json, json -> write(json, shape), out -> print(out, shape));
    }
    return ExitStatus.RESULT;
  }

  private void measure(Graph graph, List<Fluctuation> chosen, Terminal terminal) {
    WitnessShapes measurement = options.configure(WitnessShapes.of(graph), terminal);
    List<ShapeNorm> norms = (p == null ? measurement : measurement.p(p)).measure(chosen);
    int n = graph.vertexCount();
    terminal.print(
        options.json,
        json -> write(json, n, measurement.p(), norms),
        out -> print(out, n, measurement.p(), norms));
    if (norms.stream().anyMatch(norm -> !norm.norm().converged())) {
      terminal.notice("the unfinished norms may be far too low: " + WitnessOutput.STOPPED);
    }
  }

  private static void write(JsonGenerator json, int n, double p, List<ShapeNorm> norms) {
    json.writeNumberProperty("n", n);
    json.writeNumberProperty("p", p);
    json.writeArrayPropertyStart("shapes");
    norms.forEach(norm -> write(json, norm));
    json.writeEndArray();
  }

  private static void write(JsonGenerator json, ShapeNorm measured) {
    json.writeStartObject()
        .writeStringProperty("name", measured.shape().name())
        .writeNumberProperty("norm", measured.norm().value())
        .writeNumberProperty("exponent", measured.shape().exponent())
        .writeStringProperty("prefactor", measured.shape().prefactor())
        .writeBooleanProperty("converged", measured.norm().converged())
        .writeEndObject();
  }

  private static void write(JsonGenerator json, Shape shape) {
    json.writeNumberProperty("vertices", shape.vertexCount());
    Json.strings(json, "separator", shape.separator());
    json.writeNumberProperty("isolated", shape.isolatedCount());
    json.writeNumberProperty("exponent", shape.exponent());
  }

  private static void print(PrintWriter out, int n, double p, List<ShapeNorm> norms) {
    out.println("n = " + n + ", p = " + number(p) + "; norms are estimates, without prefactors");
    out.println(Text.format(COLUMNS, "shape", "norm", "exponent", "norm/n^exp", "prefactor"));
    norms.forEach(norm -> print(out, norm));
  }

  private static void print(PrintWriter out, ShapeNorm measured) {
    double norm = measured.norm().value();
    out.println(
        Text.format(
            COLUMNS,
            measured.shape(),
            number(norm),
            number(measured.shape().exponent()),
            measured.norm().converged() ? number(norm / measured.scale()) : "unfinished",
            measured.shape().prefactor()));
  }

  private static void print(PrintWriter out, Shape shape) {
    List<String> separator = shape.separator();
    Text.row(out, "vertices", "V = " + shape.vertexCount());
    Text.row(out, "separator", "s = " + separator.size() + ": {" + Text.labels(separator) + "}");
    Text.row(out, "isolated", "w = " + shape.isolatedCount());
    Text.row(out, "exponent", "(V - s + w)/2 = " + number(shape.exponent()) + ", up to logarithms");
  }
}
