package dev.quartic.proof;

import java.util.List;
import java.util.Optional;

/**
 * The evidence in a certificate: a sum of squares, in units of 4^−scale.
 *
 * @param strength the relaxation whose value it bounds
 * @param symmetry what the proof draws from automorphisms, if anything
 */
public record Proof(Strength strength, int scale, List<Square> squares, Optional<Orbits> symmetry) {
  /** A proof without symmetry. */
  public Proof(Strength strength, int scale, List<Square> squares) {
    this(strength, scale, squares, Optional.empty());
  }
}
