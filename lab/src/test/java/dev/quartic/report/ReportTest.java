package dev.quartic.report;

import static dev.quartic.sweep.Parameter.K;
import static dev.quartic.sweep.Parameter.N;
import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.sweep.Grid;
import dev.quartic.sweep.Job;
import dev.quartic.sweep.Model;
import dev.quartic.sweep.Outcome;
import dev.quartic.sweep.Preset;
import dev.quartic.sweep.Series;
import dev.quartic.sweep.Settings;
import dev.quartic.sweep.Sweep;
import dev.quartic.sweep.Trial;
import dev.quartic.sweep.Verdict;
import dev.quartic.sweep.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  @TempDir Path folder;

  /** Workers that run nothing, and report outcomes that follow a known law. */
  private record Oracle(Function<Series, Outcome> law) implements Workers {
    @Override
    public int slots() {
      return 1;
    }

    @Override
    public void run(
        List<Job> jobs, Settings settings, BooleanSupplier cancelled, Consumer<Trial> sink) {
      for (Job job : jobs) {
        for (Trial trial : job.failed(settings, "")) {
          sink.accept(
              new Trial(
                  trial.series(), trial.number(), trial.seed(), law.apply(trial.series()), 0));
        }
      }
    }
  }

  private static Outcome done(boolean success, double value) {
    return new Outcome(Verdict.DONE, success, value, value, Double.NaN, "");
  }

  @Test
  void drawsEachKindOfFigureAsSvgAndPng() throws Exception {
    Grid grid =
        Grid.of(Model.PLANTED)
            .vary(N, 100, 400, 1600)
            .vary(K, 8, 16, 32, 64)
            .methods("spectral")
            .trials(20);
    Oracle atRootN =
        new Oracle(series -> done(series.point().k() > Math.sqrt(series.point().n()), 1));
    Report.Written written = Report.of(Sweep.into(folder).add(grid).on(atRootN).run()).write();

    assertThat(written.figures())
        .extracting(file -> file.getFileName().toString())
        .contains("planted-success.svg", "planted-phase.svg", "planted-threshold.svg");
    for (Path file : written.figures()) {
      if (file.toString().endsWith(".svg")) {
        assertThat(
                DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(file.toFile())
                    .getElementsByTagName("text")
                    .getLength())
            .isGreaterThan(8);
      } else {
        assertThat(ImageIO.read(file.toFile()).getWidth()).isGreaterThan(1000);
      }
    }
    assertThat(written.page())
        .content()
        .contains("spectral, slope 0.50 ±", "spectral threshold", "0.84 to 1.00")
        .doesNotContain("NaN", "<script", " src=", "href=\"http");
    assertThat(folder.resolve(Sweep.SUMMARY))
        .content()
        .contains("planted,100,16,0.5,,,,,,,spectral,20,20,0,0,1,0.838875,1,");
  }

  @Test
  void anErrorStaysTextAndOnlyStaleFiguresOfOurOwnGo() throws IOException {
    Grid grid = Grid.of(Model.GNP).vary(N, 10).methods("exact").trials(1);
    Report.of(Sweep.into(folder).add(grid).on(new Oracle(_ -> done(true, 3))).run()).write();
    Path ours = folder.resolve("figures/gnp-values.svg");
    Path theirs = Files.copy(ours, folder.resolve("figures/gnp-values-edited.svg"));
    Files.delete(folder.resolve(Sweep.TRIALS));
    Report.Written written =
        Report.of(Sweep.into(folder).on(new Oracle(_ -> Outcome.failed("<b>*x*</b>"))).run())
            .write();
    assertThat(written.page()).content().contains("&lt;b&gt;*x*&lt;/b&gt;");
    assertThat(ours).doesNotExist();
    assertThat(theirs).exists();
  }

  @Test
  void thePapersVerdictsFollowTheTrials() throws IOException {
    assertThat(witnessFinding(1.0 / 3).standing()).isEqualTo(Section.Standing.VISIBLE);
    Section.Finding steep = witnessFinding(0.5);
    assertThat(steep.standing()).isEqualTo(Section.Standing.NOT_YET);
    assertThat(steep.evidence()).contains("not within 0.05 of 0.33");
  }

  private Section.Finding witnessFinding(double exponent) throws IOException {
    Oracle law =
        new Oracle(series ->
            done(
                true,
                Math.pow(series.point().n(), exponent)
                    * (1 + 0.01 * Math.sin(series.point().n()))));
    Sweep.Result result =
        Sweep.into(folder.resolve("" + exponent)).add(Preset.PAPER, 1).on(law).run();
    Cells cells =
        new Cells(
            result.trials().entrySet().stream()
                .map(entry -> Cell.of(entry.getKey(), entry.getValue()))
                .toList());
    List<Section> sections = PaperSections.of(cells, result.manifest().settings());
    sections.forEach(section ->
        assertThat(section.figures())
            .isNotEmpty()
            .allMatch(figure -> figure.svg().contains("<text")));
    return sections.getFirst().findings().getFirst();
  }

  @Test
  void aPresetWithoutTrialsClaimsNothing() throws IOException {
    Sweep.Result result = Sweep.into(folder).add(Preset.PAPER, 1).cancelWhen(() -> true).run();
    assertThat(Report.of(result).write().page())
        .content()
        .contains("unfinished", "Too few trials")
        .doesNotContain(">Visible");
  }
}
