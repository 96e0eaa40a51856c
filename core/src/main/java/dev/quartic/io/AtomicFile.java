package dev.quartic.io;

import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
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
    if (Files.isDirectory(path)) {
      throw refusal(path, "it is a folder");
    }
    if (Files.exists(path) && !Files.isWritable(path)) {
      throw refusal(path, "it is read-only");
    }
    if (!isStream(path)) {
      Path folder = target(path).getParent();
      if (folder == null || !Files.isDirectory(folder)) {
        throw refusal(path, "there is no folder " + folder);
      }
      if (!Files.isWritable(folder)) {
        throw refusal(path, "the folder " + folder + " is read-only");
      }
    }
  }

  /** Replaces the file, or the one that it links to, once all of the content is written. */
  public static void write(Path path, Content content) throws IOException {
    requireWritable(path);
    try {
      if (isStream(path)) {
        fill(path, content);
      } else {
        replace(target(path), content);
      }
    } catch (IOException e) {
      // The message of a FileSystemException would name the partial file.
      String reason =
          e instanceof FileSystemException named && named.getReason() != null
              ? named.getReason()
              : e.getMessage();
      throw new IOException("cannot write " + path + ": " + reason, e);
    }
  }

  private static void replace(Path target, Content content) throws IOException {
    String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
    Path partial = target.resolveSibling(".quartic-" + unique + ".part");
    // Runs after the shutdown hooks, so one of them may wait for this file.
    partial.toFile().deleteOnExit();
    try {
      Files.createFile(partial);
      keepPermissions(target, partial);
      fill(partial, content);
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  /** A private file stays private. */
  private static void keepPermissions(Path target, Path partial) throws IOException {
    var view = Files.getFileAttributeView(partial, PosixFileAttributeView.class);
    if (view != null && Files.exists(target)) {
      var permissions = Files.getPosixFilePermissions(target);
      // Some file systems give every file the same permissions, and refuse to set any.
      if (!permissions.equals(view.readAttributes().permissions())) {
        view.setPermissions(permissions);
      }
    }
  }

  private static Path target(Path path) {
    try {
      return Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
    } catch (IOException e) {
      throw refusal(path, String.valueOf(e.getMessage()));
    }
  }

  /** A pipe or a device must be written to, never replaced. */
  private static boolean isStream(Path path) {
    return Files.exists(path) && !Files.isRegularFile(path);
  }

  private static void fill(Path path, Content content) throws IOException {
    try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.WRITE)) {
      new WatchedOutput(out).writeAll(content);
    }
  }

  private static InvalidInputException refusal(Path path, String reason) {
    return new InvalidInputException("cannot write " + path + ": " + reason);
  }
}
