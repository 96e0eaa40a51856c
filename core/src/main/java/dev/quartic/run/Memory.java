package dev.quartic.run;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.util.Locale;

/**
 * What a job will allocate, so that it can be refused before it starts. Internal.
 *
 * @param heap bytes of Java arrays
 * @param offHeap bytes of native matrices
 */
public record Memory(double heap, double offHeap) {
  private static final double USABLE_SHARE = 0.8;

  /** Below this the machine is not asked, which saves loading its management classes. */
  private static final double NEGLIGIBLE = 128 << 20;

  public static Memory onHeap(double bytes) {
    return new Memory(bytes, 0);
  }

  public static Memory offHeap(double bytes) {
    return new Memory(0, bytes);
  }

  public Memory plus(Memory other) {
    return new Memory(heap + other.heap, offHeap + other.offHeap);
  }

  public boolean fits() {
    return fitsMachine() && heap <= heapLimit();
  }

  /** Refuses the job, with the size it needs, unless it fits. */
  public void require(String job) {
    if (!fitsMachine()) {
      throw new InvalidInputException(
          "%s needs about %s of memory, and this machine can spare %s"
              .formatted(job, describe(heap + offHeap), describe(machineLimit())));
    }
    if (heap > heapLimit()) {
      throw new InvalidInputException(
          "%s needs about %s of Java heap, and %s is usable; raise it with -Xmx (in QUARTIC_OPTS)"
              .formatted(job, describe(heap), describe(heapLimit())));
    }
  }

  /** A size for people, such as "1.5 GB". */
  public static String describe(double bytes) {
    String[] units = {"bytes", "kB", "MB", "GB", "TB", "PB", "EB"};
    int unit = Math.clamp((long) (Math.log10(bytes) / 3), 0, units.length - 1);
    return String.format(Locale.ROOT, "%.1f %s", bytes / Math.pow(1000, unit), units[unit]);
  }

  private boolean fitsMachine() {
    return heap + offHeap < NEGLIGIBLE || heap + offHeap <= machineLimit();
  }

  /** Long-lived arrays must fit the old generation, which is two thirds of the heap. */
  private static double heapLimit() {
    return USABLE_SHARE * 2 / 3 * Runtime.getRuntime().maxMemory();
  }

  private static double machineLimit() {
    return USABLE_SHARE
        * ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
  }
}
