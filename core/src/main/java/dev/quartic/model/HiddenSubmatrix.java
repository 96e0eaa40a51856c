package dev.quartic.model;

import dev.quartic.matrix.Table;

/**
 * A random table, and the block that was planted in it.
 *
 * @param rows the block's rows in increasing order, numbered from 0
 * @param columns likewise; equal to the rows for a symmetric table
 */
@SuppressWarnings("ArrayRecordComponent") // Index sets are int arrays throughout the library.
public record HiddenSubmatrix(Table table, int[] rows, int[] columns) {}
