/**
 * The witness of Deshpande and Montanari (2015): its matrices M, N and H, their decomposition into
 * projected blocks and shapes, and the moment method that bounds those shapes.
 *
 * <p>Rows are vertex sets of size 0, 1 or 2. A pair i &lt; j has head i and tail j. G is the
 * adjacency matrix, and g is G − p off the diagonal. Nothing here is shared between computations,
 * so any number of them may run at once.
 */
package dev.quartic.witness;
