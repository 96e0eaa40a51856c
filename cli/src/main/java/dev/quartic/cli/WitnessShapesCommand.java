package dev.quartic.cli;

import static dev.quartic.cli.WitnessOutput.number;

import dev.quartic.WitnessShapes;
import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import dev.quartic.witness.Fluctuation;
import dev.quartic.witness.Shape;
import dev.quartic.witness.ShapeNorm;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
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

  @Option(
      names = "--rows",
      order = 3,
      paramLabel = "i,j",
      description = "In place of a graph: the vertices that index your shape's rows.")
  private String rows = "";

  @Option(
      names = "--columns",
      order = 4,
      paramLabel = "k,l",
      description = "Those that index its columns.")
  private String columns = "";

  @Option(
      names = "--edges",
      order = 5,
      paramLabel = "i-k,j-x,x-l",
      description = "Its edges. A new name is summed over; a name alone is an isolated vertex.")
  private String edges = "";

  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    if (OptionalGraph.isGiven(command) != (rows + columns + edges).isBlank()) {
      throw new InvalidInputException(
          "give either a graph, or a shape by --rows, --columns and --edges");
    }
    if (OptionalGraph.isGiven(command)) {
      List<Fluctuation> chosen = shapes.chosen();
      measure(input.single(terminal), chosen, terminal);
    } else {
      predict(ownShape(), terminal.out());
    }
    return ExitStatus.RESULT;
  }

  private void measure(Graph graph, List<Fluctuation> chosen, Terminal terminal) {
    WitnessShapes measurement = options.configure(WitnessShapes.of(graph), terminal);
    List<ShapeNorm> norms = (p == null ? measurement : measurement.p(p)).measure(chosen);
    PrintWriter out = terminal.out();
    if (options.json) {
      Json.print(
          out,
          json -> {
            json.writeNumberProperty("n", graph.vertexCount());
            json.writeNumberProperty("p", measurement.p());
            json.writeArrayPropertyStart("shapes");
            norms.forEach(norm -> write(json, norm));
            json.writeEndArray();
          });
    } else {
      out.println(
          "n = "
              + graph.vertexCount()
              + ", p = "
              + number(measurement.p())
              + "; norms are estimates, without prefactors");
      out.println(Text.format(COLUMNS, "shape", "norm", "exponent", "norm/n^exp", "prefactor"));
      norms.forEach(norm -> print(out, norm));
    }
    if (norms.stream().anyMatch(norm -> !norm.norm().converged())) {
      terminal.notice("the unfinished norms may be far too low: " + WitnessOutput.STOPPED);
    }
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

  private void predict(Shape shape, PrintWriter out) {
    List<String> separator = shape.separator();
    if (options.json) {
      Json.print(
          out,
          json -> {
            json.writeNumberProperty("vertices", shape.vertexCount());
            Json.strings(json, "separator", separator);
            json.writeNumberProperty("isolated", shape.isolatedCount());
            json.writeNumberProperty("exponent", shape.exponent());
          });
    } else {
      Text.row(out, "vertices", "V = " + shape.vertexCount());
      Text.row(out, "separator", "s = " + separator.size() + ": {" + Text.labels(separator) + "}");
      Text.row(out, "isolated", "w = " + shape.isolatedCount());
      Text.row(
          out, "exponent", "(V - s + w)/2 = " + number(shape.exponent()) + ", up to logarithms");
    }
  }

  private Shape ownShape() {
    List<Shape.Edge> joined = new ArrayList<>();
    List<String> isolated = new ArrayList<>();
    for (String item : words(edges.replaceAll("\\s*-\\s*", "-"))) {
      String[] ends = item.split("-", -1);
      if (ends.length > 2 || Arrays.asList(ends).contains("")) {
        throw new InvalidInputException(
            "an edge is two names with a hyphen between, not '" + item + "'");
      } else if (ends.length == 2) {
        joined.add(new Shape.Edge(ends[0], ends[1]));
      } else {
        isolated.add(item);
      }
    }
    return new Shape(words(rows), words(columns), joined, isolated);
  }

  private static List<String> words(String list) {
    return Arrays.stream(list.split("[,;\\s]+")).filter(word -> !word.isEmpty()).toList();
  }
}
