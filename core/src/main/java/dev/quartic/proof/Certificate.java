package dev.quartic.proof;

import dev.quartic.io.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;

/** An upper bound with its proof. The format is in docs/certificates.md. */
public sealed interface Certificate permits CliqueCertificate, SubmatrixCertificate {
  /** The upper bound claimed. */
  BigDecimal bound();

  /** Reads a certificate without checking its claim. */
  static Certificate read(InputStream in) throws IOException, RejectedException {
    return CertificateReader.read(in);
  }

  /** Writes the certificate, whole or not at all. */
  default void write(Path path) throws IOException {
    AtomicFile.write(path, out -> CertificateWriter.write(this, out));
  }
}
