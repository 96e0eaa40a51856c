/** Finds automorphisms of a graph, and an abelian subgroup to split matrices by. Internal. */
package dev.quartic.symmetry;
