package dev.quartic.witness;

/**
 * The norm of one fluctuation matrix on one graph.
 *
 * @param norm without the matrix's prefactor
 * @param scale n to the predicted exponent
 */
public record ShapeNorm(Fluctuation shape, Norm norm, double scale) {}
