package dev.quartic.sweep;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.BiPredicate;

/**
 * The trials yet to run, and how long they will take. All series advance in step, so that a sweep
 * that is stopped has some trials everywhere. Thread-safe.
 */
final class Backlog {
  /** The series that share each input, and how far they have got. */
  private static final class Lane {
    private final List<Series> members = new ArrayList<>();
    private final int trials;
    private final int rank;
    private int next = 1;

    Lane(int trials, int rank) {
      this.trials = trials;
      this.rank = rank;
    }

    double share() {
      return (next - 1.0) / trials;
    }
  }

  /** One series' work in this run. */
  private static final class Tally {
    private int left;
    private int done;
    private double seconds;
  }

  private final PriorityQueue<Lane> lanes =
      new PriorityQueue<>(
          Comparator.comparingDouble(Lane::share).thenComparingInt(lane -> lane.rank));
  private final Map<Series, Tally> tallies = new HashMap<>();
  private final BiPredicate<Series, Integer> isWanted;
  private final long startNanos = System.nanoTime();
  private long total;
  private long left;
  private long done;
  private double seconds;

  /** Takes each series with its number of trials, in order. */
  Backlog(Map<Series, Integer> plan, BiPredicate<Series, Integer> isWanted) {
    this.isWanted = isWanted;
    Lane lane = null;
    for (Map.Entry<Series, Integer> entry : plan.entrySet()) {
      Series series = entry.getKey();
      int trials = entry.getValue();
      if (lane == null || lane.trials != trials || !sharesInput(lane.members.getLast(), series)) {
        lane = new Lane(trials, lanes.size());
        lanes.add(lane);
      }
      lane.members.add(series);
      Tally tally = new Tally();
      for (int number = 1; number <= trials; number++) {
        tally.left += isWanted.test(series, number) ? 1 : 0;
      }
      tallies.put(series, tally);
      total += trials;
      left += tally.left;
    }
  }

  /** Only beside a finder is the input dear enough to be worth sharing. */
  private static boolean sharesInput(Series earlier, Series later) {
    return later.procedure().kind() == Procedure.Kind.FINDER
        && earlier.point().equals(later.point());
  }

  /** The next jobs: at least one unless none is left, and about as many as fill the time. */
  synchronized List<Job> take(double batchSeconds, int slots) {
    List<Job> batch = new ArrayList<>();
    double cost = 0;
    long fairShare = left / (2L * slots);
    for (long trials = 0;
        !lanes.isEmpty() && (batch.isEmpty() || (cost < batchSeconds && trials < fairShare)); ) {
      Lane lane = lanes.remove();
      int number = lane.next++;
      List<Procedure> procedures = new ArrayList<>();
      for (Series series : lane.members) {
        if (isWanted.test(series, number)) {
          procedures.add(series.procedure());
          Tally tally = tally(series);
          cost += tally.done == 0 ? batchSeconds : tally.seconds / tally.done;
          trials++;
        }
      }
      if (!procedures.isEmpty()) {
        batch.add(new Job(lane.members.getFirst().point(), number, List.copyOf(procedures)));
      }
      if (lane.next <= lane.trials) {
        lanes.add(lane);
      }
    }
    return batch;
  }

  synchronized void finish(Trial trial) {
    Tally tally = tally(trial.series());
    tally.left--;
    tally.done++;
    tally.seconds += trial.seconds();
    left--;
    done++;
    seconds += trial.seconds();
  }

  /**
   * Prices each series at its own mean, and the whole at the pace of this run so far. One that has
   * not begun is priced as the others are in all, since dear series are given few trials.
   */
  synchronized Sweep.Progress progress() {
    double work = 0;
    int begun = 0;
    int waiting = 0;
    for (Tally tally : tallies.values()) {
      if (tally.done > 0) {
        work += tally.left * tally.seconds / tally.done;
        begun++;
      } else if (tally.left > 0) {
        waiting++;
      }
    }
    work += waiting * (work + seconds) / begun;
    double elapsed = (System.nanoTime() - startNanos) / 1e9;
    return new Sweep.Progress(
        total - left, total, done, elapsed, left == 0 ? 0 : elapsed * work / seconds);
  }

  private Tally tally(Series series) {
    return Objects.requireNonNull(tallies.get(series));
  }
}
