package dev.quartic.sweep;

import static dev.quartic.sweep.Parameter.COLUMNS;
import static dev.quartic.sweep.Parameter.DISTANCE;
import static dev.quartic.sweep.Parameter.K;
import static dev.quartic.sweep.Parameter.L;
import static dev.quartic.sweep.Parameter.LENGTH;
import static dev.quartic.sweep.Parameter.MU;
import static dev.quartic.sweep.Parameter.N;
import static dev.quartic.sweep.Parameter.P;
import static dev.quartic.sweep.Parameter.WEIGHT;

import dev.quartic.run.Names;
import java.util.List;

/** Where a trial's input comes from. */
public enum Model {
  /** G(n,p): the null hypothesis of {@link #PLANTED}. */
  GNP,
  /** G(n,p) with a clique of k vertices. */
  PLANTED,
  /** Standard Gaussian cells: the null hypothesis of {@link #GAUSSIAN}. */
  NOISE,
  /** Standard Gaussian cells with a block of mean μ; symmetric unless it is given columns. */
  GAUSSIAN,
  /** The Paley graph of order n. */
  PALEY,
  /** Binary words, adjacent when far apart. */
  HAMMING,
  /** The same for words of one weight. */
  JOHNSON;

  /** The parameters that a grid can give it. */
  public List<Parameter> parameters() {
    return switch (this) {
      case GNP, PLANTED -> List.of(N, K, P);
      case NOISE, GAUSSIAN -> List.of(N, K, MU, COLUMNS, L);
      case PALEY -> List.of(N, K);
      case HAMMING -> List.of(LENGTH, DISTANCE, K);
      case JOHNSON -> List.of(LENGTH, WEIGHT, DISTANCE, K);
    };
  }

  /** The parameters that have no default. */
  List<Parameter> required() {
    return switch (this) {
      case GNP, PALEY -> List.of(N);
      case PLANTED, NOISE, GAUSSIAN -> List.of(N, K);
      case HAMMING -> List.of(LENGTH, DISTANCE);
      case JOHNSON -> List.of(LENGTH, WEIGHT, DISTANCE);
    };
  }

  /** Whether it gives tables, and not graphs. */
  public boolean isTable() {
    return this == NOISE || this == GAUSSIAN;
  }

  /** Whether it hides something of size k. */
  public boolean plants() {
    return this == PLANTED || this == GAUSSIAN;
  }

  /** Whether its input changes from trial to trial. */
  public boolean isRandom() {
    return this == GNP || this == PLANTED || isTable();
  }

  /** The name that the command line uses. */
  @Override
  public String toString() {
    return Names.of(this);
  }
}
