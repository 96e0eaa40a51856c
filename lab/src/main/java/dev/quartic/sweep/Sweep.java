package dev.quartic.sweep;

import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs the trials of some grids that a folder does not hold yet, and saves each as it finishes.
 * Setters change this object and return it.
 *
 * {@snippet :
 * Grid grid = Grid.of(PLANTED).vary(N, 1000, 2000).vary(K, "20:50:5").methods("spectral", "amp");
 * Report.of(Sweep.into(Path.of("results")).add(grid).seed(9).run()).write();
 * }
 *
 * <p>A trial's input depends only on the seed, its point and its number. Without a grid or a
 * preset, the sweep finishes everything that the folder has been asked for.
 */
public final class Sweep {
  /** The file with one row for each trial. */
  public static final String TRIALS = "trials.csv";

  /** The file with the settings. */
  public static final String MANIFEST = "manifest.json";

  /** The page that a report adds. */
  public static final String REPORT = "report.html";

  /** The table that a report adds. */
  public static final String SUMMARY = "summary.csv";

  /**
   * How far a sweep has got.
   *
   * @param done the trials asked for that are saved, those of earlier runs included
   * @param ran those of this run alone
   * @param secondsLeft an estimate; NaN until a trial has finished
   */
  public record Progress(long done, long total, long ran, double seconds, double secondsLeft) {}

  /**
   * A folder after a sweep.
   *
   * @param trials all that it holds, also those that this run did not ask for
   */
  public record Result(
      Path folder, Manifest manifest, SortedMap<Series, List<Trial>> trials, Progress progress) {
    /** Whether every trial asked for is saved. */
    public boolean isComplete() {
      return progress.done == progress.total;
    }

    /** How many of the folder's trials ended in this way. */
    public long count(Verdict verdict) {
      return trials.values().stream()
          .flatMap(List::stream)
          .filter(trial -> trial.outcome().verdict() == verdict)
          .count();
    }
  }

  private final Path folder;
  private final List<Grid> grids = new ArrayList<>();
  private Optional<Preset> preset = Optional.empty();
  private @Nullable Long seed;
  private @Nullable Duration timeLimit;
  private @Nullable Double tolerance;
  private boolean retry;
  private Workers workers = Workers.threads(Integer.MAX_VALUE);
  private BooleanSupplier cancelled = () -> false;
  private Consumer<Progress> listener = _ -> {};

  private Sweep(Path folder) {
    this.folder = folder;
  }

  /** Prepares a sweep into this folder, which is made if need be. */
  public static Sweep into(Path folder) {
    return new Sweep(folder);
  }

  /** Asks for a grid's trials. */
  public Sweep add(Grid grid) {
    grids.add(grid);
    return this;
  }

  /** Asks for a preset's trials, at most this many in each series, and for its own report. */
  public Sweep add(Preset value, int mostTrials) {
    preset = Optional.of(value);
    value.grids().forEach(grid -> add(grid.trials(Math.min(grid.trials(), mostTrials))));
    return this;
  }

  /** Seeds every trial. The default is 1, or the folder's seed if nothing is added. */
  public Sweep seed(long value) {
    seed = value;
    return this;
  }

  /**
   * Cuts each trial off after this long; zero means never. The default is the folder's, or 60 s.
   */
  public Sweep timeLimit(Duration limit) {
    timeLimit = limit;
    return this;
  }

  /** The relative width to which bounds are enclosed. The default is the folder's, or 1e-4. */
  public Sweep tolerance(double value) {
    tolerance = value;
    return this;
  }

  /** Whether to run failed and cut-off trials again, which allows a new time limit. */
  public Sweep retry(boolean value) {
    retry = value;
    return this;
  }

  /** Where the trials run. The default is a thread for each core. The caller closes them. */
  public Sweep on(Workers value) {
    workers = value;
    return this;
  }

  /** Stops, dropping the trials in progress, once the condition holds. Any thread may poll it. */
  public Sweep cancelWhen(BooleanSupplier condition) {
    cancelled = condition;
    return this;
  }

  /** Reports a few times a second, on the calling thread. */
  public Sweep onProgress(Consumer<Progress> value) {
    listener = value;
    return this;
  }

