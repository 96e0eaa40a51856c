package dev.quartic.proof;

/**
 * A square that is spread over a group H: the row h·A_a has the vector u(h)·L[a], for a complex
 * signal u and a complex factor L. It is positive semidefinite whatever they are.
 *
 * @param signalReal the real part of u at each element of H, in units of 2^−{@link #BITS}
 * @param factorReal the real part of each row of L, with trailing zeros left out
 */
@SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
public record Wave(
    long[] signalReal, long[] signalImaginary, long[][] factorReal, long[][] factorImaginary) {
  /** No part of a signal is larger than 2 to this power. */
  public static final int BITS = 24;
}
