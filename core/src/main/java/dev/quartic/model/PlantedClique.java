package dev.quartic.model;

import dev.quartic.graph.Graph;

/**
 * A random graph, and the clique that was planted in it.
 *
 * @param planted the clique's vertices in increasing order, numbered from 0
 */
@SuppressWarnings("ArrayRecordComponent") // Vertex sets are int arrays throughout the library.
public record PlantedClique(Graph graph, int[] planted) {}
