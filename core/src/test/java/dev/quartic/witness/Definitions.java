package dev.quartic.witness;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.SymmetricEigen;
import java.lang.foreign.Arena;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The paper's matrices written out entry by entry, as an oracle for the matrix-free code. */
record Definitions(Graph graph, double p, Alpha alpha) {
  /** Table 1, with h for head and t for tail. */
  private static final String[][] EDGES = {
    {"hh", "ht", "th", "tt"},
    {"hh tt", "hh th", "hh ht", "ht tt", "th tt", "ht th"},
    {"hh ht th", "hh ht tt", "hh th tt", "ht th tt"},
    {"hh ht th tt"}
  };

  /** The sets of these sizes, smaller ones first, in lexicographic order. */
  List<int[]> sets(int smallest, int largest) {
    List<int[]> sets = new ArrayList<>(List.<int[]>of(new int[0]));
    int n = graph.vertexCount();
    IntStream.range(0, n).forEach(i -> sets.add(new int[] {i}));
    IntStream.range(0, n)
        .forEach(i -> IntStream.range(i + 1, n).forEach(j -> sets.add(new int[] {i, j})));
    return sets.stream().filter(set -> set.length >= smallest && set.length <= largest).toList();
  }

  List<int[]> rows(WitnessMatrix matrix) {
    return sets(matrix == WitnessMatrix.H ? 1 : 0, 2).stream()
        .filter(set -> matrix != WitnessMatrix.M || graph.isClique(set))
        .toList();
  }

  double entry(WitnessMatrix matrix, int[] a, int[] b) {
    int[] union = IntStream.concat(Arrays.stream(a), Arrays.stream(b)).distinct().toArray();
    if (matrix == WitnessMatrix.M) {
      return graph.isClique(union) ? alpha.of(union.length) : 0;
    }
    double entry = alpha.of(union.length);
    for (int i : without(a, b)) {
      for (int j : without(b, a)) {
        entry *= graph.adjacent(i, j) ? 1 : 0;
      }
    }
    return matrix == WitnessMatrix.N ? entry : entry - alpha.of(a.length) * alpha.of(b.length);
  }

  double[][] dense(WitnessMatrix matrix) {
    return fill(rows(matrix), rows(matrix), (a, b) -> entry(matrix, a, b));
  }

  double expectedH(int[] a, int[] b) {
    int own = without(b, a).length;
    return alpha.of(a.length + own) * Math.pow(p, without(a, b).length * own)
        - alpha.of(a.length) * alpha.of(b.length);
  }

  /** The block of H − E H with rows and columns of these sizes. */
  double[][] centred(int rowSize, int columnSize) {
    return fill(
        sets(rowSize, rowSize),
        sets(columnSize, columnSize),
        (a, b) -> entry(WitnessMatrix.H, a, b) - expectedH(a, b));
  }

  /** A fluctuation matrix by its name, without its prefactor. */
  double[][] shape(String name) {
    int rowSize = name.startsWith("g") || name.startsWith("L") ? 1 : 2;
    int columnSize = name.startsWith("g") ? 1 : 2;
    return fill(sets(rowSize, rowSize), sets(columnSize, columnSize), (a, b) -> shape(name, a, b));
  }

  private double shape(String name, int[] a, int[] b) {
    boolean disjoint = without(a, b).length == a.length;
    if (name.equals("g")) {
      return g(a[0], b[0]);
    }
    if (name.equals("K")) {
      return without(a, b).length == 1 ? g(without(a, b)[0], without(b, a)[0]) : 0;
    }
    int eta = name.charAt(name.length() - 2) - '0';
    int nu = name.charAt(name.length() - 1) - '0';
    double product = 1;
    for (String edge : (name.equals("L21") ? "hh ht" : EDGES[eta - 1][nu - 1]).split(" ", -1)) {
      product *= g(a["ht".indexOf(edge.charAt(0))], b["ht".indexOf(edge.charAt(1))]);
    }
    return name.startsWith("Jtilde") || disjoint != name.startsWith("Jdiff") ? product : 0;
  }

  private double g(int i, int j) {
    return i == j ? 0 : (graph.adjacent(i, j) ? 1 : 0) - p;
  }

  private static int[] without(int[] a, int[] b) {
    return Arrays.stream(a).filter(i -> Arrays.stream(b).noneMatch(j -> i == j)).toArray();
  }

  static double[][] fill(
      List<int[]> rows, List<int[]> columns, ToDoubleBiFunction<int[], int[]> entry) {
    return rows.stream()
        .map(a -> columns.stream().mapToDouble(b -> entry.applyAsDouble(a, b)).toArray())
        .toArray(double[][]::new);
  }

  static double[][] matrixOf(int columns, UnaryOperator<double[]> operator) {
    double[][] images = new double[columns][];
    for (int j = 0; j < columns; j++) {
      double[] unit = new double[columns];
      unit[j] = 1;
      images[j] = operator.apply(unit);
    }
    return transpose(images);
  }

  static double[][] transpose(double[][] a) {
    return IntStream.range(0, a[0].length)
        .mapToObj(j -> Arrays.stream(a).mapToDouble(row -> row[j]).toArray())
        .toArray(double[][]::new);
  }

  static double[][] times(double[][] a, double[][] b) {
    double[][] product = new double[a.length][b[0].length];
    for (int i = 0; i < a.length; i++) {
      for (int k = 0; k < b.length; k++) {
        for (int j = 0; j < b[0].length; j++) {
          product[i][j] += a[i][k] * b[k][j];
        }
      }
    }
    return product;
  }

  static double[][] plus(double[][] a, double factor, double[][] b) {
    double[][] sum = new double[a.length][a[0].length];
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < a[0].length; j++) {
        sum[i][j] = a[i][j] + factor * b[i][j];
      }
    }
    return sum;
  }

  static double largestEntry(double[][] a) {
    return Arrays.stream(a).flatMapToDouble(Arrays::stream).map(Math::abs).max().orElseThrow();
  }

  static double[] eigenvalues(double[][] a) {
    try (Arena arena = Arena.ofConfined()) {
      NativeMatrix matrix = NativeMatrix.allocate(arena, Precision.DOUBLE, a.length, a.length);
      for (int j = 0; j < a.length; j++) {
        matrix.write(0, j, a[j], 0, a.length);
      }
      return SymmetricEigen.values(matrix);
    }
  }

  static double norm(double[][] a) {
    return Math.sqrt(Math.max(0, eigenvalues(times(a, transpose(a)))[a.length - 1]));
  }
}
