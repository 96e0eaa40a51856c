package dev.quartic.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder in each version of the format. It is never made again, since users keep theirs. */
class StoredSweepTest {
  @Test
  void versionOneOpensWholeWithNothingLeftToRun(@TempDir Path folder)
      throws IOException, URISyntaxException {
    Path stored = Path.of(getClass().getResource("version1").toURI());
    for (String name : List.of(Sweep.MANIFEST, Sweep.TRIALS)) {
      Files.copy(stored.resolve(name), folder.resolve(name));
    }
    Sweep.Result result = Sweep.into(folder).run();
    assertThat(result.isComplete()).isTrue();
    assertThat(result.progress().ran()).isZero();
    assertThat(result.count(Verdict.FAILED)).isPositive();
    assertThat(folder.resolve(Sweep.TRIALS)).hasSameTextualContentAs(stored.resolve(Sweep.TRIALS));
  }
}
