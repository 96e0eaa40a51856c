package dev.quartic.spark;

import dev.quartic.sweep.Job;
import dev.quartic.sweep.Settings;
import dev.quartic.sweep.Trial;
import dev.quartic.sweep.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;

/**
 * Runs each batch as a Spark job of one task, so that the driver saves its rows at once and a lost
 * executor costs only that batch, which Spark repeats. The context starts on first use.
 */
public final class SparkWorkers implements Workers {
  private static final double LEAST_BATCH_SECONDS = 0.5;

  /** Well within what one driver can schedule. */
  private static final double JOBS_PER_SECOND = 50;

  private static final long POLL_MILLISECONDS = 200;

  private @Nullable JavaSparkContext context;
  private volatile boolean hasWorked;

  /** Configured by spark-submit. */
  public SparkWorkers() {}

  /** A batch waits behind each running one, so that no core idles during the round trip. */
  @Override
  public int slots() {
    return 2 * context().defaultParallelism();
  }

  @Override
  public double batchSeconds() {
    return Math.max(LEAST_BATCH_SECONDS, context().defaultParallelism() / JOBS_PER_SECOND);
  }

  @Override
  public void run(
      List<Job> jobs, Settings settings, BooleanSupplier cancelled, Consumer<Trial> sink) {
    Future<List<Trial>> trials =
        context().parallelize(jobs, 1).flatMap(job -> runOnExecutor(job, settings)).collectAsync();
    try {
      while (!cancelled.getAsBoolean()) {
        if (await(trials)) {
          trials.get().forEach(sink);
          hasWorked = true;
          return;
        }
      }
    } catch (ExecutionException e) {
      if (!cancelled.getAsBoolean()) {
        String why = explain(e);
        jobs.forEach(job -> job.failed(settings, why).forEach(sink));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("interrupted while waiting for Spark");
    }
  }

  private static boolean await(Future<?> future) throws ExecutionException, InterruptedException {
    try {
      future.get(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException _) {
      return false;
    }
  }

  /** A batch is to blame only on a cluster that has run others, and is still up. */
  private String explain(ExecutionException failure) {
    String why =
        "Spark failed: " + String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    if (!hasWorked || context().sc().isStopped()) {
      throw new UncheckedIOException(why, new IOException(failure));
    }
    return why;
  }

  private static Iterator<Trial> runOnExecutor(Job job, Settings settings) {
    TaskContext task = TaskContext.get();
    List<Trial> trials = new ArrayList<>();
    job.run(settings, task::isInterrupted, trials::add);
    return trials.iterator();
  }

  private synchronized JavaSparkContext context() {
    if (context == null) {
      context =
          new JavaSparkContext(
              new SparkConf()
                  .setIfMissing("spark.app.name", "quartic sweep")
                  .setIfMissing("spark.log.level", "WARN")
                  .set("spark.serializer", JavaSerializer.class.getName())
                  .setExecutorEnv("OPENBLAS_NUM_THREADS", "1"));
    }
    return context;
  }

  @Override
  public synchronized void close() {
    if (context != null) {
      context.close();
    }
  }
}
