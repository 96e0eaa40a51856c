package dev.quartic.proof;

/** What a certificate bounds the size of. */
public enum Problem {
  /** Every clique of the graph. */
  CLIQUE,
  /** Every stable set of the graph: the cliques of its complement. */
  STABLE_SET
}
