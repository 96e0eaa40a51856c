package dev.quartic.io;

import java.util.Locale;

/** The file formats that Quartic reads. Each is recognised by its content unless it is named. */
public enum Format {
  /** A line "p edge N M", then lines "e U V". */
  DIMACS,
  /** A DIMACS preamble, then the lower triangle of the adjacency matrix as bits. */
  DIMACS_BINARY,
  /** One edge to a line, as in SNAP, KONECT and Network Repository files, CSV and TSV. */
  EDGE_LIST;

  /** The name that options and results use, such as "edge-list". */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
