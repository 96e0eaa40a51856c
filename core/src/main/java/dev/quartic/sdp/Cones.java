package dev.quartic.sdp;

import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.Spectrum;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Spreads spectral work on the blocks over the cores. */
public final class Cones {
  /** Work on one block, with a workspace that no other thread is using. */
  @FunctionalInterface
  public interface Work {
    void run(int block, Spectrum workspace);
  }

  /** Below this order threads gain OpenBLAS less than they lose when the JIT takes a core. */
  private static final int THREADED_ORDER = 600;

  private final Run run;
  private final int[] largestFirst;
  private final int threadedCount;
  private final Spectrum[] workspaces;

  Cones(Arena arena, List<Block> blocks, Run run) {
    this.run = run;
    int[] orders = blocks.stream().mapToInt(Block::order).toArray();
    largestFirst =
        IntStream.range(0, orders.length)
            .boxed()
            .sorted(Comparator.comparingInt(b -> -orders[b]))
            .mapToInt(b -> b)
            .toArray();
    // A block that outweighs a fair share of the rest gets every thread to itself.
    double rest = Arrays.stream(orders).mapToDouble(order -> Math.pow(order, 3)).sum();
    int count = 0;
    for (; count < orders.length && orders[largestFirst[count]] >= THREADED_ORDER; count++) {
      double cost = Math.pow(orders[largestFirst[count]], 3);
      if (cost * run.threads() <= rest) {
        break;
      }
      rest -= cost;
    }
    threadedCount = count;
    workspaces = new Spectrum[Math.clamp(orders.length - count, 1, run.threads())];
    for (int worker = 0; worker < workspaces.length; worker++) {
      workspaces[worker] =
          new Spectrum(arena, Precision.DOUBLE, orders[largestFirst[worker == 0 ? 0 : count]]);
    }
  }

  /** Does the work on every block, and returns when all is done. */
  public void forEach(Work work) {
    Blas.useThreads(run.threads());
    for (int i = 0; i < threadedCount; i++) {
      work.run(largestFirst[i], workspaces[0]);
    }
    Blas.useThreads(1);
    run.parallel(
        largestFirst.length - threadedCount,
        (worker, i) -> work.run(largestFirst[threadedCount + i], workspaces[worker]));
  }
}
