package dev.quartic.submatrix;

import dev.quartic.run.Names;

/** The ways to look for a block. Each ends by climbing to a local maximum of the score. */
public enum Method {
  /** {@link #AMP} and {@link #LAS} together. */
  AUTO,
  /** Local search from many starts (Shabalin, Weigman, Perou and Nobel 2009). */
  LAS,
  /** The leading eigenvector or singular vector. */
  SPECTRAL,
  /** Approximate message passing (Deshpande and Montanari 2015; Hajek, Wu and Xu 2018). */
  AMP,
  /** The weights that the sum-of-squares relaxation gives the rows and columns. */
  SOS,
  /** Branch and bound, for small tables. */
  EXACT;

  /** The name that the command line uses. */
  @Override
  public String toString() {
    return Names.of(this);
  }
}
