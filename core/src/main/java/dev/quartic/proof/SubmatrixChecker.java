package dev.quartic.proof;

import static dev.quartic.proof.Checker.EMPTY;
import static dev.quartic.proof.Checker.require;
import static java.lang.Math.addExact;

import dev.quartic.graph.Graph;
import dev.quartic.matrix.Table;
import dev.quartic.proof.SubmatrixProof.Multiplier;
import dev.quartic.run.Run;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Computes, in integers alone, the bound that a proof gives on a table's blocks.
 *
 * <p>On a block the squares are non-negative and the multipliers' terms vanish, so adding both to
 * its sum can only raise it. What results is a polynomial with a coefficient on each set. A pair's
 * positive coefficient is charged to its vertices, as x_u x_v ≤ x_u; the other positive ones and
 * the constant add up to the bound. Coefficients are rounded up to multiples of 2^−scale.
 */
public final class SubmatrixChecker {
  private final Table table;
  private final Selection selection;
  private final int scale;
  private final int unit;
  private final long[] vertexSums;
  private final long[][] pairSums;

  /**
   * For each side, the multiplier on each vertex. These reach so many pairs that they stay apart.
   */
  private final long[][] vertexMultipliers;

  private BigInteger total = BigInteger.ZERO;

  private SubmatrixChecker(Table table, Selection selection, SubmatrixProof proof) {
    this.table = table;
    this.selection = selection;
    scale = proof.squares().scale();
    unit = proof.unit();
    vertexSums = new long[selection.vertexCount()];
    pairSums = new long[selection.vertexCount()][0];
    vertexMultipliers = new long[selection.sides()][selection.vertexCount()];
  }

  /** An upper bound on the sum of every block of the selection. */
  public static BigDecimal bound(Table table, Selection selection, SubmatrixProof proof, Run run)
      throws RejectedException {
    require(selection.fits(table), "it is for a table of another shape");
    require(Math.abs((long) proof.unit()) <= 1100, "the unit is out of range");
    Checker.requireWellFormed(proof.squares(), selection.vertexCount());
    try {
      return new SubmatrixChecker(table, selection, proof).evaluate(proof, run);
    } catch (ArithmeticException e) {
      throw new RejectedException("its scale does not suit this table's values");
    }
  }

  private BigDecimal evaluate(SubmatrixProof proof, Run run) throws RejectedException {
    Sums sums = new Sums();
    if (!proof.squares().squares().isEmpty()) {
      Expansion.expand(
          proof.squares().squares(), Graph.of(vertexSums.length, (u, v) -> true), sums, run);
    }
    for (Multiplier multiplier : proof.multipliers()) {
      expand(multiplier, sums);
    }
    sums.forEach(this::collect);
    chargePairs();
    for (long sum : vertexSums) {
      total = total.add(BigInteger.valueOf(Math.max(0, sum)));
    }
    BigDecimal power = BigDecimal.TWO.pow(Math.abs(unit - scale));
    return unit >= scale
        ? new BigDecimal(total).multiply(power)
        : new BigDecimal(total).divide(power);
  }

  private void expand(Multiplier multiplier, Sums sums) throws RejectedException {
    int[] set = multiplier.set();
    int side = multiplier.side();
    require(
        side >= 0
            && side < selection.sides()
            && set.length <= 3
            && IntStream.of(set).allMatch(v -> v >= 0 && v < vertexSums.length),
        "a multiplier names a side or a vertex that does not exist");
    require(
        selection.kind() != Selection.Kind.BUDGETED || (set.length == 0 && multiplier.value() <= 0),
        "a multiplier needs more than the budget gives");
    BigInteger value = BigInteger.valueOf(multiplier.value()).shiftLeft(scale);
    sums.add(set, EMPTY, value.multiply(BigInteger.valueOf(-selection.size(side))));
    if (set.length == 1) {
      vertexMultipliers[side][set[0]] =
          addExact(vertexMultipliers[side][set[0]], multiplier.value());
      sums.add(set, EMPTY, selection.side(set[0]) == side ? value : BigInteger.ZERO);
      return;
    }
    for (int v = selection.start(side); v < selection.end(side); v++) {
      sums.add(set, new int[] {v}, value);
    }
  }

  private void collect(int[] set, BigInteger exact) {
    BigInteger sum = exact.negate().shiftRight(scale).negate();
    if (set.length == 1) {
      vertexSums[set[0]] = sum.longValueExact();
    } else if (set.length == 2) {
      if (pairSums[set[0]].length == 0) {
        pairSums[set[0]] = new long[pairSums.length];
      }
      pairSums[set[0]][set[1]] = sum.longValueExact();
    } else if (set.length == 0 || sum.signum() > 0) {
      total = total.add(sum);
    }
  }

  /** A pair within a side is shared by its ends. Across sides, the longer side takes it all. */
  private void chargePairs() {
    boolean rowsAreLonger = selection.rowCount() >= selection.columnCount();
    boolean[] inert = new boolean[selection.sides()];
    for (int side = 0; side < inert.length && inert.length == 2; side++) {
      inert[side] =
          Arrays.stream(vertexMultipliers[side], selection.start(side), selection.end(side))
              .allMatch(value -> value == 0);
    }
    for (int u = 0; u < vertexSums.length; u++) {
      int side = selection.side(u);
      // Pairs within a side have no weight, and in a long table are too many to visit for nothing.
      int first = inert[side] && pairSums[u].length == 0 ? selection.end(side) : u + 1;
      for (int v = first; v < vertexSums.length; v++) {
        long excess = Math.max(0, coefficient(u, v));
        long share = side == selection.side(v) ? excess / 2 : rowsAreLonger ? excess : 0;
        vertexSums[u] = addExact(vertexSums[u], share);
        vertexSums[v] = addExact(vertexSums[v], excess - share);
      }
    }
  }

  private long coefficient(int u, int v) {
    double weight = selection.weight(table, u, v);
    double scaled = Math.scalb(weight, scale - unit);
    if (!(Math.abs(scaled) < 0x1p52)) {
      throw new ArithmeticException();
    }
    // The extra 1 covers the step from the file's decimal to the nearest double.
    long sum = weight == 0 ? 0 : (long) Math.ceil(scaled) + 1;
    sum = addExact(sum, pairSums[u].length == 0 ? 0 : pairSums[u][v]);
    return addExact(
        addExact(sum, vertexMultipliers[selection.side(v)][u]),
        vertexMultipliers[selection.side(u)][v]);
  }
}
