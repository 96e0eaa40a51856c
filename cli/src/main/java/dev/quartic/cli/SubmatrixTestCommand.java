package dev.quartic.cli;

import dev.quartic.SubmatrixBound;
import dev.quartic.SubmatrixTest;
import dev.quartic.SubmatrixTest.Decision;
import dev.quartic.SubmatrixTest.Kind;
import dev.quartic.detect.ThresholdedWitness;
import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Names;
import java.io.IOException;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonGenerator;

/** The command {@code quartic submatrix test}. */
@Command(
    name = "test",
    description = "Test mean-zero noise for a hidden block of a given size and mean.")
final class SubmatrixTestCommand extends Subcommand {
  @Mixin private MatrixInput input;

  @Option(
      names = "--size",
      required = true,
      order = 10,
      paramLabel = "K|KxL",
      description = "The hidden block's size.")
  private String size;

  @Option(
      names = "--mu",
      required = true,
      order = 11,
      paramLabel = "MU",
      description = "Its mean, in the table's units.")
  private double mu;

  @Option(
      names = "--test",
      order = 12,
      paramLabel = "NAME",
      description =
          "sos (the default: degree 4 at exactly this size), combinatorial (the paper's 12), printed"
              + " (its 14) or witness (its Corollary 2.2).")
  private Kind kind = Kind.SOS;

  @Option(
      names = "--c-star",
      order = 13,
      paramLabel = "C",
      description = "Accept at C MU K^2 (default: about half of the block's expected sum).")
  private @Nullable Double share;

  @Option(
      names = "--lambda",
      order = 14,
      paramLabel = "L",
      description = "The level at which the witness cuts the cells (default: 1).")
  private double level = 1;

  @Mixin private BoundOptions bound;
  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    BlockSize shape = BlockSize.parse("--size", size);
    if (bound.certificate != null && kind != Kind.SOS && kind != Kind.PRINTED) {
      throw new InvalidInputException("--certificate needs --test sos or printed");
    }
    Table table = bound.readTable(input, terminal);
    SubmatrixTest test =
        shape.apply(
            k -> SubmatrixTest.of(table, k, mu), (k, l) -> SubmatrixTest.of(table, k, l, mu));
    if (share != null) {
      test.thresholdShare(share);
    }
    SubmatrixTest.Result result =
        options
            .configure(test, terminal)
            .kind(kind)
            .level(level)
            .tolerance(bound.tolerance)
            .onProgress(BoundOptions.liveDisplay(terminal))
            .decide();
    terminal.print(
        options.json, json -> writeJson(json, table, result), out -> printText(out, table, result));
    advise(result, terminal);
    if (result.bound().isPresent()) {
      bound.save(result.bound().get().certificate());
    }
    return ExitStatus.RESULT;
  }

  private void writeJson(JsonGenerator json, Table table, SubmatrixTest.Result result) {
    SubmatrixOutput.writeTable(json, table, result.principal());
    json.writeStringProperty("test", Names.of(kind));
    json.writeNumberProperty("mu", mu);
    json.writeNumberProperty("threshold", result.threshold());
    json.writeStringProperty("decision", Names.of(result.decision()));
    json.writeBooleanProperty("found", result.found());
    SubmatrixOutput.writeBlock(json, result.block());
    result.bound().ifPresent(interval -> SubmatrixOutput.writeInterval(json, interval));
    if (result.witness().isPresent()) {
      ThresholdedWitness point = result.witness().get();
      json.writeObjectPropertyStart("witness");
      json.writeNumberProperty("lambda", point.level());
      json.writeNumberProperty("p", point.p());
      json.writeNumberProperty("kappa", point.witness().kappa());
      json.writeNumberProperty("k0", point.witness().value());
      json.writeNumberProperty("scale", point.scale());
      json.writeNumberProperty("objective", point.objective());
      json.writeBooleanProperty("proved", point.isProved());
      json.writeEndObject();
    }
  }

  private void printText(PrintWriter out, Table table, SubmatrixTest.Result result) {
    SubmatrixOutput.printTable(out, table, result.principal());
    SubmatrixOutput.printBlock(out, "best block", result.block(), result.principal());
    if (result.bound().isPresent()) {
      SubmatrixBound.Result interval = result.bound().get();
      Text.row(
          out,
          kind == Kind.PRINTED ? "value of (14)" : "value",
          Figures.interval(interval.lower(), interval.upper()));
      Text.row(out, "bound by", SubmatrixOutput.strength(interval));
    }
    if (result.witness().isPresent()) {
      ThresholdedWitness point = result.witness().get();
      Text.row(
          out,
          "witness",
          Text.format(
              "cells from %s up (p = %.4f), n kappa = %.5g, scaled by %.4g",
              Figures.number(level, SubmatrixOutput.DIGITS),
              point.p(),
              point.witness().value(),
              point.scale()));
      Text.row(
          out,
          "value of (14)",
          (point.isProved() ? "at least " : "estimated to be at least ")
              + Figures.number(point.objective(), SubmatrixOutput.DIGITS));
    }
    Text.row(out, "threshold", Figures.number(result.threshold(), SubmatrixOutput.DIGITS));
    Text.row(out, "decision", Names.of(result.decision()) + ": " + meaning(result));
  }

  private String meaning(SubmatrixTest.Result result) {
    return switch (result.decision()) {
      case RULED_OUT -> "no block of this size reaches the threshold";
      case ACCEPTED ->
          result.found()
              ? "this block reaches the threshold"
              : "the relaxation reaches the threshold, but no block that does was found";
      case UNDECIDED ->
          switch (kind) {
            case WITNESS -> "the witness does not show that (14) accepts";
            case COMBINATORIAL -> "the search was stopped; raise --time-limit, or use --test sos";
            case SOS, PRINTED -> "the interval still holds the threshold";
          };
    };
  }

  private void advise(SubmatrixTest.Result result, Terminal terminal) {
    if (result.decision() == Decision.UNDECIDED) {
      result.bound().ifPresent(interval -> BoundOptions.advise(interval.status(), terminal));
    }
    if (result.decision() == Decision.ACCEPTED && result.tableMean() > mu / 4) {
      terminal.notice(
          Text.format(
              "the test assumes noise of mean 0, and this table's mean is %.4g; 'quartic submatrix"
                  + " find' standardises first",
              result.tableMean()));
    }
  }
}
