package dev.quartic.io;

import dev.quartic.run.InvalidInputException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file whole or not at all. Internal. */
public final class AtomicFile {
  /** Produces a file's bytes. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /** Refuses a path that cannot be written, so that no long computation is lost to it. */
  public static void requireWritable(Path path) {
    Path folder = path.toAbsolutePath().getParent();
    if (folder == null || Files.isDirectory(path)) {
      throw new InvalidInputException("cannot write " + path + ": it is a folder");
    }
    if (!Files.isDirectory(folder)) {
      throw new InvalidInputException("cannot write " + path + ": there is no folder " + folder);
    }
    if (!Files.isWritable(isStream(path) ? path : folder)) {
      throw new InvalidInputException("cannot write " + path + ": permission denied");
    }
  }

  /** Replaces the file, or the one that it links to, once all of the content is written. */
  public static void write(Path path, Content content) throws IOException {
    requireWritable(path);
    if (isStream(path)) {
      stream(path, content, StandardOpenOption.WRITE);
      return;
    }
    Path target = Files.exists(path) ? path.toRealPath() : path;
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path partial = target.resolveSibling(".quartic-" + unique + ".part");
    partial.toFile().deleteOnExit();
    try {
      stream(partial, content, StandardOpenOption.CREATE_NEW);
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new IOException("cannot write " + path + ": " + e.getMessage(), e);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** A pipe or a device must be written to, never replaced. */
  private static boolean isStream(Path path) {
    return Files.exists(path) && !Files.isRegularFile(path);
  }

  private static void stream(Path path, Content content, StandardOpenOption option)
      throws IOException {
    try (OutputStream out =
        new BufferedOutputStream(Files.newOutputStream(path, option), 1 << 16)) {
      content.writeTo(out);
    }
  }
}
