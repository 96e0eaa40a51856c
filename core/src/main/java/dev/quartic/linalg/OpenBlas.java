package dev.quartic.linalg;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bytedeco.javacpp.Loader;

/**
 * Calls OpenBLAS's Fortran entry points. They take nothing but addresses, and ignore surplus ones,
 * so one foreign-function handle serves them all. Binding that handle takes a fraction of the time
 * that loading the generated JNI classes would.
 */
final class OpenBlas {
  private static final int SLOTS = 24;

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

  private static final SymbolLookup LIBRARY = load();
  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.ofVoid(
                  Collections.nCopies(SLOTS, JAVA_LONG).toArray(new MemoryLayout[0])));
  private static final Map<String, MemorySegment> SINGLE_ROUTINES = new ConcurrentHashMap<>();
  private static final Map<String, MemorySegment> DOUBLE_ROUTINES = new ConcurrentHashMap<>();
  private static final ThreadLocal<MemorySegment> SCALARS =
      ThreadLocal.withInitial(() -> Arena.ofAuto().allocate(JAVA_LONG, SLOTS));

  private OpenBlas() {}

  /**
   * Calls a routine, named without its precision's letter. A {@code Double} is passed in that
   * precision. The address of an {@code info} result follows the arguments, and is returned.
   */
  static int lapack(Precision precision, String routine, Object... arguments) {
    Object[] withInfo = Arrays.copyOf(arguments, arguments.length + 1);
    withInfo[arguments.length] = 0;
    blas(precision, routine, withInfo);
    int info = SCALARS.get().get(JAVA_INT, (long) arguments.length * Long.BYTES);
    if (info < 0) {
      throw new IllegalArgumentException("argument " + -info + " of " + routine + " is illegal");
    }
    return info;
  }

  /** As {@link #lapack}, for a routine without an {@code info} result. */
  static void blas(Precision precision, String routine, Object... arguments) {
    MemorySegment scalars = SCALARS.get();
    long[] slots = new long[SLOTS];
    // Fortran expects the length of each character argument after the last address.
    Arrays.fill(slots, 1);
    for (int i = 0; i < arguments.length; i++) {
      long offset = (long) i * Long.BYTES;
      slots[i] = scalars.address() + offset;
      switch (arguments[i]) {
        case Integer value -> scalars.set(JAVA_INT, offset, value);
        case Character value -> scalars.set(JAVA_BYTE, offset, (byte) value.charValue());
        case Double value when precision == Precision.SINGLE ->
            scalars.set(JAVA_FLOAT, offset, value.floatValue());
        case Double value -> scalars.set(JAVA_DOUBLE, offset, value);
        case NativeMatrix matrix -> slots[i] = matrix.address(precision);
        default -> slots[i] = ((MemorySegment) arguments[i]).address();
      }
    }
    invoke(find(precision, routine), slots);
  }

  static void setThreads(int count) {
    long[] slots = new long[SLOTS];
    slots[0] = count;
    invoke(LIBRARY.findOrThrow("openblas_set_num_threads"), slots);
  }

  private static MemorySegment find(Precision precision, String routine) {
    return precision == Precision.SINGLE
        ? SINGLE_ROUTINES.computeIfAbsent(routine, name -> LIBRARY.findOrThrow("s" + name + "_"))
        : DOUBLE_ROUTINES.computeIfAbsent(routine, name -> LIBRARY.findOrThrow("d" + name + "_"));
  }

  private static void invoke(MemorySegment routine, long[] s) {
    try {
      CALL.invokeExact(
          routine, s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8], s[9], s[10], s[11], s[12],
          s[13], s[14], s[15], s[16], s[17], s[18], s[19], s[20], s[21], s[22], s[23]);
    } catch (Throwable thrown) {
      throw new IllegalStateException("a call to OpenBLAS failed", thrown);
    }
  }

  private static SymbolLookup load() {
    String platform = Loader.Detector.getPlatform();
    File library = null;
    try {
      for (String name : FILES) {
        File file =
            Loader.cacheResource(OpenBlas.class, "/org/bytedeco/openblas/" + platform + "/" + name);
        library = file == null ? library : file;
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot unpack OpenBLAS: " + e.getMessage(), e);
    }
    if (library == null) {
      throw new IllegalStateException("OpenBLAS for " + platform + " is not on the class path");
    }
    return SymbolLookup.libraryLookup(library.toPath(), Arena.global());
  }
}
