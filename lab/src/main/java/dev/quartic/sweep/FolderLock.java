package dev.quartic.sweep;

import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps a second sweep out of a folder. The system lifts the lock when its process dies. */
final class FolderLock implements AutoCloseable {
  /** Closing any channel to a file drops the whole process's lock on it, so none may be opened. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private FolderLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  static FolderLock acquire(Path folder) throws IOException {
    Path file = folder.toRealPath().resolve(".lock");
    if (HELD.add(file)) {
      FileChannel channel = null;
      boolean locked = false;
      try {
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        locked = channel.tryLock() != null;
        if (locked) {
          return new FolderLock(file, channel);
        }
      } finally {
        if (!locked) {
          if (channel != null) {
            channel.close();
          }
          HELD.remove(file);
        }
      }
    }
    throw new InvalidInputException(
        "another sweep is running in " + folder + "; wait for it, or choose another folder");
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      HELD.remove(file);
    }
  }
}
