package dev.quartic.cli;

import dev.quartic.sweep.Grid;
import dev.quartic.sweep.Model;
import dev.quartic.sweep.Parameter;
import dev.quartic.sweep.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that describe a grid. */
final class SweepGridOptions {
  @Option(
      names = "--model",
      order = 2,
      split = ",",
      paramLabel = "MODEL",
      description = "gnp, planted, noise, gaussian, paley, hamming or johnson.")
  private List<String> models = new ArrayList<>();

  @Option(
      names = "--method",
      order = 3,
      split = ",",
      paramLabel = "METHOD",
      description =
          "A method of 'clique find' or 'submatrix find'; test-sos|combinatorial|printed|witness;"
              + " bound-sos|theta|schrijver|star|full; witness-FAMILY; shape-NAME; or all finders,"
              + " tests, bounds, witnesses or shapes.")
  private List<String> methods = new ArrayList<>();

  @Option(
      names = {"--n", "--q"},
      order = 4,
      paramLabel = "VALUES",
      description = "Vertices, or rows.")
  private List<String> n = new ArrayList<>();

  @Option(
      names = "--k",
      order = 5,
      paramLabel = "VALUES",
      description = "The size to plant, look for or test for.")
  private List<String> k = new ArrayList<>();

  @Option(
      names = "--k-over-sqrt-n",
      order = 6,
      paramLabel = "VALUES",
      description = "In place of --k: multiples of the root of n.")
  private List<String> kOverSqrtN = new ArrayList<>();

  @Option(
      names = "--p",
      order = 7,
      paramLabel = "VALUES",
      description = "Edge probability (default: 0.5).")
  private List<String> p = new ArrayList<>();

  @Option(
      names = "--mu",
      order = 8,
      paramLabel = "VALUES",
      description = "The block's mean (default: 1).")
  private List<String> mu = new ArrayList<>();

  @Option(
      names = "--columns",
      order = 9,
      paramLabel = "VALUES",
      description = "A table's columns (default: it is symmetric).")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--l",
      order = 10,
      paramLabel = "VALUES",
      description = "Its block's columns (default: k).")
  private List<String> l = new ArrayList<>();

  @Option(
      names = "--length",
      order = 11,
      paramLabel = "VALUES",
      description = "Of the words of hamming and johnson.")
  private List<String> length = new ArrayList<>();

  @Option(
      names = "--distance",
      order = 12,
      paramLabel = "VALUES",
      description = "Words this far apart are joined.")
  private List<String> distance = new ArrayList<>();

  @Option(
      names = "--weight",
      order = 13,
      paramLabel = "VALUES",
      description = "The ones in a word of johnson.")
  private List<String> weight = new ArrayList<>();

  boolean isGiven() {
    return !models.isEmpty()
        || !methods.isEmpty()
        || Stream.of(Parameter.values()).anyMatch(parameter -> !values(parameter).isEmpty());
  }

  Grid grid() {
    Model[] named =
        models.stream()
            .map(name -> Spelling.parse(Model.values(), "model", name))
            .toArray(Model[]::new);
    Grid grid = Grid.of(named).methods(methods.toArray(String[]::new));
    for (Parameter parameter : Parameter.values()) {
      if (!values(parameter).isEmpty()) {
        grid = grid.vary(parameter, String.join(",", values(parameter)));
      }
    }
    return grid;
  }

  private List<String> values(Parameter parameter) {
    return switch (parameter) {
      case N -> n;
      case K -> k;
      case K_OVER_SQRT_N -> kOverSqrtN;
      case P -> p;
      case MU -> mu;
      case COLUMNS -> columns;
      case L -> l;
      case LENGTH -> length;
      case DISTANCE -> distance;
      case WEIGHT -> weight;
    };
  }
}
