package dev.quartic.proof;

import java.util.List;

/**
 * The symmetric part of a proof. Permutations list each vertex's image. docs/symmetry.md gives the
 * argument.
 *
 * @param generators automorphisms, under which sums are merged
 * @param shifts automorphisms that commute, and so generate an abelian group H
 * @param orders for each shift, a power of it that is the identity
 * @param rows the sets of at most two vertices that the waves' factors have rows for
 */
@SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
public record Orbits(
    int[][] generators, int[][] shifts, int[] orders, int[][] rows, List<Wave> waves) {}
