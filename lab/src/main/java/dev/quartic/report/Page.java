package dev.quartic.report;

import dev.quartic.chart.Figure;
import dev.quartic.chart.Span;
import dev.quartic.run.Names;
import dev.quartic.sweep.Grid;
import dev.quartic.sweep.Settings;
import dev.quartic.sweep.Spelling;
import dev.quartic.sweep.Sweep;
import dev.quartic.sweep.Trial;
import dev.quartic.sweep.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** Writes report.html, which needs no other file, no script and no network. */
final class Page {
  private static final int MOST_ROWS = 3000;
  private static final int MOST_ERRORS = 20;

  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" \
      content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
      <link rel="icon" href="data:,">
      <style>
      body { font: 16px/1.5 Helvetica, Arial, sans-serif; color: #1a1a1a; background: #fff;
        max-width: 1040px; margin: 2rem auto; padding: 0 1rem }
      h1 { font-size: 1.7rem; line-height: 1.2 }
      h2 { font-size: 1.25rem; margin-top: 2.5rem; border-bottom: 1px solid #ccc }
      p, figcaption { max-width: 50rem }
      figure { margin: 1.5rem 0; break-inside: avoid }
      svg { max-width: 100%; height: auto }
      figcaption, table { font-size: .9rem }
      .scroll { overflow-x: auto }
      table { border-collapse: collapse; margin: .75rem 0; font-variant-numeric: tabular-nums }
      th, td { text-align: left; vertical-align: top; padding: .3rem 1.2rem .3rem 0;
        border-bottom: 1px solid #e2e2e2 }
      sub, sup { line-height: 0 }
      a { color: #0060a0 }
      code { overflow-wrap: anywhere; font-size: .85rem }
      summary { cursor: pointer }
      .standing { white-space: nowrap; font-weight: bold; color: #8a5200 }
      .visible { color: #00704f }
      .contradicted { color: #b03000 }
      </style>
      """;

  private final StringBuilder html = new StringBuilder(HEAD);
  private final Map<String, String> drawings;
  private final boolean hasPngs;
  private int figureCount;

  /** Takes each figure's SVG by its name. */
  Page(Map<String, String> drawings, boolean hasPngs) {
    this.drawings = drawings;
    this.hasPngs = hasPngs;
  }

  String render(String title, Sweep.Result result, List<Section> sections, Cells cells) {
    element("title", escape(title));
    html.append("</head>\n<body>\n");
    element("h1", escape(title));
    element("p", overview(result));
    findings(sections.stream().flatMap(section -> section.findings().stream()).toList());
    for (Section section : sections) {
      element("h2", markUp(section.title()));
      section.figures().forEach(this::figure);
      table(section.table(), Page::markUp);
    }
    failures(cells);
    element("h2", "Data");
    element(
        "p",
        "<a href=\"%s\">%1$s</a> has a row for each trial, and <a href=\"%s\">%2$s</a> one for each point and method."
            .formatted(Sweep.TRIALS, Sweep.SUMMARY));
    html.append("<details><summary>The grids</summary>\n");
    result
        .manifest()
        .grids()
        .forEach(grid -> element("p", "<code>" + escape(options(grid)) + "</code>"));
    html.append("</details>\n<details><summary>The numbers behind the figures</summary>\n");
    numbers(cells);
    return html.append("</details>\n</body>\n</html>\n").toString();
  }

  private static String overview(Sweep.Result result) {
    Settings settings = result.manifest().settings();
    long cutOff = result.count(Verdict.TIME_LIMIT);
    long failed = result.count(Verdict.FAILED);
    String limit =
        settings.timeLimit().isZero()
            ? "no time limit"
            : "a limit of " + Spelling.of(settings.limitSeconds()) + " s each";
    return "Trials: %s, from seed %s, with %s. Cut off: %s. Failed: %s."
            .formatted(
                result.count(Verdict.DONE) + cutOff + failed,
                settings.seed(),
                limit,
                cutOff,
                failed)
        + (result.isComplete()
            ? ""
            : " <strong>The sweep is unfinished.</strong> Run its command again to resume it.");
  }

  private void findings(List<Section.Finding> findings) {
    List<List<String>> rows = new ArrayList<>();
    for (Section.Finding finding : findings) {
      String standing =
          "<span class=\"standing "
              + Names.of(finding.standing())
              + "\">"
              + finding.standing().words
              + "</span>";
      rows.add(List.of(markUp(finding.claim()), standing, markUp(finding.evidence())));
    }
    if (!rows.isEmpty()) {
      rows.addFirst(List.of("Claim, for large <i>n</i>", "At these sizes", "Evidence"));
    }
    table(rows, UnaryOperator.identity());
  }

  private void figure(Figure figure) {
    String file = Report.FIGURES + "/" + figure.name();
    html.append("<figure>\n").append(drawings.get(figure.name()));
    element(
        "figcaption",
        "<strong>Figure %s. %s.</strong> %s <a href=\"%s.svg\">SVG</a>"
                .formatted(++figureCount, markUp(figure.title()), markUp(figure.caption()), file)
            + (hasPngs ? ", <a href=\"" + file + ".png\">PNG</a>" : ""));
    html.append("</figure>\n");
  }

  private void failures(Cells cells) {
    Map<String, List<Trial>> byError =
        cells.trials().stream()
            .filter(trial -> trial.outcome().verdict() == Verdict.FAILED)
            .collect(
                Collectors.groupingBy(
                    trial -> trial.outcome().error(), TreeMap::new, Collectors.toList()));
    if (byError.isEmpty()) {
      return;
    }
    element("h2", "Failed trials");
    element("p", "They count in no figure. Kinds of error: " + byError.size() + ".");
    List<List<String>> rows = new ArrayList<>(List.of(List.of("Error", "Trials", "The first")));
    byError.entrySet().stream()
        .limit(MOST_ERRORS)
        .forEach(entry -> {
          Trial first = entry.getValue().getFirst();
          rows.add(
              List.of(
                  entry.getKey(),
                  Integer.toString(entry.getValue().size()),
                  first.series().procedure() + " on " + first.series().point()));
        });
    table(rows, Page::escape);
  }

  private void numbers(Cells cells) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of("Point", "Method", "Successes", "95% interval", "Mean value", "Cut off", "Failed"));
    for (Cell cell : cells.list().subList(0, Math.min(cells.list().size(), MOST_ROWS))) {
      rows.add(
          List.of(
              cell.point().toString(),
              cell.procedure().toString(),
              cell.successes() + " of " + cell.counted(),
              cell.counted() == 0
                  ? ""
                  : Words.fixed(cell.rate().low()) + " to " + Words.fixed(cell.rate().high()),
              Words.rounded(cell.value().value(), 5),
              Long.toString(cell.cutOff()),
              Long.toString(cell.failed())));
    }
    table(rows, Page::escape);
    if (cells.list().size() > MOST_ROWS) {
      element("p", "The rest are in " + Sweep.SUMMARY + ".");
    }
  }

  private static String options(Grid grid) {
    StringBuilder text = new StringBuilder("--model ").append(commas(grid.models()));
    grid.axes()
        .forEach((parameter, values) ->
            text.append(
                " --" + parameter + " " + commas(values.stream().map(Spelling::of).toList())));
    return text + " --method " + commas(grid.procedures()) + " --trials " + grid.trials();
  }

  private static String commas(List<?> items) {
    return items.stream().map(String::valueOf).collect(Collectors.joining(","));
  }

  private void table(List<List<String>> rows, UnaryOperator<String> toHtml) {
    if (rows.isEmpty()) {
      return;
    }
    html.append("<div class=\"scroll\"><table>\n");
    for (int i = 0; i < rows.size(); i++) {
      String tag = i == 0 ? "th" : "td";
      element(
          "tr",
          rows.get(i).stream()
              .map(cell -> wrap(tag, toHtml.apply(cell)))
              .collect(Collectors.joining()));
    }
    html.append("</table></div>\n");
  }

  private void element(String tag, String content) {
    html.append(wrap(tag, content)).append('\n');
  }

  private static String wrap(String tag, String content) {
    return "<" + tag + ">" + content + "</" + tag + ">";
  }

  private static String markUp(String text) {
    StringBuilder result = new StringBuilder();
    for (Span span :
        Span.parse(text.replace(" = ", "\u00a0=\u00a0").replace("log *", "log\u00a0*"))) {
      String piece = span.italic() ? wrap("i", escape(span.text())) : escape(span.text());
      result.append(span.level() == 0 ? piece : wrap(span.level() > 0 ? "sup" : "sub", piece));
    }
    return result.toString();
  }

  private static String escape(String text) {
    return StringEscapeUtils.escapeXml10(text);
  }
}
