package dev.quartic.cli;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Standard output, which keeps the cause of a failure that a {@code PrintWriter} would hide. */
final class StandardOutput extends OutputStream {
  private final OutputStream out;
  private volatile @Nullable IOException failure;

  /** The stream must be unbuffered. */
  StandardOutput(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int count) throws IOException {
    try {
      out.write(bytes, from, count);
    } catch (IOException e) {
      IOException explained =
          new IOException("cannot write to standard output: " + e.getMessage(), e);
      failure = explained;
      throw explained;
    }
  }

  boolean hasFailed() {
    return failure != null;
  }

  void rethrowFailure() throws IOException {
    if (failure != null) {
      throw failure;
    }
  }
}
