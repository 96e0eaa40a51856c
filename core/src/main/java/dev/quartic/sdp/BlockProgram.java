package dev.quartic.sdp;

import java.util.List;

/**
 * Maximise objective·y such that every block is positive semidefinite and y[0] = 1.
 *
 * @param nonNegative whether y ≥ 0 is required too
 */
@SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
public record BlockProgram(double[] objective, boolean nonNegative, List<LinearBlock> blocks) {}
