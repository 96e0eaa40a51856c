package dev.quartic.cli;

import dev.quartic.matrix.Table;
import dev.quartic.proof.Certificate;
import dev.quartic.relax.Progress;
import dev.quartic.relax.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options and the reporting that every certified bound shares. */
final class BoundOptions {
  @Option(
      names = "--tol",
      order = 20,
      paramLabel = "T",
      description = "The interval's relative width (default: 1e-4).")
  double tolerance = 1e-4;

  @Option(
      names = "--certificate",
      order = 21,
      paramLabel = "FILE",
      description = "Write the proof of the upper bound, for 'quartic verify'.")
  @Nullable Path certificate;

  /** Acts on every graph, or on the only one if a certificate is wanted. */
  void forEachGraph(GraphInput input, Terminal terminal, GraphInput.Action action)
      throws IOException {
    if (certificate == null) {
      input.forEach(terminal, action);
    } else {
      input.requireSafeOutput(certificate);
      action.accept(input.single(terminal));
    }
  }

  Table readTable(MatrixInput input, Terminal terminal) throws IOException {
    if (certificate != null) {
      input.requireSafeOutput(certificate);
    }
    return input.read(terminal);
  }

  /** Writes the certificate, if one is wanted. */
  void save(Certificate proof) throws IOException {
    if (certificate != null) {
      proof.write(certificate);
    }
  }

  static Consumer<Progress> liveDisplay(Terminal terminal) {
    return progress ->
        terminal.progress(() ->
            Text.format(
                "%s, iteration %d: at least %.5g, estimate %.7g",
                progress.rung(), progress.iteration(), progress.lower(), progress.estimate()));
  }

  /** Says how to get a better result, if the work stopped early. */
  static void advise(Status status, Terminal terminal) {
    switch (status) {
      case CONVERGED, PROVED -> {}
      case UNPROVABLE ->
          terminal.notice(
              "the relaxation's value is too high for a proof, or there is a larger solution");
      case EXHAUSTED -> terminal.notice("the bounds are valid; the gap is the relaxation's own");
      case TIME_LIMIT ->
          terminal.notice(
              "the bounds are valid; a longer --time-limit (0 for none) may narrow them");
      case MEMORY_LIMIT ->
          terminal.notice(
              "the bounds are valid; narrower ones need more memory (QUARTIC_OPTS=-Xmx...)");
      case CANCELLED ->
          terminal.notice("interrupted; the bounds are valid, and a longer run may narrow them");
    }
  }
}
