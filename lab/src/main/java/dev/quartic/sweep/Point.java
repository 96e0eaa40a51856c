package dev.quartic.sweep;

import java.io.Serializable;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.commons.rng.core.source64.SplitMix64;

/**
 * One place on a grid: a model, and a value for each of its parameters.
 *
 * @param values in the order of {@link Parameter}
 */
public record Point(Model model, Map<Parameter, Double> values)
    implements Comparable<Point>, Serializable {
  /** A spreadsheet keeps 15 digits. */
  private static final int SEED_BITS = 48;

  /** Copies the values. */
  public Point {
    Map<Parameter, Double> copy = new EnumMap<>(Parameter.class);
    copy.putAll(values);
    values = Collections.unmodifiableMap(copy);
  }

  /** The parameter's value, or 0 if the point has none. */
  public double get(Parameter parameter) {
    return values.getOrDefault(parameter, 0.0);
  }

  /** The vertices, or rows. */
  public int n() {
    return whole(Parameter.N);
  }

  /** The size that is planted, looked for or tested for; 0 for none. */
  public int k() {
    return whole(Parameter.K);
  }

  int whole(Parameter parameter) {
    return (int) get(parameter);
  }

  /** The same point with one value changed. */
  public Point with(Parameter parameter, double value) {
    Map<Parameter, Double> changed = new EnumMap<>(Parameter.class);
    changed.putAll(values);
    changed.put(parameter, value);
    return new Point(model, changed);
  }

  /** The same point without a parameter. */
  public Point without(Parameter parameter) {
    Map<Parameter, Double> rest = new EnumMap<>(Parameter.class);
    rest.putAll(values);
    rest.remove(parameter);
    return new Point(model, rest);
  }

  /**
   * The seed of one trial here, which {@code quartic generate} takes too. Saved sweeps depend on
   * this function, and so on {@link #toString}.
   */
  public long seed(long sweepSeed, int trial) {
    long state = sweepSeed;
    String name = toString();
    for (int i = 0; i < name.length(); i++) {
      state = new SplitMix64(state).nextLong() + name.charAt(i);
    }
    state = new SplitMix64(state).nextLong() + trial;
    return new SplitMix64(state).nextLong() >>> (Long.SIZE - SEED_BITS);
  }

  @Override
  public int compareTo(Point other) {
    int order = model.compareTo(other.model);
    for (Parameter parameter : Parameter.values()) {
      order = order != 0 ? order : Double.compare(get(parameter), other.get(parameter));
    }
    return order;
  }

  /** Such as "planted n=1000 k=30 p=0.5". */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(" ").add(model.toString());
    values.forEach((parameter, value) -> text.add(parameter + "=" + Spelling.of(value)));
    return text.toString();
  }
}
