package dev.quartic.linalg;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Calls OpenBLAS's Fortran entry points. They take nothing but addresses, and ignore surplus ones,
 * so one foreign-function handle serves them all. Binding that handle takes a fraction of the time
 * that loading the generated JNI classes would. The first call loads the library.
 */
final class OpenBlas {
  private static final int SLOTS = 24;

  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.ofVoid(
                  Collections.nCopies(SLOTS, JAVA_LONG).toArray(new MemoryLayout[0])));
  private static final Map<String, MemorySegment> SINGLE_ROUTINES = new ConcurrentHashMap<>();
  private static final Map<String, MemorySegment> DOUBLE_ROUTINES = new ConcurrentHashMap<>();
  private static final ThreadLocal<Caller> CALLERS = ThreadLocal.withInitial(Caller::new);

  /** The calls in progress on threads that asked for more than one core. */
  private static final AtomicInteger WIDE_CALLS = new AtomicInteger();

  private static @Nullable SymbolLookup library;

  /** OpenBLAS has one thread count for the whole process. */
  private static volatile int threadsInForce;

  /** What each Java thread keeps between its calls. */
  private static final class Caller {
    final MemorySegment scalars = Arena.ofAuto().allocate(JAVA_LONG, SLOTS);
    int threads = 1;
  }

  private OpenBlas() {}

  /**
   * Calls a routine, named without its precision's letter. A {@code Double} is passed in that
   * precision. The address of an {@code info} result follows the arguments, and is returned.
   */
  static int lapack(Precision precision, String routine, Object... arguments) {
    Object[] withInfo = Arrays.copyOf(arguments, arguments.length + 1);
    withInfo[arguments.length] = 0;
    blas(precision, routine, withInfo);
    int info = CALLERS.get().scalars.get(JAVA_INT, (long) arguments.length * Long.BYTES);
    if (info < 0) {
      throw new IllegalArgumentException("argument " + -info + " of " + routine + " is illegal");
    }
    return info;
  }

  /** As {@link #lapack}, for a routine without an {@code info} result. */
  static void blas(Precision precision, String routine, Object... arguments) {
    Caller caller = CALLERS.get();
    long[] slots = addresses(precision, arguments, caller.scalars);
    if (caller.threads == 1) {
      invoke(find(precision, routine), slots, 1);
      return;
    }
    // OpenBLAS runs wide calls one after another, so a second solve keeps to its own core.
    boolean alone = WIDE_CALLS.getAndIncrement() == 0;
    try {
      invoke(find(precision, routine), slots, alone ? caller.threads : 1);
    } finally {
      WIDE_CALLS.decrementAndGet();
    }
  }

  /** Sets the cores that this Java thread's calls may use. */
  static void setThreads(int count) {
    CALLERS.get().threads = count;
  }

  // A pattern switch would generate a class at every start.
  @SuppressWarnings("IfChainToSwitch")
  private static long[] addresses(Precision precision, Object[] arguments, MemorySegment scalars) {
    long[] slots = new long[SLOTS];
    // Fortran expects the length of each character argument after the last address.
    Arrays.fill(slots, 1);
    for (int i = 0; i < arguments.length; i++) {
      long offset = (long) i * Long.BYTES;
      slots[i] = scalars.address() + offset;
      Object argument = arguments[i];
      if (argument instanceof Integer value) {
        scalars.set(JAVA_INT, offset, value);
      } else if (argument instanceof NativeMatrix matrix) {
        slots[i] = matrix.address(precision);
      } else if (argument instanceof Character value) {
        scalars.set(JAVA_BYTE, offset, (byte) value.charValue());
      } else if (argument instanceof Double value && precision == Precision.SINGLE) {
        scalars.set(JAVA_FLOAT, offset, value.floatValue());
      } else if (argument instanceof Double value) {
        scalars.set(JAVA_DOUBLE, offset, value);
      } else {
        slots[i] = ((MemorySegment) argument).address();
      }
    }
    return slots;
  }

  private static MemorySegment find(Precision precision, String routine) {
    return precision == Precision.SINGLE
        ? SINGLE_ROUTINES.computeIfAbsent(routine, name -> symbol("s" + name + "_"))
        : DOUBLE_ROUTINES.computeIfAbsent(routine, name -> symbol("d" + name + "_"));
  }

  /** Loading here, and not as the class starts, lets a failure explain itself and be retried. */
  private static synchronized MemorySegment symbol(String name) {
    if (library == null) {
      library = SymbolLookup.libraryLookup(OpenBlasFiles.library(), Arena.global());
    }
    return library.findOrThrow(name);
  }

  /** Another thread may change the count before the routine reads it, which only affects speed. */
  private static void invoke(MemorySegment routine, long[] slots, int threads) {
    if (threads != threadsInForce) {
      enforce(threads);
    }
    invoke(routine, slots);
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

  private static synchronized void enforce(int threads) {
    long[] slots = new long[SLOTS];
    slots[0] = threads;
    invoke(symbol("openblas_set_num_threads"), slots);
    threadsInForce = threads;
  }
}
