package dev.quartic.cli;

import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Names;
import dev.quartic.witness.Alpha;
import dev.quartic.witness.Family;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that fix a witness's moments. */
final class AlphaOptions {
  static final String P = "The model's edge probability (default: the graph's density).";

  @Option(
      names = "--kappa",
      order = 2,
      paramLabel = "X",
      description = "Take the family's member with alpha1 = X.")
  private @Nullable Double kappa;

  @Option(
      names = "--n-kappa",
      order = 3,
      paramLabel = "X",
      description = "The same as --kappa X/n.")
  private @Nullable Double nKappa;

  @Option(
      names = "--alpha",
      order = 4,
      split = ",",
      hideParamSyntax = true,
      paramLabel = "A1,A2,A3,A4",
      description = "Take these moments, and no family.")
  private double @Nullable [] moments;

  @Option(names = "--p", order = 5, paramLabel = "P", description = P)
  @Nullable Double p;

  /** Whether the options fix one witness. Refuses those that contradict each other. */
  boolean areGiven(boolean familyIsNamed) {
    long given = Stream.of(kappa, nKappa, moments).filter(Objects::nonNull).count();
    if (given > 1) {
      throw new InvalidInputException("give only one of --kappa, --n-kappa and --alpha");
    }
    if (moments != null && familyIsNamed) {
      throw new InvalidInputException("--alpha fixes all the moments, so leave out --family");
    }
    return given == 1;
  }

  /** The moments, if they were given outright. */
  Optional<Alpha> explicit() {
    if (moments != null && moments.length != 4) {
      throw new InvalidInputException(
          "--alpha takes 4 numbers with commas between, not " + moments.length);
    }
    return Optional.ofNullable(moments).map(a -> new Alpha(a[0], a[1], a[2], a[3]));
  }

  /** The κ that was asked for on n vertices, or else the fallback. */
  double kappa(double n, double fallback) {
    return kappa != null ? kappa : nKappa != null ? nKappa / n : fallback;
  }

  /** What a result calls these moments. */
  String name(Family family) {
    return moments == null ? Names.of(family) : "custom";
  }
}
