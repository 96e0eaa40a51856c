package dev.quartic.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/** Maps an axis's values to pixels, and chooses its ticks. */
final class Scale {
  private static final double PADDING = 0.045;
  static final int MOST_TICKS = 7;

  /** The leading digits of a logarithmic axis's ticks, from the densest choice down. */
  private static final double[][] MANTISSAS = {
    {1, 1.5, 2, 3, 4, 5, 6, 8}, {1, 1.5, 2, 3, 5, 7}, {1, 2, 5}, {1, 3}, {1}
  };

  private final Axis axis;
  private final double low;
  private final double high;
  private final double start;
  private final double end;

  /** Covers the values, between two positions; with a margin unless it is to be flush. */
  Scale(Axis axis, DoubleStream values, boolean flush, double start, double end) {
    this.axis = axis;
    this.start = start;
    this.end = end;
    DoubleStream covered =
        switch (axis.kind()) {
          case SHARE -> DoubleStream.of(0, 1);
          case CATEGORICAL -> DoubleStream.of(0, axis.names().size() - 1);
          default -> DoubleStream.concat(values, axis.landmarks().stream().mapToDouble(x -> x));
        };
    DoubleSummaryStatistics range =
        covered.map(this::warp).filter(Double::isFinite).summaryStatistics();
    double least = range.getCount() == 0 ? 0 : range.getMin();
    double most = range.getCount() == 0 ? 1 : range.getMax();
    double margin = most - least < 1e-9 ? 1 : flush ? 0 : PADDING * (most - least);
    low = least - margin;
    high = most + margin;
  }

  /** A value far off the axis lands a little way off it. */
  double pixel(double value) {
    double share = (warp(value) - low) / (high - low);
    return start + (end - start) * (Double.isNaN(share) ? -3 : Math.clamp(share, -3, 4));
  }

  double min() {
    return unwarp(low);
  }

  double max() {
    return unwarp(high);
  }

  /** The value this share of the way from one value to another, as drawn. */
  double between(double from, double to, double share) {
    return unwarp(warp(from) + share * (warp(to) - warp(from)));
  }

  List<Double> ticks() {
    if (!axis.ticks().isEmpty()) {
      return axis.ticks().stream().filter(tick -> tick >= min() && tick <= max()).toList();
    }
    if (isLogarithmic() && max() > 2 * min()) {
      for (int choice = 0; ; choice++) {
        int decades = Math.max(1, choice - MANTISSAS.length + 2);
        List<Double> ticks = powers(MANTISSAS[Math.min(choice, MANTISSAS.length - 1)], decades);
        if (ticks.size() <= MOST_TICKS) {
          return ticks;
        }
      }
    }
    double least = (max() - min()) / MOST_TICKS;
    double unit = Math.pow(10, Math.floor(Math.log10(least)));
    double step =
        DoubleStream.of(1, 2, 5, 10)
            .map(m -> m * unit)
            .filter(s -> s >= least)
            .findFirst()
            .orElseThrow();
    return multiples(axis.kind() == Axis.Kind.WHOLE ? Math.max(1, step) : step);
  }

  /** The ticks of one axis share their number of decimals, unless it is logarithmic. */
  String label(double tick) {
    if (axis.kind() == Axis.Kind.CATEGORICAL) {
      return axis.names().get((int) tick);
    }
    BigDecimal value = decimal(tick);
    int exponent = value.precision() - value.scale() - 1;
    if (isLogarithmic() && value.precision() == 1 && (max() > 3e5 || min() < 1e-4)) {
      String digit = value.unscaledValue().toString();
      return (digit.equals("1") ? "" : digit + "×")
          + "10^{"
          + minus(Integer.toString(exponent))
          + "}";
    }
    int decimals = ticks().stream().mapToInt(one -> decimal(one).scale()).max().orElse(0);
    return minus((isLogarithmic() ? value : value.setScale(decimals)).toPlainString());
  }

  private List<Double> multiples(double step) {
    List<Double> ticks = new ArrayList<>();
    for (long i = (long) Math.ceil(min() / step - 1e-9);
        (double) i * step <= max() + 1e-9 * step;
        i++) {
      ticks.add((double) i * step);
    }
    return ticks;
  }

  private List<Double> powers(double[] mantissas, int decades) {
    List<Double> ticks = new ArrayList<>();
    for (int power = Math.floorDiv((int) Math.floor(low), decades) * decades;
        power <= high;
        power += decades) {
      for (double mantissa : mantissas) {
        ticks.add(mantissa * Math.pow(10, power));
      }
    }
    return ticks.stream().filter(tick -> tick >= min() && tick <= max()).toList();
  }

  private static BigDecimal decimal(double tick) {
    return BigDecimal.valueOf(tick).round(new MathContext(12)).stripTrailingZeros();
  }

  private static String minus(String number) {
    return number.replace('-', '−');
  }

  private boolean isLogarithmic() {
    return axis.kind() == Axis.Kind.LOGARITHMIC;
  }

  private double warp(double value) {
    return isLogarithmic() ? Math.log10(value) : value;
  }

  private double unwarp(double warped) {
    return isLogarithmic() ? Math.pow(10, warped) : warped;
  }
}
