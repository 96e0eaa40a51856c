package dev.quartic.sdp;

/**
 * A primal and a dual point of a program, to start from or as the solver reached them.
 *
 * @param moments a value for each variable
 * @param duals a packed matrix for each block, or no matrices at all for zero
 */
@SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
public record Iterate(double[] moments, double[][] duals) {}
