package dev.quartic.cli;

import dev.quartic.run.InvalidInputException;
import dev.quartic.witness.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Option;

/** The options by which users describe a graph matrix of their own. */
final class OwnShapeOptions {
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

  boolean areGiven() {
    return !(rows + columns + edges).isBlank();
  }

  Shape shape() {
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
