package dev.quartic.proof;

import java.util.List;

/**
 * The evidence in a certificate: a sum of squares, in units of 4^−scale.
 *
 * @param strength the relaxation whose value it bounds
 */
public record Proof(Strength strength, int scale, List<Square> squares) {}
