package dev.quartic.cli;

import dev.quartic.witness.Alpha;
import tools.jackson.core.JsonGenerator;

/** What the witness commands print alike. */
final class WitnessOutput {
  static final String STOPPED = "stopped early; raise --time-limit, or set it to 0";

  private WitnessOutput() {}

  /** In full and as --alpha takes it, because rounding could cross the boundary of the PSD cone. */
  static String alpha(Alpha alpha) {
    return alpha.a1() + "," + alpha.a2() + "," + alpha.a3() + "," + alpha.a4();
  }

  static void alpha(JsonGenerator json, Alpha alpha) {
    Json.numbers(json, "alpha", alpha.a1(), alpha.a2(), alpha.a3(), alpha.a4());
    json.writeNumberProperty("kappa", alpha.a1());
  }
}
