package dev.quartic.proof;

import dev.quartic.matrix.Table;
import dev.quartic.run.Run;
import java.math.BigDecimal;

/** A claim that no block of a table has a sum above a bound, with its proof. */
public record SubmatrixCertificate(Selection selection, BigDecimal bound, SubmatrixProof proof)
    implements Certificate {
  /** Returns only if the bound holds for this table, whose rows and columns are taken in order. */
  public void verify(Table table, Run run) throws RejectedException {
    Checker.requireClaim(bound, SubmatrixChecker.bound(table, selection, proof, run), "table");
  }
}
