/**
 * Turns a problem into blocks, chooses the next blocks, and rounds solutions to certificates.
 * Internal, but for the enums and {@link dev.quartic.relax.Progress}, which results use.
 */
package dev.quartic.relax;
