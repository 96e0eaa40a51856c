package dev.quartic.sweep;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** A folder's trials, in memory and in trials.csv. Thread-safe. */
final class Folder implements AutoCloseable {
  private static final long SYNC_NANOS = 2_000_000_000;

  private final Path file;
  private final Map<Series, SortedMap<Integer, Trial>> trials = new HashMap<>();
  private final FileOutputStream stream;
  private final CsvWriter log;
  private boolean hasGrown;
  private long lastSync = System.nanoTime();

  /** Reads the file if there is one, and rewrites it without a torn last line. */
  Folder(Path file, long sweepSeed) throws IOException {
    this.file = file;
    if (Files.exists(file)) {
      TrialsReader.read(file, sweepSeed, this::remember);
    }
    rewrite();
    stream = new FileOutputStream(file.toFile(), true);
    log = TrialsCsv.writer(stream);
  }

  synchronized Optional<Trial> find(Series series, int number) {
    return Optional.ofNullable(
        trials.getOrDefault(series, Collections.emptySortedMap()).get(number));
  }

  /** Once this returns, the row outlives the process. It replaces an earlier row of the trial. */
  void add(Trial trial) {
    List<String> row = TrialsCsv.fields(TrialsCsv.fields(trial.series()), trial);
    synchronized (this) {
      try {
        log.writeRecord(row).flush();
      } catch (IOException | UncheckedIOException e) {
        throw cannotWrite(e);
      }
      remember(trial);
      hasGrown = true;
    }
  }

  /** Now and then, makes the rows outlive the machine too. For one thread. */
  void sync() throws IOException {
    if (System.nanoTime() - lastSync > SYNC_NANOS) {
      stream.getFD().sync();
      lastSync = System.nanoTime();
    }
  }

  synchronized SortedMap<Series, List<Trial>> sorted() {
    SortedMap<Series, List<Trial>> sorted = new TreeMap<>();
    trials.forEach((series, rows) -> sorted.put(series, List.copyOf(rows.values())));
    return Collections.unmodifiableSortedMap(sorted);
  }

  /** Leaves the rows in an order that does not depend on who finished first. */
  @Override
  public synchronized void close() throws IOException {
    log.close();
    if (hasGrown) {
      rewrite();
    }
  }

  private void remember(Trial trial) {
    trials.computeIfAbsent(trial.series(), _ -> new TreeMap<>()).put(trial.number(), trial);
  }

  /** The old file is the only copy, so it goes only once the new one is on the disk. */
  private void rewrite() throws IOException {
    Path next = file.resolveSibling("." + file.getFileName() + ".part");
    try (FileOutputStream out = new FileOutputStream(next.toFile())) {
      CsvWriter csv = TrialsCsv.writer(out).writeRecord(TrialsCsv.COLUMNS);
      for (Map.Entry<Series, List<Trial>> series : sorted().entrySet()) {
        List<String> leading = TrialsCsv.fields(series.getKey());
        series.getValue().forEach(trial -> csv.writeRecord(TrialsCsv.fields(leading, trial)));
      }
      csv.flush();
      out.getFD().sync();
    } catch (IOException | UncheckedIOException e) {
      Files.deleteIfExists(next);
      throw cannotWrite(e);
    }
    Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private UncheckedIOException cannotWrite(Exception cause) {
    return new UncheckedIOException(
        "cannot write " + file + ": " + cause.getMessage(), new IOException(cause));
  }
}
