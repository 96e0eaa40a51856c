package dev.quartic.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;

  @Test
  void failureHalfWayKeepsTheOldFileAndLeavesNoOther() throws IOException {
    Path file = Files.writeString(folder.resolve("result"), "old");
    AtomicFile.Content tooLarge =
        out -> {
          out.write(new byte[1 << 20]);
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> AtomicFile.write(file, tooLarge))
        .hasMessage("cannot write " + file + ": No space left on device");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("result");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void fullDeviceIsReportedEvenIfALibraryWrapsOrSwallowsIt() {
    Path full = Path.of("/dev/full");
    AtomicFile.Content swallowing =
        out -> new PrintStream(out).write(new byte[1 << 20], 0, 1 << 20);
    AtomicFile.Content wrapping =
        out -> {
          try {
            out.write(new byte[1 << 20]);
          } catch (IOException e) {
            throw new IllegalStateException(e);
          }
        };
    for (AtomicFile.Content content : List.of(swallowing, wrapping)) {
      assertThatThrownBy(() -> AtomicFile.write(full, content))
          .isInstanceOf(IOException.class)
          .hasMessageStartingWith("cannot write /dev/full: ");
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void replacingKeepsTheLinkAndThePermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("result"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    AtomicFile.write(link, out -> out.write('x'));
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("x");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void readOnlyFileIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("result"), "old");
    assertThat(file.toFile().setReadOnly()).isTrue();
    assumeFalse(Files.isWritable(file), "root may write anything");
    assertThatThrownBy(() -> AtomicFile.requireWritable(file))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("read-only");
  }
}
