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
import picocli.CommandLine.Parameters;

/** The command {@code quartic verify}. */
@Command(
    name = "verify",
    description =
        "Check a certificate in exact arithmetic. Exit status 1 means that it is rejected.")
final class VerifyCommand extends Subcommand {
  @Mixin private GraphInput input;

  @Parameters(
      index = "1",
      paramLabel = "CERTIFICATE",
      description = "A certificate, or - for stdin.")
  private String file;

  @Mixin private RunOptions options;

  @Override
  int run(Terminal terminal) throws IOException {
    try (InputStream in = file.equals("-") ? terminal.in() : new FileInputStream(file)) {
      switch (Certificate.read(in)) {
        case CliqueCertificate certificate -> {
          Graph graph = input.single(terminal);
          options.configure(Verification.of(certificate), terminal).check(graph);
          printAccepted(certificate, terminal.out());
        }
        case SubmatrixCertificate certificate -> {
          Table table = input.table(terminal);
          options.configure(Verification.of(certificate), terminal).check(table);
          printAccepted(certificate, terminal.out());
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

  private void printAccepted(CliqueCertificate certificate, PrintWriter out) {
    String relaxation = Names.of(certificate.proof().strength());
    if (options.json) {
      Json.print(
          out,
          json -> {
            json.writeBooleanProperty("valid", true);
            json.writeStringProperty("problem", Names.of(certificate.problem()));
            json.writeStringProperty(
                "relaxation", certificate.boundsRelaxation() ? relaxation : null);
            json.writeNumberProperty("upper", certificate.bound());
            json.writeNumberProperty("size", certificate.solution().size());
            json.writeBooleanProperty("proved", certificate.provesOptimal());
          });
      return;
    }
    String noun = certificate.problem() == Problem.CLIQUE ? "clique" : "stable set";
    Text.row(
        out,
        "verified",
        certificate.boundsRelaxation()
            ? "the "
                + relaxation
                + " relaxation's value is at most "
                + certificate.bound().toPlainString()
            : "a reduction, and a bound on what it leaves");

    Text.row(
        out,
        "proved",
        "no "
            + noun
            + " has more than "
            + certificate.bound().setScale(0, RoundingMode.FLOOR)
            + " vertices, and there is one with "
            + certificate.solution().size());
  }

  private void printAccepted(SubmatrixCertificate certificate, PrintWriter out) {
    Selection selection = certificate.selection();
    String bound = certificate.bound().toPlainString();
    if (options.json) {
      Json.print(
          out,
          json -> {
            json.writeBooleanProperty("valid", true);
            json.writeStringProperty("problem", "submatrix");
            json.writeStringProperty("kind", Names.of(selection.kind()));
            json.writeNumberProperty("upper", certificate.bound());
          });
      return;
    }
    String subject =
        switch (selection.kind()) {
          case PRINCIPAL -> "principal block of size " + selection.rows();
          case RECTANGULAR -> selection.rows() + "x" + selection.columns() + " block";
          case BUDGETED -> "point of relaxation (14) with k = " + selection.rows();
        };
    Text.row(out, "verified", "no " + subject + " has a sum above " + bound);
  }
}
