package dev.quartic.linalg;

import dev.quartic.run.InvalidInputException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bytedeco.javacpp.Loader;
import org.jspecify.annotations.Nullable;

/**
 * Finds the OpenBLAS binary. The command line has it unpacked, in the folder that the property
 * {@code quartic.native} names; any other program has it in a jar, which JavaCPP unpacks.
 */
final class OpenBlasFiles {
  /** Every platform's files: the library's dependencies first, and then the library. */
  private static final List<String> FILES =
      List.of(
          "libgcc_s.so.1",
          "libquadmath.so.0",
          "libgfortran.so.5",
          "libopenblas.so.0",
          "libgcc_s.1.1.dylib",
          "libquadmath.0.dylib",
          "libgfortran.5.dylib",
          "libgfortran.dylib",
          "libopenblas.0.dylib",
          "libopenblas.dll");

  private OpenBlasFiles() {}

  /** The library, with its dependencies beside it. */
  static Path library() {
    String platform = Loader.Detector.getPlatform();
    Path library = null;
    for (String name : FILES) {
      Path file = find("org/bytedeco/openblas/" + platform + "/" + name);
      library = file == null ? library : file;
    }
    if (library == null) {
      throw new InvalidInputException(
          "this build has no OpenBLAS for "
              + platform
              + "; build with -Dnative.platform="
              + platform);
    }
    return library;
  }

  private static @Nullable Path find(String resource) {
    String unpacked = System.getProperty("quartic.native");
    if (unpacked != null) {
      Path file = Path.of(unpacked, resource);
      return Files.exists(file) ? file : null;
    }
    try {
      File file = Loader.cacheResource(OpenBlasFiles.class, "/" + resource);
      return file == null ? null : file.toPath();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot unpack OpenBLAS: " + e.getMessage(), e);
    }
  }
}
