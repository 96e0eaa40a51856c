package dev.quartic.witness;

/** Whether a PSD verdict is proved. A verdict against always is, by its violating vector. */
public enum Rigour {
  /** Proves it if the dense matrix fits the memory and the time limit. */
  AUTO,
  /** Attempts the proof until the time limit, and refuses at once if it does not fit memory. */
  DENSE,
  /** Never forms the matrix, so the verdict is an estimate. */
  ESTIMATE
}
