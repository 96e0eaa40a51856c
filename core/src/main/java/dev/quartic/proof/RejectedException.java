package dev.quartic.proof;

/** A certificate is malformed, or does not prove its claim. The message says why. */
public final class RejectedException extends Exception {
  RejectedException(String reason) {
    super(reason);
  }
}
