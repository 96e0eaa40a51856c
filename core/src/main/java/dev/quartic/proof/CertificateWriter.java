package dev.quartic.proof;

import dev.quartic.run.Names;
import java.io.OutputStream;
import java.util.stream.IntStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Writes the format of docs/certificates.md. */
final class CertificateWriter {
  static final String FORMAT = "quartic-certificate";
  static final int VERSION = 1;
  static final String SUBMATRIX = "submatrix";

  private CertificateWriter() {}

  static void write(Certificate certificate, OutputStream out) {
    try (JsonGenerator json = new JsonFactory().createGenerator(ObjectWriteContext.empty(), out)) {
      json.writeStartObject();
      json.writeStringProperty("format", FORMAT);
      json.writeNumberProperty("version", VERSION);
      json.writeStringProperty("bound", certificate.bound().toPlainString());
      switch (certificate) {
        case CliqueCertificate clique -> write(clique, json);
        case SubmatrixCertificate submatrix -> write(submatrix, json);
      }
      json.writeEndObject();
    }
  }

  private static void write(CliqueCertificate certificate, JsonGenerator json) {
    json.writeStringProperty("problem", Names.of(certificate.problem()));
    integers("solution", certificate.solution().stream().mapToInt(v -> v).toArray(), json);
    json.writeArrayPropertyStart("vertices");
    certificate.vertices().forEach(json::writeString);
    json.writeEndArray();
    if (!certificate.boundsRelaxation()) {
      json.writeObjectPropertyStart("reduction");
      write(certificate.reduction(), json);
      json.writeEndObject();
    }
    write(certificate.proof(), json);
  }

  private static void write(Reduction reduction, JsonGenerator json) {
    integers("removed", reduction.removed(), json);
    json.writeArrayPropertyStart("branches");
    for (Reduction.Branch branch : reduction.branches()) {
      json.writeStartObject();
      json.writeNumberProperty("vertex", branch.vertex());
      write(branch.reduction(), json);
      integers("colours", branch.colours(), json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private static void write(SubmatrixCertificate certificate, JsonGenerator json) {
    Selection selection = certificate.selection();
    json.writeStringProperty("problem", SUBMATRIX);
    json.writeStringProperty("kind", Names.of(selection.kind()));
    integers("table", new int[] {selection.rowCount(), selection.columnCount()}, json);
    integers("size", new int[] {selection.rows(), selection.columns()}, json);
    json.writeNumberProperty("unit", certificate.proof().unit());
    json.writeArrayPropertyStart("multipliers");
    for (SubmatrixProof.Multiplier multiplier : certificate.proof().multipliers()) {
      json.writeStartArray();
      json.writeNumber(multiplier.value());
      json.writeNumber(multiplier.side());
      IntStream.of(multiplier.set()).forEach(json::writeNumber);
      json.writeEndArray();
    }
    json.writeEndArray();
    write(certificate.proof().squares(), json);
  }

  private static void write(Proof proof, JsonGenerator json) {
    json.writeStringProperty("relaxation", Names.of(proof.strength()));
    json.writeNumberProperty("scale", proof.scale());
    json.writeArrayPropertyStart("blocks");
    proof.squares().forEach(square -> write(square, json));
    json.writeEndArray();
    proof.symmetry().ifPresent(orbits -> write(orbits, json));
  }

  private static void write(Orbits orbits, JsonGenerator json) {
    json.writeObjectPropertyStart("symmetry");
    lists("generators", orbits.generators(), json);
    lists("shifts", orbits.shifts(), json);
    integers("orders", orbits.orders(), json);
    lists("rows", orbits.rows(), json);
    json.writeArrayPropertyStart("waves");
    for (Wave wave : orbits.waves()) {
      json.writeStartObject();
      json.writeName("signalReal").writeArray(wave.signalReal(), 0, wave.signalReal().length);
      json.writeName("signalImaginary")
          .writeArray(wave.signalImaginary(), 0, wave.signalImaginary().length);
      matrix("factorReal", wave.factorReal(), json);
      matrix("factorImaginary", wave.factorImaginary(), json);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private static void integers(String key, int[] values, JsonGenerator json) {
    json.writeName(key);
    json.writeArray(values, 0, values.length);
  }

  private static void write(Square square, JsonGenerator json) {
    json.writeStartObject();
    lists("rows", square.rows(), json);
    matrix("factor", square.factor(), json);
    json.writeEndObject();
  }

  private static void lists(String key, int[][] rows, JsonGenerator json) {
    json.writeArrayPropertyStart(key);
    for (int[] row : rows) {
      json.writeArray(row, 0, row.length);
    }
    json.writeEndArray();
  }

  private static void matrix(String key, long[][] rows, JsonGenerator json) {
    json.writeArrayPropertyStart(key);
    for (long[] row : rows) {
      json.writeArray(row, 0, row.length);
    }
    json.writeEndArray();
  }
}
