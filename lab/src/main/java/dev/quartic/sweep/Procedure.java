package dev.quartic.sweep;

import dev.quartic.SubmatrixTest;
import dev.quartic.relax.Relaxation;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Names;
import dev.quartic.witness.Family;
import dev.quartic.witness.Fluctuation;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What a trial does with its input: one finder, test, bound, witness family or shape norm. The
 * command line and trials.csv call it the method.
 *
 * @param variant such as "spectral" for a finder, or "theta" for a bound
 */
public record Procedure(Kind kind, String variant) implements Comparable<Procedure>, Serializable {
  /** The families of procedures. */
  public enum Kind {
    /** Looks for the clique or block. */
    FINDER("finders"),
    /** Decides whether there is one of size k. */
    TEST("tests"),
    /** Encloses a relaxation's value. */
    BOUND("bounds"),
    /** Estimates the largest value of a witness family. */
    WITNESS("witnesses"),
    /** Estimates the norm of a fluctuation matrix. */
    SHAPE("shapes");

    private final String plural;

    Kind(String plural) {
      this.plural = plural;
    }

    /** The name that stands for the whole family. */
    public String plural() {
      return plural;
    }
  }

  /** The variant that uses the degree-4 relaxation, as a test or a bound. */
  static final String SOS = "sos";

  /** The witness family with free moments. */
  static final String BEST = "best";

  private static final List<Procedure> FOR_GRAPHS = list(false);
  private static final List<Procedure> FOR_TABLES = list(true);
  private static final List<Procedure> ALL =
      Stream.concat(FOR_GRAPHS.stream(), FOR_TABLES.stream()).distinct().toList();

  private static List<Procedure> list(boolean tables) {
    List<Procedure> all = new ArrayList<>();
    if (tables) {
      add(all, Kind.FINDER, dev.quartic.submatrix.Method.values());
      add(all, Kind.TEST, SubmatrixTest.Kind.values());
    } else {
      add(all, Kind.FINDER, dev.quartic.search.Method.values());
      all.add(new Procedure(Kind.TEST, SOS));
      add(all, Kind.WITNESS, Family.values());
      all.add(new Procedure(Kind.WITNESS, BEST));
      Fluctuation.all().forEach(shape -> all.add(new Procedure(Kind.SHAPE, shape.name())));
    }
    for (Relaxation relaxation : Relaxation.values()) {
      if (!tables || relaxation != Relaxation.THETA) {
        all.add(
            new Procedure(Kind.BOUND, relaxation == Relaxation.AUTO ? SOS : Names.of(relaxation)));
      }
    }
    return List.copyOf(all);
  }

  private static void add(List<Procedure> all, Kind kind, Enum<?>[] variants) {
    Arrays.stream(variants).forEach(variant -> all.add(new Procedure(kind, Names.of(variant))));
  }

  /** The one with a name such as "amp", "bound-theta" or "shape-J21", in any letter case. */
  public static Procedure named(String name) {
    String wanted = name.strip().replace('_', '-');
    for (Procedure procedure : ALL) {
      if (procedure.toString().equalsIgnoreCase(wanted)) {
        return procedure;
      }
    }
    throw new InvalidInputException(
        "no method is called '"
            + name
            + "'; there are "
            + String.join(
                ", ",
                ALL.stream()
                    .filter(one -> one.kind != Kind.SHAPE)
                    .sorted()
                    .map(String::valueOf)
                    .toList())
            + ", and shapes such as shape-J21");
  }

  /** As {@link #named}, but "finders", "shapes", "shape-J" and the like give all their members. */
  static List<Procedure> matching(String name, List<Model> models) {
    String wanted = name.strip().toLowerCase(Locale.ROOT);
    for (Kind kind : Kind.values()) {
      if (wanted.equals(kind.plural)) {
        List<Procedure> family = ALL.stream().filter(one -> one.kind == kind).toList();
        List<Procedure> suited =
            family.stream().filter(one -> models.stream().anyMatch(one::suits)).toList();
        return suited.isEmpty() ? family : suited;
      }
    }
    String shape = "shape-";
    return wanted.startsWith(shape)
        ? Fluctuation.matching(wanted.substring(shape.length())).stream()
            .map(one -> new Procedure(Kind.SHAPE, one.name()))
            .toList()
        : List.of(named(name));
  }

  /** Whether it can work on this model's input. */
  public boolean suits(Model model) {
    return (model.isTable() ? FOR_TABLES : FOR_GRAPHS).contains(this);
  }

  /** The constant that the variant names. */
  <E extends Enum<E>> E among(E[] constants) {
    return Spelling.parse(constants, Names.of(kind), variant);
  }

  Relaxation relaxation() {
    return variant.equals(SOS) ? Relaxation.AUTO : among(Relaxation.values());
  }

  @Override
  public int compareTo(Procedure other) {
    return kind != other.kind ? kind.compareTo(other.kind) : variant.compareTo(other.variant);
  }

  /** The name that the command line and trials.csv use. */
  @Override
  public String toString() {
    return kind == Kind.FINDER ? variant : Names.of(kind) + "-" + variant;
  }
}
