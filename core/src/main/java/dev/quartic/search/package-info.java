/** Finds cliques: exactly, by local search, and by the planted-clique algorithms. Internal. */
package dev.quartic.search;
