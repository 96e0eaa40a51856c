package dev.quartic.run;

/** A file, an option or a request that Quartic refuses. The message is fit to show to a user. */
public class InvalidInputException extends IllegalArgumentException {
  /** The message names the cause and, where there is one, the fix. */
  public InvalidInputException(String message) {
    super(message);
  }

  /** As {@link #InvalidInputException(String)}, keeping the underlying failure. */
  public InvalidInputException(String message, Throwable cause) {
    super(message, cause);
  }
}
