package dev.quartic.sweep;

import static dev.quartic.sweep.Parameter.COLUMNS;
import static dev.quartic.sweep.Parameter.K;
import static dev.quartic.sweep.Parameter.K_OVER_SQRT_N;
import static dev.quartic.sweep.Parameter.L;
import static dev.quartic.sweep.Parameter.LENGTH;
import static dev.quartic.sweep.Parameter.MU;
import static dev.quartic.sweep.Parameter.N;
import static dev.quartic.sweep.Parameter.P;
import static dev.quartic.sweep.Parameter.WEIGHT;

import dev.quartic.run.InvalidInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.combinatorics.BinomialCoefficientDouble;

/**
 * Every combination of some models, parameter values and procedures, each tried many times. A grid
 * is immutable: its setters return a new one.
 *
 * {@snippet :
 * Grid grid = Grid.of(PLANTED).vary(N, 1000, 2000).vary(K, "20:50:5").methods("amp").trials(150);
 * }
 *
 * @param axes the values of each parameter that has been given any
 */
public record Grid(
    List<Model> models, Map<Parameter, List<Double>> axes, List<Procedure> procedures, int trials) {
  /** The most trials that one folder may hold. */
  public static final int MAX_TRIALS = 10_000_000;

  private static final int MAX_SERIES = 1_000_000;
  private static final int DEFAULT_TRIALS = 100;

  /** Sorts the lists, drops repeats, and refuses values out of range. */
  public Grid {
    models = models.stream().distinct().sorted().toList();
    procedures = procedures.stream().distinct().sorted().toList();
    Map<Parameter, List<Double>> sorted = new EnumMap<>(Parameter.class);
    axes.forEach((parameter, values) ->
        sorted.put(
            parameter, values.stream().map(parameter::require).distinct().sorted().toList()));
    axes = Collections.unmodifiableMap(sorted);
    if (trials < 1 || trials > MAX_TRIALS) {
      throw new InvalidInputException(
          "the number of trials must be from 1 to " + MAX_TRIALS + ", not " + trials);
    }
  }

  /** Starts a grid of 100 trials, or of one if no model is random. */
  public static Grid of(Model... models) {
    boolean random = Arrays.stream(models).anyMatch(Model::isRandom);
    return new Grid(List.of(models), Map.of(), List.of(), random ? DEFAULT_TRIALS : 1);
  }

  /** Gives a parameter these values. */
  public Grid vary(Parameter parameter, double... values) {
    return vary(parameter, Arrays.stream(values).boxed().toList());
  }

  /** Gives a parameter values and ranges, such as "5,10:50:10" or "100:1600:x2". */
  public Grid vary(Parameter parameter, String values) {
    return vary(parameter, Ranges.parse(parameter, values));
  }

  private Grid vary(Parameter parameter, List<Double> values) {
    if (values.isEmpty()) {
      throw new InvalidInputException(parameter + " needs at least one value");
    }
    Map<Parameter, List<Double>> changed = new EnumMap<>(Parameter.class);
    changed.putAll(axes);
    changed.put(parameter, values);
    return new Grid(models, changed, procedures, trials);
  }

  /** Sets the procedures by their names, or those of their families such as "finders". */
  public Grid methods(String... names) {
    List<Procedure> named =
        Arrays.stream(names).flatMap(name -> Procedure.matching(name, models).stream()).toList();
    return new Grid(models, axes, named, trials);
  }

  /** Sets how many trials each procedure gets at each point. */
  public Grid trials(int count) {
    return new Grid(models, axes, procedures, count);
  }

  /** Each point with each procedure that suits it. Refuses a grid that makes no sense. */
  public List<Series> series() {
    requireSense();
    List<Series> series = new ArrayList<>();
    for (Model model : models) {
      List<Procedure> suited = procedures.stream().filter(one -> one.suits(model)).toList();
      for (Point point : points(model)) {
        suited.forEach(procedure -> series.add(new Series(point, procedure)));
      }
    }
    if (series.stream().allMatch(one -> one.point().k() > one.point().n())) {
      throw new InvalidInputException("k exceeds n at every point of the grid");
    }
    return series;
  }

  private List<Point> points(Model model) {
    Point defaults = new Point(model, Map.of(K, 0.0));
    defaults = model.parameters().contains(P) ? defaults.with(P, 0.5) : defaults;
    List<Point> points = List.of(model.isTable() ? defaults.with(MU, 1) : defaults);
    for (Map.Entry<Parameter, List<Double>> axis : axes.entrySet()) {
      if (takes(model, axis.getKey())) {
        points =
            points.stream()
                .flatMap(point -> axis.getValue().stream().map(x -> point.with(axis.getKey(), x)))
                .toList();
      }
    }
    return points.stream().map(Grid::complete).distinct().toList();
  }

  /** Fills in the values that follow from the others. */
  private static Point complete(Point given) {
    Point point = given;
    int length = point.whole(LENGTH);
    int weight = point.whole(WEIGHT);
    if (length > 0) {
      double words =
          weight == 0
              ? Math.scalb(1.0, length)
              : weight > length ? 1 : BinomialCoefficientDouble.value(length, weight);
      point = point.with(N, N.require(Math.rint(words)));
    }
    if (point.values().containsKey(K_OVER_SQRT_N)) {
      double k = Math.floor(point.get(K_OVER_SQRT_N) * Math.sqrt(point.n()) + 0.5);
      point = point.with(K, K.require(k)).without(K_OVER_SQRT_N);
    }
    return point.get(COLUMNS) > 0 && point.get(L) == 0 && point.k() > 0
        ? point.with(L, point.k())
        : point;
  }

  private void requireSense() {
    require(!models.isEmpty(), "a sweep needs --model");
    require(!procedures.isEmpty(), "a sweep needs --method");
    require(
        !axes.containsKey(K) || !axes.containsKey(K_OVER_SQRT_N),
        "give --k or --k-over-sqrt-n, not both");
    require(!axes.containsKey(L) || axes.containsKey(COLUMNS), "--l needs --columns");
    for (Model model : models) {
      for (Parameter parameter : model.required()) {
        require(gives(parameter), "the model " + model + " needs --" + parameter);
      }
      require(
          procedures.stream().anyMatch(one -> one.suits(model)),
          "none of the methods suits the model " + model);
    }
    double size = (double) models.size() * procedures.size();
    for (Map.Entry<Parameter, List<Double>> axis : axes.entrySet()) {
      require(
          models.stream().anyMatch(model -> takes(model, axis.getKey())),
          "the model " + models.getFirst() + " takes no --" + axis.getKey());
      size *= axis.getValue().size();
    }
    for (Procedure procedure : procedures) {
      require(
          models.stream().anyMatch(procedure::suits),
          "the method " + procedure + " does not suit the model " + models.getFirst());
      require(
          procedure.kind() != Procedure.Kind.TEST || gives(K),
          procedure + " needs --k, the size to test for");
    }
    require(
        size <= MAX_SERIES,
        "a grid may have at most " + MAX_SERIES + " pairs of a point and a method");
  }

  private boolean gives(Parameter parameter) {
    return axes.containsKey(parameter) || (parameter == K && axes.containsKey(K_OVER_SQRT_N));
  }

  private static boolean takes(Model model, Parameter parameter) {
    return parameter == K_OVER_SQRT_N || model.parameters().contains(parameter);
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new InvalidInputException(otherwise);
    }
  }
}
