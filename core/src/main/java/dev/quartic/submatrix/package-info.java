/**
 * Finds blocks of large average in a table. The enums are part of the public API; the rest is
 * internal. Nothing is shared between searches, so any number may run at once.
 */
package dev.quartic.submatrix;
