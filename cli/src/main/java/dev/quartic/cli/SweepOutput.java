package dev.quartic.cli;

import dev.quartic.report.Report;
import dev.quartic.sweep.Sweep;
import dev.quartic.sweep.Verdict;
import java.io.IOException;
import java.io.PrintWriter;

/** A sweep's progress, its report and its closing lines. */
final class SweepOutput {
  private static final double FIRST_NOTICE_SECONDS = 5;

  private final Terminal terminal;
  private double nextNotice = FIRST_NOTICE_SECONDS;

  SweepOutput(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Sweeps often run into a log file, which gets a line at ever longer intervals. */
  void progress(Sweep.Progress progress) {
    String line =
        Text.format(
            "%d of %d trials; %s",
            progress.done(),
            progress.total(),
            Double.isFinite(progress.secondsLeft())
                ? "about " + duration(progress.secondsLeft()) + " left"
                : "time left not yet known");
    if (Boolean.getBoolean("quartic.live")) {
      terminal.progress(line);
    } else if (progress.seconds() >= nextNotice) {
      terminal.notice(line);
      nextNotice = 1.1 * progress.seconds() + 2 * FIRST_NOTICE_SECONDS;
    }
  }

  void print(Sweep.Result result, boolean json) throws IOException {
    terminal.progress("drawing the report");
    System.setProperty("java.awt.headless", "true");
    Report.Written report = Report.of(result).write();
    report.warning().ifPresent(terminal::notice);
    if (json) {
      printJson(terminal.out(), result, report);
    } else {
      printText(terminal.out(), result, report);
    }
    if (!result.isComplete()) {
      terminal.notice("interrupted; run the same command again to resume");
    }
  }

  private static void printJson(PrintWriter out, Sweep.Result result, Report.Written report) {
    Json.print(
        out,
        json -> {
          json.writeStringProperty("status", result.isComplete() ? "finished" : "cancelled");
          json.writeNumberProperty("total", result.progress().total());
          json.writeNumberProperty("done", result.progress().done());
          json.writeNumberProperty("ran", result.progress().ran());
          json.writeNumberProperty("cutOff", result.count(Verdict.TIME_LIMIT));
          json.writeNumberProperty("failed", result.count(Verdict.FAILED));
          json.writeNumberProperty("seconds", result.progress().seconds());
          json.writeStringProperty("trials", result.folder().resolve(Sweep.TRIALS).toString());
          json.writeStringProperty("report", report.page().toString());
          Json.strings(json, "figures", report.figures().stream().map(String::valueOf).toList());
        });
  }

  private static void printText(PrintWriter out, Sweep.Result result, Report.Written report) {
    Sweep.Progress progress = result.progress();
    Text.row(
        out,
        "trials",
        Text.format(
            "%d of %d saved; %d run now, in %s",
            progress.done(), progress.total(), progress.ran(), duration(progress.seconds())));
    long cutOff = result.count(Verdict.TIME_LIMIT);
    if (cutOff > 0) {
      Text.row(out, "cut off", cutOff + "; --retry with a longer --time-limit runs them again");
    }
    result.trials().values().stream()
        .flatMap(
            trials -> trials.stream().filter(trial -> trial.outcome().verdict() == Verdict.FAILED))
        .findFirst()
        .ifPresent(first ->
            Text.row(
                out,
                "failed",
                result.count(Verdict.FAILED)
                    + "; the first: "
                    + Text.printable(first.outcome().error())));
    Text.row(out, "rows", Text.printable(result.folder().resolve(Sweep.TRIALS).toString()));
    Text.row(out, "report", Text.printable(report.page().toString()));
  }

  private static String duration(double seconds) {
    if (seconds < 100) {
      return Text.format(seconds < 10 ? "%.1f s" : "%.0f s", seconds);
    }
    return seconds < 6000
        ? Text.format("%.0f min", seconds / 60)
        : Text.format("%.1f h", seconds / 3600);
  }
}
