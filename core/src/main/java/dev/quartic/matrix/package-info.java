/** Immutable tables of numbers with labelled rows and columns. */
package dev.quartic.matrix;
