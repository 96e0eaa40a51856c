package dev.quartic.detect;

import dev.quartic.graph.Graph;
import dev.quartic.matrix.Table;
import dev.quartic.run.Run;
import dev.quartic.submatrix.Score;
import dev.quartic.witness.Family;
import dev.quartic.witness.Rigour;
import dev.quartic.witness.Witness;
import dev.quartic.witness.WitnessMatrix;
import dev.quartic.witness.WitnessResult;

/**
 * The feasible point of relaxation (14) in Corollary 2.2 of Deshpande and Montanari (2015): the
 * clique witness X of the graph of cells at or above a level λ. The paper scales all of X, which
 * breaks X[∅,∅] = 1; here it is mixed with the empty set, as sX + (1 − s)e∅e∅ᵀ.
 *
 * @param p Φ(−λ), the graph's edge probability in N(0,1) noise
 * @param witness the plain family's largest member on that graph; its value is k₀ = nκ
 * @param scale s = min(1, k/k₀), which brings the expected size down to k
 * @param objective s·α₂ times the sum of the cells at or above the level, rounded down
 */
public record ThresholdedWitness(
    double level, double p, WitnessResult witness, double scale, double objective) {
  /** Far more than the rounding of a sum of n² terms of one sign, and of two products. */
  private static final double ROUNDING = 1e-7;

  /** For a symmetric table, and a level that is not negative. Internal. */
  public static ThresholdedWitness of(Table table, int k, double level, Run run) {
    int n = table.rowCount();
    Graph graph = Graph.of(n, (u, v) -> table.get(Math.min(u, v), Math.max(u, v)) >= level);
    double p = Math.exp(Score.logNormalTail(level));
    WitnessResult witness =
        new Witness(graph, WitnessMatrix.M, Rigour.AUTO, run).largestKappa(Family.PLAIN, p);
    double sum = 0;
    for (int u = 0; u < n; u++) {
      for (int v = u + 1; v < n; v++) {
        sum += table.get(u, v) >= level ? table.get(u, v) : 0;
      }
    }
    double scale = Math.min(1, k / witness.value());
    return new ThresholdedWitness(
        level, p, witness, scale, (1 - ROUNDING) * scale * witness.alpha().a2() * sum);
  }

  /** Whether the objective is a proved lower bound on (14), and not an estimate. */
  public boolean isProved() {
    return witness.verdict() == WitnessResult.Verdict.PSD;
  }
}
