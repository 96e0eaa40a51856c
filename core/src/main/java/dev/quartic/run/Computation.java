package dev.quartic.run;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * The settings that every computation shares. Setters change this object and return it.
 *
 * @param <T> the concrete computation, so that calls chain
 */
public abstract class Computation<T extends Computation<T>> {
  /** The time limit of open-ended work, unless another is set. */
  public static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(60);

  private int threads = Runtime.getRuntime().availableProcessors();
  private long seed = 1;
  private Duration timeLimit;
  private BooleanSupplier cancelled = () -> false;

  /** Open-ended work passes {@link #DEFAULT_TIME_LIMIT}; work of fixed size passes zero. */
  protected Computation(Duration defaultTimeLimit) {
    timeLimit = defaultTimeLimit;
  }

  /** Uses at most this many threads. The default is one for each core. */
  public final T threads(int count) {
    if (count < 1) {
      throw new InvalidInputException("the number of threads must be at least 1, not " + count);
    }
    threads = Math.min(count, Runtime.getRuntime().availableProcessors());
    return self();
  }

  /** Seeds every random choice. The default is 1. */
  public final T seed(long value) {
    seed = value;
    return self();
  }

  /** Returns the best valid result after this long; zero means no limit. */
  public final T timeLimit(Duration limit) {
    if (limit.isNegative()) {
      throw new InvalidInputException("the time limit must not be negative");
    }
    timeLimit = limit;
    return self();
  }

  /** Returns the best valid result once the condition holds. Any thread may poll it, and often. */
  public final T cancelWhen(BooleanSupplier condition) {
    cancelled = condition;
    return self();
  }

  /** Starts the clock. The caller closes the run. */
  protected final Run start() {
    return Run.start(threads, seed, timeLimit, cancelled);
  }

  @SuppressWarnings("unchecked") // T is the subclass itself.
  private T self() {
    return (T) this;
  }
}
