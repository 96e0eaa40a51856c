package dev.quartic.proof;

import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;

/**
 * Computes, in integers alone, the bound that a proof gives.
 *
 * <p>Let c_S add up the entries (A, B) of the squares with A ∪ B = S, and let w_S be 1 for a single
 * vertex and 0 otherwise. Feasible moments y have Σ c_S y_S ≥ 0, y_∅ = 1 and 0 ≤ y_S ≤ 1. So their
 * value Σ w_S y_S is at most c_∅ + Σ max(0, w_S + c_S), over the non-empty cliques S.
 */
public final class Checker {
  static final int[] EMPTY = {};
  private static final int LONGEST_ROW = 1 << 24;

  private Checker() {}

  /** An upper bound on the value of the proof's relaxation, and so on every clique of the graph. */
  public static BigDecimal bound(Graph graph, Proof proof, Run run) throws RejectedException {
    requireWellFormed(proof, graph.vertexCount());

    Sums sums = new Sums();
    BigInteger one = BigInteger.ONE.shiftLeft(2 * proof.scale());
    try {
      for (int v = 0; v < graph.vertexCount(); v++) {
        sums.add(new int[] {v}, EMPTY, one);
      }
      Expansion.expand(proof.squares(), graph, sums, run);
    } catch (ArithmeticException e) {
      throw new RejectedException("a sum does not fit in 128 bits");
    }
    BigInteger[] total = {BigInteger.ZERO};
    Sums.Visitor charge =
        (set, sum) -> {
          // Without sign constraints a pair's moment may be as low as −1.
          if (set.length == 2 && proof.strength() == Strength.THETA) {
            total[0] = total[0].add(sum.abs());
          } else if (set.length == 0 || sum.signum() > 0) {
            total[0] = total[0].add(sum);
          }
        };
    if (proof.symmetry().isEmpty()) {
      sums.forEach(charge);
      return new BigDecimal(total[0]).divide(new BigDecimal(one));
    }
    Orbits orbits = proof.symmetry().get();
    require(
        proof.strength() == Strength.FULL
            || Arrays.stream(orbits.rows()).allMatch(row -> row.length <= 1),
        "a wave lies outside the stated relaxation");
    WaveExpansion.expand(orbits, graph, sums).forEach(charge);
    return new BigDecimal(total[0]).divide(new BigDecimal(one.shiftLeft(2 * Wave.BITS)));
  }

  /** An upper bound on every clique: those that the reduction covers, and those in what is left. */
  public static BigDecimal bound(Graph graph, Reduction reduction, Proof proof, Run run)
      throws RejectedException {
    if (reduction.removed().length == 0) {
      return bound(graph, proof, run);
    }
    ReductionChecker.Outcome reduced = ReductionChecker.apply(graph, reduction);
    return bound(graph.induced(reduced.left()), proof, run)
        .max(BigDecimal.valueOf(reduced.bound()));
  }

  static void requireClaim(BigDecimal claimed, BigDecimal proved, String input)
      throws RejectedException {
    BigDecimal shown = proved.setScale(Math.max(6, claimed.scale()), RoundingMode.CEILING);
    require(
        proved.compareTo(claimed) <= 0,
        "it claims %s, but for this %s it proves only %s"
            .formatted(claimed.toPlainString(), input, shown.toPlainString()));
  }

  static void require(boolean condition, String reason) throws RejectedException {
    if (!condition) {
      throw new RejectedException(reason);
    }
  }

  static void requireWellFormed(Proof proof, int vertexCount) throws RejectedException {
    require(proof.scale() >= 0 && proof.scale() <= Square.BITS, "the scale is out of range");
    for (Square square : proof.squares()) {
      requireWellFormed(square, vertexCount);
      require(isAllowed(square, proof.strength()), "a block lies outside the stated relaxation");
    }
  }

  static void requireWellFormed(Square square, int vertexCount) throws RejectedException {
    require(
        square.rows().length == square.factor().length,
        "a block's rows and factor differ in length");
    for (int[] row : square.rows()) {
      require(row.length <= 2, "a row has more than two vertices");
      for (int vertex : row) {
        require(vertex >= 0 && vertex < vertexCount, "a row names a vertex that does not exist");
      }
    }
    for (long[] row : square.factor()) {
      require(row.length <= LONGEST_ROW, "a factor has too many columns");
      for (long entry : row) {
        require(Math.abs(entry) >>> Square.BITS == 0, "a factor's entry is too large");
      }
    }
  }

  private static boolean isAllowed(Square square, Strength strength) {
    int[][] rows = square.rows();
    if (strength == Strength.FULL || Arrays.stream(rows).allMatch(row -> row.length <= 1)) {
      return true;
    }
    return strength == Strength.STAR
        && Arrays.stream(rows[0])
            .anyMatch(centre -> Arrays.stream(rows).allMatch(row -> contains(row, centre)));
  }

  private static boolean contains(int[] row, int vertex) {
    return row.length > 0 && (row[0] == vertex || row[row.length - 1] == vertex);
  }
}
