/** Reads and writes graphs and tables. Start at {@link dev.quartic.io.GraphReader}. */
package dev.quartic.io;
