package dev.quartic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.quartic.graph.Graph;
import dev.quartic.model.NamedGraphs;
import dev.quartic.model.RandomGraphs;
import dev.quartic.proof.RejectedException;
import dev.quartic.relax.Relaxation;
import dev.quartic.relax.Status;
import dev.quartic.run.Run;
import dev.quartic.witness.Family;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.management.JMException;
import javax.management.ObjectName;
import org.junit.jupiter.api.Test;

/** Several solves in one JVM, and solves that end early. */
class StrainTest {
  @Test
  void solvesAtOnceAgreeWithSolvesAlone() throws RejectedException {
    List<Graph> graphs = IntStream.range(0, 4).mapToObj(i -> RandomGraphs.gnp(40, 0.5, i)).toList();
    List<Future<CliqueBound.Result>> futures;
    try (ExecutorService pool = Executors.newCachedThreadPool()) {
      futures = graphs.stream().map(graph -> pool.submit(theta(graph)::solve)).toList();
    }
    for (int i = 0; i < graphs.size(); i++) {
      CliqueBound.Result together = futures.get(i).resultNow();
      CliqueBound.Result alone = theta(graphs.get(i)).solve();
      Verification.of(together.certificate()).check(graphs.get(i));
      assertThat(together.status()).isEqualTo(Status.CONVERGED);
      assertThat(together.lower()).isLessThanOrEqualTo(alone.upper());
      assertThat(together.upper()).isGreaterThanOrEqualTo(alone.lower());
    }
  }

  @Test
  void noNativeMemoryOutlivesASolveHoweverItEnds() {
    Graph graph = RandomGraphs.gnp(120, 0.5, 1);
    long before = nativeKilobytes();
    AtomicInteger iterations = new AtomicInteger();
    AtomicInteger peak = new AtomicInteger();
    theta(graph)
        .onProgress(_ -> {
          if (iterations.incrementAndGet() == 3) {
            peak.set((int) nativeKilobytes());
          }
        })
        .cancelWhen(() -> iterations.get() > 5)
        .solve();
    assertThat(peak.get() - before).as("the measure sees the solver's matrices").isGreaterThan(200);
    assertThatThrownBy(() ->
            theta(graph)
                .onProgress(_ -> {
                  throw new IllegalStateException("the caller's listener failed");
                })
                .solve())
        .hasMessageContaining("listener");
    CliqueBound.of(NamedGraphs.paley(101)).solve();
    WitnessCheck.of(RandomGraphs.gnp(30, 0.5, 1)).largestKappa(Family.PLAIN);
    assertThat(nativeKilobytes() - before).isLessThan(50);
  }

  @Test
  void failedLoopReturnsOnlyOnceEveryWorkerIsIdle() {
    CountDownLatch bothStarted = new CountDownLatch(2);
    AtomicBoolean finished = new AtomicBoolean();
    Run.Task task =
        (worker, _) -> {
          bothStarted.countDown();
          try {
            bothStarted.await();
            if (worker == 0) {
              throw new OutOfMemoryError();
            }
            Thread.sleep(50);
          } catch (InterruptedException e) {
            throw new IllegalStateException(e);
          }
          finished.set(true);
        };
    try (Run run = Run.unlimited(2, 1)) {
      assertThatThrownBy(() -> run.parallel(2, task)).isInstanceOf(OutOfMemoryError.class);
      assertThat(finished).isTrue();
    }
  }

  private static CliqueBound theta(Graph graph) {
    return CliqueBound.of(graph).relaxation(Relaxation.THETA).tolerance(1e-3);
  }

  /** What arenas hold, which the JVM's native memory tracking counts as "Other". */
  private static long nativeKilobytes() {
    String summary;
    try {
      summary =
          (String)
              ManagementFactory.getPlatformMBeanServer()
                  .invoke(
                      new ObjectName("com.sun.management:type=DiagnosticCommand"),
                      "vmNativeMemory",
                      new Object[] {new String[] {"summary"}},
                      new String[] {String[].class.getName()});
    } catch (JMException e) {
      throw new IllegalStateException(e);
    }
    assumeTrue(summary.contains("Total:"), "needs -XX:NativeMemoryTracking=summary");
    Matcher other = Pattern.compile("Other \\(reserved=(\\d+)KB").matcher(summary);
    return other.find() ? Long.parseLong(other.group(1)) : 0;
  }
}
