package dev.quartic.search;

import dev.quartic.run.Run;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Parallel branch and bound that can be paused. Work that no thread holds lies on one stack: a busy
 * thread puts its shallowest node there when another is idle, and all its nodes at a pause.
 */
final class ExactSearch {
  private final Incumbent best;
  private final @Nullable Network network;
  private final Deque<Subproblem> open = new ArrayDeque<>();
  private final LongAdder nodes = new LongAdder();
  private int busy;
  private volatile boolean hungry;

  /** Searches one dense graph. */
  ExactSearch(Subproblem whole, Incumbent best) {
    this.best = best;
    network = null;
    open.push(whole);
  }

  /** Searches the subproblems of a sparse graph. */
  ExactSearch(Network network, Incumbent best) {
    this.best = best;
    this.network = network;
  }

  /** Whether the best clique is now known to be a largest one. Ask between slices. */
  synchronized boolean isFinished() {
    return open.isEmpty() && (network == null || network.isExhausted());
  }

  long nodes() {
    return nodes.sum();
  }

  /** Searches on every thread until the slice of time ends. */
  void advance(Run slice) {
    slice.parallel(slice.threads(), (_, _) -> new Worker(Long.MAX_VALUE, slice).run());
  }

  /** Searches about this many nodes on one thread, which makes the outcome repeatable. */
  void advance(long maxNodes, Run run) {
    new Worker(maxNodes, run).run();
  }

  private synchronized void put(Subproblem problem) {
    open.push(problem);
    hungry = false;
    notifyAll();
  }

  private synchronized @Nullable Subproblem poll() {
    return open.poll();
  }

  /** Counts the caller as busy once there is work, or returns false if none can come. */
  private synchronized boolean awaitWork() {
    while (isFinished() && busy > 0) {
      hungry = true;
      try {
        wait();
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
        return false;
      }
    }
    boolean found = !isFinished();
    busy += found ? 1 : 0;
    return found;
  }

  private synchronized void retire() {
    busy--;
    notifyAll();
  }

  private final class Worker {
    private static final int ROOTS_BETWEEN_CHECKS = 256;

    private final Brancher brancher = new Brancher(best);
    private final Network.@Nullable Cursor cursor = network == null ? null : network.new Cursor();
    private final long maxNodes;
    private final Run slice;
    private long roots;

    Worker(long maxNodes, Run slice) {
      this.maxNodes = maxNodes;
      this.slice = slice;
    }

    void run() {
      while (!shouldPause() && awaitWork()) {
        try {
          Subproblem problem = poll();
          solve(problem != null ? problem : nextRoot());
        } finally {
          retire();
        }
      }
      nodes.add(brancher.nodes());
    }

    private @Nullable Subproblem nextRoot() {
      Subproblem problem = null;
      for (int i = 0; cursor != null && problem == null && i < ROOTS_BETWEEN_CHECKS; i++) {
        problem = cursor.next();
        roots++;
      }
      return problem;
    }

    private void solve(@Nullable Subproblem problem) {
      if (problem == null) {
        return;
      }
      brancher.start(problem);
      // Advancing before the first check ensures that even the shortest slice makes progress.
      for (brancher.advance(); !brancher.isIdle() && !shouldPause(); brancher.advance()) {
        Subproblem spare = hungry ? brancher.handOver(1) : null;
        if (spare != null) {
          put(spare);
        }
      }
      for (Subproblem rest; (rest = brancher.handOver(0)) != null; ) {
        put(rest);
      }
    }

    private boolean shouldPause() {
      return brancher.nodes() + roots >= maxNodes || slice.shouldStop();
    }
  }
}
