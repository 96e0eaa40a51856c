/** Immutable simple graphs with labelled vertices. */
package dev.quartic.graph;
