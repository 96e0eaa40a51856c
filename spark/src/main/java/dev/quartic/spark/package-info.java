/** Runs the trials of {@code quartic sweep} on a Spark cluster. */
package dev.quartic.spark;
