package dev.quartic.cli;

import dev.quartic.Verification;
import dev.quartic.graph.Graph;
import dev.quartic.matrix.Table;
import dev.quartic.proof.Certificate;
import dev.quartic.proof.CliqueCertificate;
import dev.quartic.proof.Problem;
import dev.quartic.proof.RejectedException;
import dev.quartic.proof.Selection;
import dev.quartic.proof.SubmatrixCertificate;
import dev.quartic.run.Names;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.math.RoundingMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;

/** The command {@code quartic verify}. */
@Command(
    name = "verify",
    description =
        "Check a certificate in exact arithmetic. Exit status 1 means that it is rejected.")
final class VerifyCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "INPUT", description = "A graph or table, or - for stdin.")
  private String input;

  @Parameters(
      index = "1",
      paramLabel = "CERTIFICATE",
      description = "A certificate, or - for stdin.")
  private String file;

  @Option(names = "--mutual", order = 79, description = GraphInput.MUTUAL)
  private boolean mutual;

  @Mixin private ReadOptions reading;
  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    try (InputStream in = file.equals("-") ? terminal.in() : new FileInputStream(file)) {
      switch (Certificate.read(in)) {
        case CliqueCertificate certificate -> {
          Graph graph = reading.readGraph(input, mutual, terminal);
          options.configure(Verification.of(certificate), terminal).check(graph);
          terminal.print(
              options.json, json -> write(json, certificate), out -> print(out, certificate));
        }
        case SubmatrixCertificate certificate -> {
          Table table = reading.readTable(input, terminal);
          options.configure(Verification.of(certificate), terminal).check(table);
          terminal.print(
              options.json, json -> write(json, certificate), out -> print(out, certificate));
        }
      }

      return ExitStatus.RESULT;
    } catch (RejectedException e) {
      String reason = String.valueOf(e.getMessage());
      if (options.json) {
        Json.print(
            terminal.out(),
            json -> {
              json.writeBooleanProperty("valid", false);
              json.writeStringProperty("reason", reason);
            });
      }
      terminal.notice("the certificate is rejected: " + reason);
      return ExitStatus.REJECTED;
    }
  }

  private static void write(JsonGenerator json, CliqueCertificate certificate) {
    json.writeBooleanProperty("valid", true);
    json.writeStringProperty("problem", Names.of(certificate.problem()));
    json.writeStringProperty(
        "relaxation",
        certificate.boundsRelaxation() ? Names.of(certificate.proof().strength()) : null);
    json.writeNumberProperty("upper", certificate.bound());
    json.writeNumberProperty("size", certificate.solution().size());
    json.writeBooleanProperty("proved", certificate.provesOptimal());
  }

  private static void write(JsonGenerator json, SubmatrixCertificate certificate) {
    json.writeBooleanProperty("valid", true);
    json.writeStringProperty("problem", "submatrix");
    json.writeStringProperty("kind", Names.of(certificate.selection().kind()));
    json.writeNumberProperty("upper", certificate.bound());
  }

  private static void print(PrintWriter out, CliqueCertificate certificate) {
    Text.row(
        out,
        "verified",
        certificate.boundsRelaxation()
            ? Text.format(
                "the %s relaxation's value is at most %s",
                Names.of(certificate.proof().strength()), certificate.bound().toPlainString())
            : "a reduction, and a bound on what it leaves");
    Text.row(
        out,
        "proved",
        Text.format(
            "no %s has more than %s vertices, and there is one with %d",
            certificate.problem() == Problem.CLIQUE ? "clique" : "stable set",
            certificate.bound().setScale(0, RoundingMode.FLOOR),
            certificate.solution().size()));
  }

  private static void print(PrintWriter out, SubmatrixCertificate certificate) {
    Selection selection = certificate.selection();
    String subject =
        switch (selection.kind()) {
          case PRINCIPAL -> "principal block of size " + selection.rows();
          case RECTANGULAR -> selection.rows() + "x" + selection.columns() + " block";
          case BUDGETED -> "point of relaxation (14) with k = " + selection.rows();
        };
    Text.row(
        out,
        "verified",
        "no " + subject + " has a sum above " + certificate.bound().toPlainString());
  }
}