  /**
   * Runs until every trial is saved, or it is cancelled.
   *
   * @throws InvalidInputException if the folder has other settings, or another sweep is using it
   */
  public Result run() throws IOException {
    // Whatever can be refused is refused before anything is written.
    plan(manifest().grids());
    try {
      Files.createDirectories(folder);
      try (FolderLock _ = FolderLock.acquire(folder)) {
        return runLocked();
      }
    } catch (FileSystemException e) {
      throw new IOException(
          "cannot use "
              + e.getFile()
              + ": "
              + Objects.requireNonNullElse(e.getReason(), "permission denied"),
          e);
    }
  }

  private Result runLocked() throws IOException {
    Manifest manifest = manifest();
    Settings settings = manifest.settings();
    manifest.write(folder.resolve(MANIFEST));
    boolean interrupted = false;
    try (Folder saved = new Folder(folder.resolve(TRIALS), settings.seed())) {
      Backlog backlog =
          new Backlog(
              plan(grids.isEmpty() ? manifest.grids() : grids),
              (series, number) -> saved.find(series, number).filter(this::stands).isEmpty());
      if (backlog.progress().done < backlog.progress().total) {
        Dispatcher dispatcher = new Dispatcher(backlog, workers, settings, saved, cancelled);
        dispatcher.drain(listener);
        interrupted = dispatcher.wasInterrupted();
      }
      return new Result(folder, manifest, saved.sorted(), backlog.progress());
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private boolean stands(Trial trial) {
    return !retry || trial.outcome().verdict() == Verdict.DONE;
  }

  /** The folder's manifest, with this sweep's requests added. */
  private Manifest manifest() throws IOException {
    if (!Files.exists(folder.resolve(MANIFEST))) {
      requireFresh();
      return new Manifest(Settings.DEFAULTS, preset, List.of())
          .with(settings(preset.map(Preset::settings).orElse(Settings.DEFAULTS)), preset, grids);
    }
    Manifest saved = Manifest.read(folder.resolve(MANIFEST));
    Settings before = saved.settings();
    Settings now = settings(before);
    requireSame("--seed", Long.toString(before.seed()), Long.toString(now.seed()), "");
    requireSame("--tol", Spelling.of(before.tolerance()), Spelling.of(now.tolerance()), "");
    if (!retry) {
      requireSame(
          "--time-limit",
          Spelling.of(before.limitSeconds()),
          Spelling.of(now.limitSeconds()),
          " add --retry to run its cut-off trials again,");
    }
    return saved.with(now, preset, grids);
  }

  private Settings settings(Settings defaults) {
    return new Settings(
        Objects.requireNonNullElse(seed, (grids.isEmpty() ? defaults : Settings.DEFAULTS).seed()),
        Objects.requireNonNullElse(timeLimit, defaults.timeLimit()),
        Objects.requireNonNullElse(tolerance, defaults.tolerance()));
  }

  private void requireSame(String option, String before, String now, String alternative) {
    if (!before.equals(now)) {
      throw new InvalidInputException(
          "%s holds a sweep with %s %s, which conflicts with %s; give %2$s %3$s,%s or choose another folder"
              .formatted(folder, option, before, now, alternative));
    }
  }

  private void requireFresh() {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InvalidInputException(folder + " is a file, and a sweep needs a folder");
    }
    if (grids.isEmpty()) {
      throw new InvalidInputException(
          folder + " holds no sweep to resume; give --model and --method, or --preset");
    }
    for (String name : List.of(TRIALS, REPORT, SUMMARY)) {
      if (Files.exists(folder.resolve(name))) {
        throw new InvalidInputException(
            "%s holds a %s but no %s; choose another folder".formatted(folder, name, MANIFEST));
      }
    }
  }

  /** Each series, in order, with the most trials that any of the grids gives it. */
  private static Map<Series, Integer> plan(List<Grid> grids) {
    Map<Series, Integer> plan = new TreeMap<>();
    for (Grid grid : grids) {
      grid.series().forEach(series -> plan.merge(series, grid.trials(), Math::max));
    }
    long total = plan.values().stream().mapToLong(trials -> trials).sum();
    if (total > Grid.MAX_TRIALS) {
      throw new InvalidInputException(
          "that makes " + total + " trials, and a folder may hold " + Grid.MAX_TRIALS);
    }
    return plan;
  }
}
