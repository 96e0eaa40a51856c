package dev.quartic.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.quartic.chart.Figure;
import dev.quartic.io.AtomicFile;
import dev.quartic.run.Run;
import dev.quartic.sweep.Grid;
import dev.quartic.sweep.Series;
import dev.quartic.sweep.Sweep;
import dev.quartic.sweep.TrialsCsv;
import java.awt.AWTError;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes report.html, summary.csv and the figures beside a sweep's trials.
 *
 * {@snippet :
 * Path page = Report.of(Sweep.into(folder).run()).write().page();
 * }
 */
public final class Report {
  /**
   * The files written.
   *
   * @param warning why there are no PNG files, on a machine without fonts
   */
  public record Written(Path page, List<Path> figures, Optional<String> warning) {}

  static final String FIGURES = "figures";

  private static final Pattern FIGURE_LINK =
      Pattern.compile("href=\"" + FIGURES + "/([a-z0-9-]+\\.(svg|png))\"");

  /** A PNG in the making holds up to 20 MB. */
  private static final int MOST_THREADS = 4;

  private final Sweep.Result result;
  private final Cells cells;
  private final Map<String, String> drawings = new ConcurrentHashMap<>();
  private volatile @Nullable String noPngs;

  private Report(Sweep.Result result) {
    this.result = result;
    cells =
        new Cells(
            result.trials().entrySet().stream()
                .map(entry -> Cell.of(entry.getKey(), entry.getValue()))
                .toList());
  }

  /** Prepares the report on all trials in a sweep's folder. */
  public static Report of(Sweep.Result result) {
    return new Report(result);
  }

  /** Replaces each file whole, and removes the figures that only the previous report had. */
  public Written write() throws IOException {
    List<Section> sections = sections();
    List<Figure> figures =
        sections.stream().flatMap(section -> section.figures().stream()).toList();
    Path page = result.folder().resolve(Sweep.REPORT);
    Path folder = Files.createDirectories(result.folder().resolve(FIGURES));
    List<Path> earlier =
        Files.exists(page)
            ? linked(new String(Files.readAllBytes(page), UTF_8), folder)
            : List.of();
    try (Run run =
        Run.unlimited(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()), 0)) {
      run.parallel(figures.size(), (_, index) -> write(figures.get(index), folder));
    }
    String title =
        result.manifest().preset().isPresent()
            ? "Deshpande and Montanari (2015) at reachable sizes"
            : "Quartic sweep";
    String html = new Page(drawings, noPngs == null).render(title, result, sections, cells);
    AtomicFile.write(result.folder().resolve(Sweep.SUMMARY), this::writeSummary);
    AtomicFile.write(page, out -> out.write(html.getBytes(UTF_8)));
    List<Path> written = linked(html, folder);
    for (Path file : earlier) {
      if (!written.contains(file)) {
        Files.deleteIfExists(file);
      }
    }
    return new Written(page, written, Optional.ofNullable(noPngs));
  }

  private List<Section> sections() {
    Cells usable = cells.where(cell -> cell.counted() > 0);
    Set<Series> ofPreset =
        result.manifest().preset().stream()
            .flatMap(preset -> preset.grids().stream())
            .map(Grid::series)
            .flatMap(List::stream)
            .collect(Collectors.toSet());
    List<Section> sections = new ArrayList<>();
    if (!ofPreset.isEmpty()) {
      sections.addAll(
          PaperSections.of(
              usable.where(cell -> ofPreset.contains(cell.series())),
              result.manifest().settings()));
    }
    usable
        .where(cell -> !ofPreset.contains(cell.series()))
        .by(cell -> cell.point().model())
        .forEach((model, ofModel) -> sections.add(ModelSection.of(model, ofModel)));
    return sections;
  }

  private void write(Figure figure, Path folder) {
    String svg = figure.svg();
    drawings.put(figure.name(), svg);
    try {
      AtomicFile.write(
          folder.resolve(figure.name() + ".svg"), out -> out.write(svg.getBytes(UTF_8)));
      try {
        AtomicFile.write(folder.resolve(figure.name() + ".png"), figure::writePng);
      } catch (LinkageError | InternalError | AWTError e) {
        noPngs =
            "no PNG figures were written, as Java cannot draw text here; on Debian, install fontconfig and fonts-liberation ("
                + e
                + ")";
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private static List<Path> linked(String html, Path folder) {
    return FIGURE_LINK.matcher(html).results().map(link -> folder.resolve(link.group(1))).toList();
  }

  private void writeSummary(OutputStream out) throws IOException {
    List<String> header = new ArrayList<>(TrialsCsv.SERIES_COLUMNS);
    header.addAll(
        List.of(
            "trials",
            "successes",
            "cut_off",
            "failed",
            "rate",
            "rate_low",
            "rate_high",
            "mean",
            "mean_low",
            "mean_high",
            "seconds"));
    CsvWriter csv = TrialsCsv.writer(out).writeRecord(header);
    for (Cell cell : cells.list()) {
      List<String> row = TrialsCsv.fields(cell.series());
      LongStream.of(cell.counted(), cell.successes(), cell.cutOff(), cell.failed())
          .forEach(count -> row.add(Long.toString(count)));
      for (Estimate estimate : List.of(cell.rate(), cell.value())) {
        DoubleStream.of(estimate.value(), estimate.low(), estimate.high())
            .forEach(number -> row.add(cell.counted() == 0 ? "" : Words.rounded(number, 6)));
      }
      row.add(Words.rounded(cell.seconds().value(), 3));
      csv.writeRecord(row);
    }
    csv.flush();
  }
}
