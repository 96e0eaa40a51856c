package dev.quartic.proof;

import java.io.OutputStream;
import java.util.Locale;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Writes the format of docs/certificates.md. */
final class CertificateWriter {
  static final String FORMAT = "quartic-certificate";
  static final int VERSION = 1;

  private CertificateWriter() {}

  static void write(Certificate certificate, OutputStream out) {
    try (JsonGenerator json = new JsonFactory().createGenerator(ObjectWriteContext.empty(), out)) {
      json.writeStartObject();
      json.writeStringProperty("format", FORMAT);
      json.writeNumberProperty("version", VERSION);
      json.writeStringProperty("problem", name(certificate.problem()));
      json.writeStringProperty("relaxation", name(certificate.proof().strength()));
      json.writeStringProperty("bound", certificate.bound().toPlainString());
      json.writeArrayPropertyStart("solution");
      certificate.solution().forEach(json::writeNumber);
      json.writeEndArray();
      json.writeArrayPropertyStart("vertices");
      certificate.vertices().forEach(json::writeString);
      json.writeEndArray();
      json.writeNumberProperty("scale", certificate.proof().scale());
      json.writeArrayPropertyStart("blocks");
      certificate.proof().squares().forEach(square -> write(square, json));
      json.writeEndArray();
      json.writeEndObject();
    }
  }

  static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static void write(Square square, JsonGenerator json) {
    json.writeStartObject();
    json.writeArrayPropertyStart("rows");
    for (int[] row : square.rows()) {
      json.writeArray(row, 0, row.length);
    }
    json.writeEndArray();
    json.writeArrayPropertyStart("factor");
    for (long[] row : square.factor()) {
      json.writeArray(row, 0, row.length);
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
