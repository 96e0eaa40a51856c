package dev.quartic.witness;

import dev.quartic.run.InvalidInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One of the random matrices into which H − E H splits, without its prefactor.
 *
 * <p>Inside this package a set of links between a row's and a column's ends is four bits: bit 2r +
 * c joins end r of the row to end c of the column, where the head is end 0 and the tail end 1.
 */
public final class Fluctuation {
  /** The families, with the closed graph whose labellings give their traces. */
  public enum Kind {
    /** The centred adjacency matrix g. */
    G("g", "cycle"),
    /** Pairs that share a vertex, joined at their other ends. */
    K("K", "star"),
    /** A vertex against a pair without it. */
    L("L", "bridge"),
    /** Disjoint pairs: J_{η,ν} has η edges between them. */
    J("J", "ribbon"),
    /** J̃: the same product for all pairs, disjoint or not. */
    J_TILDE("Jtilde", "ribbon"),
    /** J̃ − J. */
    J_DIFFERENCE("Jdiff", "ribbon");

    private final String symbol;
    private final String ring;

    Kind(String symbol, String ring) {
      this.symbol = symbol;
      this.ring = ring;
    }
  }

  static final int HH = 1;
  static final int HT = 2;
  static final int TH = 4;
  static final int TT = 8;

  /** From {@link #edgesWhere}: the entry is zero. */
  static final int VANISHES = -1;

  /** Table 1: the edges of J_{η,ν} are at [η − 1][ν − 1]. */
  private static final int[][] TABLE = {
    {HH, HT, TH, TT},
    {HH | TT, HH | TH, HH | HT, HT | TT, TH | TT, HT | TH},
    {HH | HT | TH, HH | HT | TT, HH | TH | TT, HT | TH | TT},
    {HH | HT | TH | TT}
  };

  private static final List<Fluctuation> ALL = List.copyOf(listAll());

  private final Kind kind;
  private final String name;
  final int edges;

  private Fluctuation(Kind kind, String index, int edges) {
    this.kind = kind;
    this.edges = edges;
    name = kind.symbol + index;
  }

  private static List<Fluctuation> listAll() {
    List<Fluctuation> all = new ArrayList<>();
    all.add(new Fluctuation(Kind.G, "", HH));
    all.add(new Fluctuation(Kind.K, "", TT));
    all.add(new Fluctuation(Kind.L, "11", HH));
    all.add(new Fluctuation(Kind.L, "12", HT));
    all.add(new Fluctuation(Kind.L, "21", HH | HT));
    for (Kind kind : List.of(Kind.J, Kind.J_TILDE, Kind.J_DIFFERENCE)) {
      for (int eta = 1; eta <= TABLE.length; eta++) {
        for (int nu = 1; nu <= TABLE[eta - 1].length; nu++) {
          all.add(new Fluctuation(kind, eta + "" + nu, TABLE[eta - 1][nu - 1]));
        }
      }
    }
    return all;
  }

  /** g, K, L11, L12, L21, and then J, Jtilde and Jdiff with each index from 11 to 41. */
  public static List<Fluctuation> all() {
    return ALL;
  }

  /** The one with a name such as "K" or "Jtilde32", in any letter case. */
  public static Fluctuation named(String name) {
    return ALL.stream()
        .filter(one -> one.name.equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() ->
            new InvalidInputException(
                "no shape is called '"
                    + name
                    + "'; there are g, K, L11, L12, L21, and J, Jtilde and Jdiff followed by"
                    + " 11-14, 21-26, 31-34 or 41"));
  }

  /** As {@link #named}, but a family's symbol or a closed graph's name gives all its members. */
  public static List<Fluctuation> matching(String name) {
    List<Fluctuation> family =
        ALL.stream()
            .filter(
                one -> Stream.of(one.kind.symbol, one.kind.ring).anyMatch(name::equalsIgnoreCase))
            .toList();
    return family.isEmpty() ? List.of(named(name)) : family;
  }

  /** Its family. */
  public Kind kind() {
    return kind;
  }

  /** Its name, as {@link #named} takes it. */
  public String name() {
    return name;
  }

  /** The closed graph of its traces: "cycle", "star" (a star ribbon), "bridge" or "ribbon". */
  public String ring() {
    return kind.ring;
  }

  /** η, the number of factors g in an entry. */
  public int edgeCount() {
    return Integer.bitCount(edges);
  }

  /** What multiplies this matrix in H − E H, such as "alpha4 p^2". */
  public String prefactor() {
    int size = kind == Kind.K ? 3 : rowSize() + columnSize();
    int power = kind == Kind.K ? 0 : rowSize() * columnSize() - edgeCount();
    return "alpha" + size + (power == 0 ? "" : power == 1 ? " p" : " p^" + power);
  }

  /** The shape of the entries that decide the norm's growth; empty if every entry is zero. */
  public Optional<Shape> leadingShape() {
    return IntStream.of(0, HH, HT, TH, TT)
        .filter(shared -> edgesWhere(shared) != VANISHES)
        .mapToObj(this::shapeWhere)
        .max(Comparator.comparingDouble(Shape::exponent));
  }

  /** The exponent of n in the norm, by the separator rule: Table 1. Zero for a zero matrix. */
  public double exponent() {
    return leadingShape().map(Shape::exponent).orElse(0.0);
  }

  int rowSize() {
    return kind == Kind.G || kind == Kind.L ? 1 : 2;
  }

  int columnSize() {
    return kind == Kind.G ? 1 : 2;
  }

  /** The edges of an entry whose row and column have the same vertex at these ends. */
  int edgesWhere(int shared) {
    boolean present =
        switch (kind) {
          case G, L, J -> shared == 0;
          case K -> Integer.bitCount(shared) == 1;
          case J_TILDE -> (shared & edges) == 0;
          case J_DIFFERENCE -> shared != 0 && (shared & edges) == 0;
        };
    return !present ? VANISHES : kind == Kind.K ? TT / shared : edges;
  }

  static int link(int rowEnd, int columnEnd) {
    return 1 << (2 * rowEnd + columnEnd);
  }

  static int transpose(int links) {
    return (links & (HH | TT)) | ((links & HT) << 1) | ((links & TH) >> 1);
  }

  private Shape shapeWhere(int shared) {
    List<String> rows = List.of("i", "j").subList(0, rowSize());
    List<String> columns = new ArrayList<>(List.of("k", "l").subList(0, columnSize()));
    if (shared != 0) {
      int bit = Integer.numberOfTrailingZeros(shared);
      columns.set(bit % 2, rows.get(bit / 2));
    }
    List<Shape.Edge> joined =
        IntStream.range(0, 4)
            .filter(bit -> (edgesWhere(shared) & (1 << bit)) != 0)
            .mapToObj(bit -> new Shape.Edge(rows.get(bit / 2), columns.get(bit % 2)))
            .toList();
    return new Shape(rows, columns, joined, List.of());
  }

  @Override
  public String toString() {
    return name;
  }
}
