package dev.quartic;

import dev.quartic.graph.Graph;
import dev.quartic.proof.Certificate;
import dev.quartic.proof.RejectedException;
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
    try (Run run = start()) {
      certificate.verify(graph, run);
    }
  }
}
