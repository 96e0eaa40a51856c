package dev.quartic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.CliqueBound.Result;
import dev.quartic.graph.Graph;
import dev.quartic.model.NamedGraphs;
import dev.quartic.proof.RejectedException;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.Status;
import dev.quartic.symmetry.SymmetricGraphs;
import java.util.concurrent.atomic.AtomicBoolean;
import net.jqwik.api.Example;

class SymmetricBoundTest {
  /** The values come from CSDP, on a program that was reduced by hand. */
  @Example
  void relabelledPaleyGraphsMatchCsdp() throws RejectedException {
    assertPaley(29, 4.0038173);
    assertPaley(61, 5.09985);
    assertPaley(109, 6.4596596);
    assertPaley(149, 7.3083704);
  }

  @Example
  void thetaOfAPaleyGraphIsTheRootOfItsOrder() {
    Result result = bound(NamedGraphs.paley(125)).relaxation(Relaxation.THETA).solve();
    assertThat(result.status()).isEqualTo(Status.CONVERGED);
    assertThat(Math.sqrt(125))
        .isBetween(result.lower().doubleValue(), result.upper().doubleValue());
  }

  @Example
  void cancellingKeepsAValidInterval() throws RejectedException {
    Graph graph = NamedGraphs.paley(149);
    AtomicBoolean cancelled = new AtomicBoolean();
    Result result =
        bound(graph)
            .cancelWhen(cancelled::get)
            .onProgress(progress ->
                cancelled.set(progress.rung().equals("full") && progress.iteration() == 4))
            .solve();
    assertThat(result.status()).isEqualTo(Status.CANCELLED);
    assertThat(7.3083704).isBetween(result.lower().doubleValue(), result.upper().doubleValue());
    Verification.of(result.certificate()).check(graph);
  }

  private static void assertPaley(int order, double value) throws RejectedException {
    Graph graph = SymmetricGraphs.shuffled(NamedGraphs.paley(order), order);
    Result result = bound(graph).solve();
    assertThat(result.status()).isEqualTo(Status.CONVERGED);
    assertThat(result.lower().doubleValue()).isBetween(value - 1e-6, value + 1e-7);
    assertThat(result.upper().doubleValue()).isBetween(value - 1e-7, value + 1e-6);
    Verification.of(result.certificate()).check(graph);
  }

  private static CliqueBound bound(Graph graph) {
    return CliqueBound.of(graph).threads(1).tolerance(5e-8);
  }
}
