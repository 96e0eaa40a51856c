package dev.quartic;

import dev.quartic.graph.Graph;
import dev.quartic.matrix.Table;
import dev.quartic.proof.Certificate;
import dev.quartic.proof.CliqueCertificate;
import dev.quartic.proof.RejectedException;
import dev.quartic.proof.SubmatrixCertificate;
import dev.quartic.run.Computation;
import dev.quartic.run.Run;
import java.time.Duration;

/** Checks a certificate in exact arithmetic, with no help from the solver. */
public final class Verification extends Computation<Verification> {
  private final Certificate certificate;

  private Verification(Certificate certificate) {
    super(Duration.ZERO);
    this.certificate = certificate;
  }

  /** Checks this certificate, by default without a time limit. */
  public static Verification of(Certificate certificate) {
    return new Verification(certificate);
  }

  /**
   * Returns only if the certificate's bound and solution hold for this graph.
   *
   * @throws RejectedException with the reason, if they do not follow
   * @throws java.util.concurrent.CancellationException at the time limit, or if cancelled
   */
  public void check(Graph graph) throws RejectedException {
    if (!(certificate instanceof CliqueCertificate aboutGraph)) {
      throw new RejectedException("it is about a table, not a graph");
    }
    try (Run run = start()) {
      aboutGraph.verify(graph, run);
    }
  }

  /** As {@link #check(Graph)}, for a bound on a table's submatrices. */
  public void check(Table table) throws RejectedException {
    if (!(certificate instanceof SubmatrixCertificate aboutTable)) {
      throw new RejectedException("it is about a graph, not a table");
    }
    try (Run run = start()) {
      aboutTable.verify(table, run);
    }
  }
}
