package dev.quartic.proof;

/** A certificate is malformed, or does not prove its claim. The message says why. */
public final class RejectedException extends Exception {
  /** The reason completes the sentence "The certificate is rejected: ...". */
  public RejectedException(String reason) {
    super(reason);
  }
}
