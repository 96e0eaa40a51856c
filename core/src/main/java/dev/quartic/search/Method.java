package dev.quartic.search;

import dev.quartic.run.Names;

/** The ways to look for a clique. Those from the literature end with the same clean-up step. */
public enum Method {
  /** Exact search, local search, message passing with guesses, and the sum-of-squares bound. */
  AUTO,
  /** Branch and bound, with local search for its lower bound. */
  EXACT,
  /** The highest degrees (Kučera 1995). */
  DEGREE,
  /** The second eigenvector (Alon, Krivelevich and Sudakov 1998). */
  SPECTRAL,
  /** Filtering by random samples (Dekel, Gurel-Gurevich and Peres 2014). */
  DGP,
  /** Removing the lowest degree again and again (Feige and Ron 2010). */
  FEIGE_RON,
  /** Approximate message passing (Deshpande and Montanari 2015). */
  AMP,
  /** A random walk on cliques (Jerrum 1992). */
  METROPOLIS,
  /** Nuclear-norm minimisation (Ames and Vavasis 2011). */
  NUCLEAR,
  /** Rounding the solution of Lovász's theta program (Feige and Krauthgamer 2000). */
  THETA,
  /** Rounding the solution of the degree-4 sum-of-squares program. */
  SOS;

  /** The name that the command line uses, such as "feige-ron". */
  @Override
  public String toString() {
    return Names.of(this);
  }
}
