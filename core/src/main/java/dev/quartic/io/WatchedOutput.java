package dev.quartic.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A stream that remembers a failed write, which the libraries above it may wrap or swallow. It
 * neither flushes nor closes the unbuffered stream below it. Internal.
 */
public final class WatchedOutput extends OutputStream {
  private final OutputStream out;
  private volatile @Nullable IOException failure;

  public WatchedOutput(OutputStream out) {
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
      failure = e;
      throw e;
    }
  }

  /** Writes the content through a buffer. A failed write is thrown as the device reported it. */
  public void writeAll(AtomicFile.Content content) throws IOException {
    try (OutputStream buffered = new BufferedOutputStream(this, 1 << 16)) {
      content.writeTo(buffered);
    } catch (IOException | RuntimeException e) {
      rethrowFailure();
      throw e;
    }
    rethrowFailure();
  }

  /** The last failed write, if any. */
  public @Nullable IOException failure() {
    return failure;
  }

  private void rethrowFailure() throws IOException {
    IOException failed = failure;
    if (failed != null) {
      throw failed;
    }
  }
}
