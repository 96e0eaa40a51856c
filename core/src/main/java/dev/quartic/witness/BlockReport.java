package dev.quartic.witness;

/**
 * H on one graph, split by the {@link Projectors}. The norms are estimates from below, so that a
 * proposition's success here is numerical evidence and not a proof.
 *
 * @param d D_ab = ‖P_a(H₂₂ − E H₂₂)P_b‖
 * @param u u_a = ‖Q⊥·H₁₂·P_a‖
 * @param q q_a = ‖Q·H₁₂·P_a‖
 * @param z z_a = ‖H₁₁^(−1/2)·H₁₂·P_a‖; empty unless H₁₁ is positive definite
 * @param converged false if the run stopped first; then only a failure of the proposition counts
 */
@SuppressWarnings("ArrayRecordComponent")
public record BlockReport(
    ExpectedSpectrum expected,
    double[][] d,
    double[] u,
    double[] q,
    double[] z,
    Proposition paperForm,
    Proposition directForm,
    boolean converged) {}
