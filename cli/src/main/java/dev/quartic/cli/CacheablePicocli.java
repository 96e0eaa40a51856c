package dev.quartic.cli;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import picocli.CommandLine;

/**
 * Writes a copy of picocli that the ahead-of-time cache accepts. Picocli is compiled for Java 5,
 * and JDK 25 leaves such classes out of the cache, to load and verify them at every start.
 */
public final class CacheablePicocli {
  private CacheablePicocli() {}

  /** The one argument is the jar to write. */
  public static void main(String[] arguments) throws IOException, URISyntaxException {
    Path jar =
        Path.of(CommandLine.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (ZipInputStream in = new ZipInputStream(Files.newInputStream(jar));
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(Path.of(arguments[0])))) {
      for (ZipEntry entry; (entry = in.getNextEntry()) != null; ) {
        if (entry.getName().startsWith("picocli/") && entry.getName().endsWith(".class")) {
          out.putNextEntry(new ZipEntry(entry.getName()));
          out.write(upgrade(in.readAllBytes()));
        }
      }
    }
  }

  /** Rebuilding each method body adds the stack maps that the newer version requires. */
  private static byte[] upgrade(byte[] original) {
    ClassFile format = ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS);
    return format.transformClass(
        format.parse(original),
        ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
            .andThen(
                ClassTransform.endHandler(
                    builder -> builder.withVersion(ClassFile.JAVA_8_VERSION, 0))));
  }
}
