package dev.quartic.sweep;

import dev.quartic.FoundSubmatrices;
import dev.quartic.Submatrix;
import dev.quartic.SubmatrixBound;
import dev.quartic.SubmatrixFind;
import dev.quartic.SubmatrixTest;
import dev.quartic.matrix.Table;
import dev.quartic.model.HiddenSubmatrix;
import dev.quartic.model.RandomTables;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.Status;
import dev.quartic.submatrix.Method;
import dev.quartic.submatrix.Standardisation;

/** A trial's table. */
record TableSubject(Point point, HiddenSubmatrix hidden) implements Subject {
  static TableSubject draw(Point point, long seed) {
    int columns = point.whole(Parameter.COLUMNS);
    int k = point.model().plants() ? point.k() : 0;
    int l = k > 0 ? point.whole(Parameter.L) : 0;
    double mu = point.get(Parameter.MU);
    return new TableSubject(
        point,
        columns == 0
            ? RandomTables.symmetric(point.n(), k, mu, seed)
            : RandomTables.rectangular(point.n(), columns, k, l, mu, seed));
  }

  @Override
  public Outcome undergo(Procedure procedure, Allowance allowance) {
    return switch (procedure.kind()) {
      case FINDER -> recover(procedure.among(Method.values()), allowance);
      case TEST -> test(procedure.among(SubmatrixTest.Kind.values()), allowance);
      case BOUND -> bound(procedure.relaxation(), allowance);
      case WITNESS, SHAPE -> throw new IllegalArgumentException(procedure + " needs a graph");
    };
  }

  /** The noise is standard already, and standardising each column would shrink the block. */
  private Outcome recover(Method method, Allowance allowance) {
    SubmatrixFind search =
        allowance
            .applyTo(SubmatrixFind.of(table()))
            .method(method)
            .standardise(Standardisation.NONE);
    FoundSubmatrices found =
        (l() == 0 ? search.size(point.k()) : search.size(point.k(), l())).solve();
    boolean cutOff = found.status() != FoundSubmatrices.Status.FINISHED;
    if (found.blocks().isEmpty()) {
      return Outcome.of(cutOff, false, Double.NaN);
    }
    Submatrix block = found.blocks().getFirst().submatrix();
    if (!point.model().plants()) {
      return Outcome.of(cutOff, found.blocks().getFirst().optimal(), block.sum());
    }
    long shared =
        Subject.shared(block.rows(), hidden.rows())
            + Subject.shared(block.columns(), hidden.columns());
    int lines = hidden.rows().length + hidden.columns().length;
    return Outcome.of(cutOff, shared == lines, block.sum()).withOverlap((double) shared / lines);
  }

  private Outcome test(SubmatrixTest.Kind kind, Allowance allowance) {
    double mu = point.get(Parameter.MU);
    SubmatrixTest test =
        l() == 0
            ? SubmatrixTest.of(table(), point.k(), mu)
            : SubmatrixTest.of(table(), point.k(), l(), mu);
    SubmatrixTest.Result result =
        allowance.applyTo(test).kind(kind).tolerance(allowance.settings().tolerance()).decide();
    // A witness that is proved but falls short has finished, and does not accept.
    boolean fellShort = result.witness().filter(witness -> witness.isProved()).isPresent();
    return Outcome.ofTest(
        result.decision() == SubmatrixTest.Decision.UNDECIDED && !fellShort,
        result.decision() == SubmatrixTest.Decision.ACCEPTED,
        point.model().plants());
  }

  private Outcome bound(Relaxation relaxation, Allowance allowance) {
    double tolerance = allowance.settings().tolerance();
    SubmatrixBound bound =
        l() == 0
            ? SubmatrixBound.of(table(), point.k())
            : SubmatrixBound.of(table(), point.k(), l());
    SubmatrixBound.Result result =
        allowance.applyTo(bound).relaxation(relaxation).tolerance(tolerance).solve();
    boolean closed = result.status() == Status.CONVERGED;
    boolean cutOff = !closed && result.status() != Status.EXHAUSTED;
    return Outcome.ofInterval(cutOff, closed, result.lower(), result.upper(), tolerance);
  }

  private Table table() {
    return hidden.table();
  }

  /** The block's columns, or 0 if it is principal. */
  private int l() {
    return point.whole(Parameter.L);
  }
}
