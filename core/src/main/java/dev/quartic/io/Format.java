package dev.quartic.io;

import dev.quartic.run.Names;

/** The file formats that Quartic reads. Each is recognised by its content unless it is named. */
public enum Format {
  /** A line "p edge N M", then lines "e U V". */
  DIMACS,
  /** A DIMACS preamble, then the lower triangle of the adjacency matrix as bits. */
  DIMACS_BINARY,
  /** One edge to a line, as in SNAP, KONECT and Network Repository files, CSV and TSV. */
  EDGE_LIST,
  /** A vertex and then its neighbours on each line. Recognised only by a colon between them. */
  ADJACENCY_LIST,
  /** A square table whose cells other than zero are edges. */
  ADJACENCY_MATRIX,
  /** Matrix Market's coordinate and array forms, as a graph or a table. */
  MATRIX_MARKET,
  /** A line "N M", then the neighbours of each vertex in turn. */
  METIS,
  /** The Graph Modelling Language. */
  GML,
  /** GraphML. */
  GRAPHML,
  /** Pajek networks. */
  PAJEK,
  /** One graph to a line, in nauty's graph6, sparse6 or digraph6. */
  GRAPH6,
  /** The same as {@link #GRAPH6}, for a file that starts with a sparse6 line. */
  SPARSE6,
  /** Numbers separated by commas, tabs, semicolons, bars or spaces, with or without labels. */
  TABLE,
  /** Gene Cluster Text, versions 1.2 and 1.3. */
  GCT,
  /** A two-dimensional NumPy array. */
  NPY;

  /** The name that options and results use, such as "edge-list". */
  @Override
  public String toString() {
    return Names.of(this);
  }
}
