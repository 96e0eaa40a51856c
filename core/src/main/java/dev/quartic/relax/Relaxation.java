package dev.quartic.relax;

import dev.quartic.proof.Strength;

/** The program whose value is to be enclosed. */
public enum Relaxation {
  /** Val(G;4), from the cheapest blocks that settle it. */
  AUTO(Strength.FULL),
  /** Lovász's theta of the complement. */
  THETA(Strength.THETA),
  /** Theta with non-negative moments. */
  SCHRIJVER(Strength.SCHRIJVER),
  /** Schrijver's block, and for each vertex a block of it and its edges. */
  STAR(Strength.STAR),
  /** Val(G;4), from the whole moment matrix. */
  FULL(Strength.FULL);

  private final Strength strength;

  Relaxation(Strength strength) {
    this.strength = strength;
  }

  Strength strength() {
    return strength;
  }
}
