package dev.quartic;

import dev.quartic.graph.Graph;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.SdpaWriter;
import java.io.IOException;
import java.io.OutputStream;

/** Writes a clique relaxation for a general solver, such as CSDP or SDPA. */
public final class SdpaExport {
  private SdpaExport() {}

  /**
   * Writes the relaxation in sparse SDPA format, and leaves the stream open. The format minimises,
   * so a solver reports minus the relaxation's value. For stable sets, pass the complement.
   *
   * @throws dev.quartic.run.InvalidInputException if it is empty or does not fit in memory
   */
  public static void write(Graph graph, Relaxation relaxation, OutputStream out)
      throws IOException {
    SdpaWriter.write(graph, relaxation, out);
  }
}
