package dev.quartic.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.Verification;
import dev.quartic.io.GraphReader;
import dev.quartic.io.TableReader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that a release wrote. They are never made again, since users keep theirs. */
class ReleasedCertificatesTest {
  @ParameterizedTest
  @ValueSource(strings = {"paley.clq", "stable.clq", "sparse.clq", "square.csv", "table.csv"})
  void versionOneVerifiesAndOpensWhole(String name, @TempDir Path folder)
      throws IOException, RejectedException, URISyntaxException {
    Path input = Path.of(getClass().getResource("version1/" + name).toURI());
    Path file = input.resolveSibling(name.replaceFirst("\\..*", ".json"));
    Certificate certificate;
    try (InputStream in = Files.newInputStream(file)) {
      certificate = Certificate.read(in);
    }
    if (name.endsWith(".clq")) {
      Verification.of(certificate).check(GraphReader.of(input).read().graph());
    } else {
      Verification.of(certificate).check(TableReader.of(input).read().table());
    }
    Path copy = folder.resolve("copy.json");
    certificate.write(copy);
    assertThat(copy).hasSameBinaryContentAs(file);
  }
}
