package dev.quartic.proof;

/** The relaxation that a certificate bounds. A bound on one also bounds every later one. */
public enum Strength {
  /** Lovász's theta of the complement: rows of at most one vertex, and no sign constraints. */
  THETA,
  /** Schrijver's variant: the same rows, with non-negative moments. */
  SCHRIJVER,
  /** Also blocks whose rows all share a vertex. */
  STAR,
  /** Val(G;4): any rows of at most two vertices. */
  FULL
}
