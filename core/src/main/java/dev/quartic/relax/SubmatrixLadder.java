package dev.quartic.relax;

import dev.quartic.matrix.Table;
import dev.quartic.proof.Selection;
import dev.quartic.proof.SubmatrixCertificate;
import dev.quartic.proof.SubmatrixProof;
import dev.quartic.run.Run;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Consumer;

/** Bounds the sum of every block of one size in a table. */
public final class SubmatrixLadder {
  /**
   * A rigorous interval around the largest sum, and around the degree-4 relaxation of it.
   *
   * @param vertices the given block or a better one, numbered as in {@link Selection}
   * @param rung what gave the upper bound: "sorting", or blocks from "schrijver" (degree 2) on
   * @param vertexWeights each vertex's moment in the last solution; empty if no rung ran
   */
  @SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
  public record Result(
      BigDecimal lower,
      BigDecimal upper,
      int[] vertices,
      Status status,
      String rung,
      SubmatrixCertificate certificate,
      double[] vertexWeights) {}

  private SubmatrixLadder() {}

  /**
   * Works until the goal is met or the run stops, starting from a known block. The tolerance is
   * relative to the larger of that block's sum and the spread of the cells.
   */
  public static Result enclose(
      Table table,
      Selection selection,
      int[] vertices,
      Relaxation relaxation,
      Goal goal,
      Run run,
      Consumer<Progress> listener) {
    SubmatrixInstance instance = new SubmatrixInstance(table, selection, vertices);
    double unit = Math.scalb(1.0, instance.unit());
    Goal scaled =
        new Goal(goal.tolerance(), best -> goal.threshold().applyAsDouble(best * unit) / unit);
    SubmatrixProof sorting = new SubmatrixRepair(instance, null, new double[0][]).round(run);
    Enclosure<SubmatrixProof> enclosure =
        new Enclosure<>(instance, scaled, sorting, "sorting", run);
    Status status = enclosure.verdict().orElse(Status.MEMORY_LIMIT);
    double[] weights = {};
    if (Cost.of(new double[] {1.0 + selection.vertexCount()}, run.threads()).memory().fits()) {
      Ladder<SubmatrixProof> ladder =
          new Ladder<>(
              instance,
              relaxation,
              enclosure,
              Budget.of(run),
              step ->
                  listener.accept(
                      new Progress(
                          step.rung(),
                          step.iteration(),
                          step.lower() * unit,
                          step.estimate() * unit,
                          step.seconds())));
      status = ladder.climb();
      weights = ladder.vertexMoments();
    }
    int digits = goal.decimals() + 3;
    BigDecimal lower =
        enclosure
            .lower()
            .multiply(instance.unitSize(), new MathContext(digits, RoundingMode.FLOOR));
    BigDecimal upper =
        enclosure
            .upper()
            .multiply(instance.unitSize(), new MathContext(digits, RoundingMode.CEILING));
    return new Result(
        lower,
        upper,
        instance.block(),
        status,
        enclosure.rung(),
        new SubmatrixCertificate(selection, upper, enclosure.proof()),
        weights);
  }
}
