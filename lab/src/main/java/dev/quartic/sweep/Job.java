package dev.quartic.sweep;

import dev.quartic.run.InvalidInputException;
import java.io.Serializable;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One input, and the procedures to try on it: the unit of work of a thread or a cluster.
 *
 * @param number the trials' number within their series
 */
public record Job(Point point, int number, List<Procedure> procedures) implements Serializable {
  /** Trials share the heap, and one that finds it full takes it for itself. */
  private static final ReadWriteLock HEAP = new ReentrantReadWriteLock();

  /** Hands over each trial as it finishes or fails. One that is cancelled is dropped. */
  public void run(Settings settings, BooleanSupplier cancelled, Consumer<Trial> sink) {
    Attempt attempt =
        new Attempt(
            point, new Subject.Allowance(point.seed(settings.seed(), number), settings, cancelled));
    for (Procedure procedure : procedures) {
      Outcome outcome = attempt.outcome(procedure);
      if (cancelled.getAsBoolean()) {
        return;
      }
      sink.accept(trial(procedure, attempt.allowance.seed(), outcome, attempt.micros / 1e6));
    }
  }

  /** Its trials as failures, for a cluster that could not run them. */
  public List<Trial> failed(Settings settings, String why) {
    long seed = point.seed(settings.seed(), number);
    return procedures.stream()
        .map(procedure -> trial(procedure, seed, Outcome.failed(why), 0))
        .toList();
  }

  private Trial trial(Procedure procedure, long seed, Outcome outcome, double seconds) {
    return new Trial(new Series(point, procedure), number, seed, outcome, seconds);
  }

  /** Draws the input once, and turns whatever goes wrong into an outcome. */
  private static final class Attempt {
    private final Point point;
    private final Subject.Allowance allowance;
    private @Nullable Subject subject;
    private long micros;

    Attempt(Point point, Subject.Allowance allowance) {
      this.point = point;
      this.allowance = allowance;
    }

    Outcome outcome(Procedure procedure) {
      micros = 0;
      try {
        try {
          return holding(HEAP.readLock(), procedure);
        } catch (OutOfMemoryError _) {
          subject = null;
          return holding(HEAP.writeLock(), procedure);
        }
      } catch (InvalidInputException refusal) {
        return Outcome.failed(String.valueOf(refusal.getMessage()));
      } catch (OutOfMemoryError _) {
        return Outcome.failed("out of memory");
      } catch (RuntimeException | StackOverflowError | AssertionError fault) {
        return Outcome.failed("internal failure: " + fault);
      }
    }

    private Outcome holding(Lock lock, Procedure procedure) {
      lock.lock();
      try {
        if (subject == null) {
          subject = Subject.draw(point, allowance.seed());
        }
        long start = System.nanoTime();
        Outcome outcome = subject.undergo(procedure, allowance);
        micros = (System.nanoTime() - start) / 1000;
        return outcome;
      } finally {
        lock.unlock();
      }
    }
  }
}
