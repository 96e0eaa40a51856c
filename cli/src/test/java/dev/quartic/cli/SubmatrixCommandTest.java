package dev.quartic.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SubmatrixCommandTest {
  private static final String TABLE =
      """
      gene,a,b,c,d,e
      g1,1,0,2,1,0
      <g2>,0,9,1,8,1
      g3,2,1,NA,0,1
      g4,1,7,0,9,2
      g5,0,1,1,2,-9
      g6,1,2,0,1,0
      """;

  @TempDir private Path folder;
  private Path file;

  @BeforeEach
  void writeTable() throws IOException {
    file = Files.writeString(folder.resolve("table.csv"), TABLE);
  }

  @Test
  void findPrintsLabelsAndTheTablesOwnUnits() {
    JsonNode result = Outcome.run("submatrix", "find", file, "--permutations", 9, "--json").json();
    JsonNode block = result.get("blocks").get(0);
    assertThat(block.get("rows").toString()).isEqualTo("[\"<g2>\",\"g4\"]");
    assertThat(block.get("columns").toString()).isEqualTo("[\"b\",\"d\"]");
    assertThat(block.get("sum").asDouble()).isEqualTo(33);
    assertThat(block.get("mean").asDouble()).isEqualTo(8.25);
    assertThat(block.get("log10PValue").asDouble()).isNotPositive();
    assertThat(block.get("permutationPValue").asDouble()).isBetween(0.1, 1.0);
    assertThat(Outcome.pipe(TABLE, "submatrix", "find", "-", "--low", "--size", "1x1").out())
        .contains("standardised", "null model", "1 x 1, sum -9, mean -9", "g5");
  }

  @Test
  void plotsShowTheBlockAndKeepLabelsAsText() throws IOException {
    Path png = folder.resolve("map.png");
    Path svg = folder.resolve("map.svg");
    Outcome.run("submatrix", "find", file, "--plot", png, "--json").json();
    Outcome.run("submatrix", "find", file, "--plot", svg, "--count", 2, "--json").json();
    BufferedImage image = ImageIO.read(png.toFile());
    int topLeft = image.getRGB(300, 150);
    assertThat((topLeft >> 16) & 255).as("red").isGreaterThan((topLeft & 255) + 60);
    assertThat(Files.readString(svg)).contains("&lt;g2&gt;", "block 1: 2 × 2");
  }

  @Test
  void aBoundsCertificateVerifiesOnItsTableAlone() throws IOException {
    Path proof = folder.resolve("proof.json");
    JsonNode result =
        Outcome.run("submatrix", "bound", file, "--size", "2x2", "--certificate", proof, "--json")
            .json();
    assertThat(result.get("sum").asDouble()).isEqualTo(33);
    assertThat(result.get("upper").asDouble()).isBetween(33.0, 33.01);
    assertThat(Outcome.run("verify", file, proof).status()).isZero();
    Files.writeString(file, TABLE.replace("g4,1,7", "g4,1,8"));
    assertThat(Outcome.run("verify", file, proof).status()).isEqualTo(ExitStatus.REJECTED);
  }

  @Test
  void testDecidesByHalfOfTheExpectedSum() {
    for (String kind : new String[] {"sos", "combinatorial"}) {
      assertThat(
              Outcome.run("submatrix", "test", file, "--size", 2, "--mu", 16, "--test", kind).out())
          .contains("accepted");
      assertThat(
              Outcome.run("submatrix", "test", file, "--size", 2, "--mu", 17, "--test", kind).out())
          .contains("ruled-out");
    }
  }

  @Test
  void refusesBadRequests() {
    Outcome.run("submatrix", "find", file, "--size", "big").assertRefused("K or KxL");
    Outcome.run("submatrix", "find", file, "--size", "2x9").assertRefused("does not fit");
    Outcome.run("submatrix", "find", file, "--count", 0).assertRefused("at least 1");
    Outcome.run("submatrix", "find", file, "--plot", "map.gif").assertRefused(".png or .svg");
    Outcome.run("submatrix", "bound", file, "--size", 2, "--certificate", file)
        .assertRefused("replace the input");
    Outcome.run("submatrix", "test", file, "--size", 2, "--mu", 0).assertRefused("positive");
    Outcome.run("submatrix", "test", file, "--size", 2, "--mu", 1, "--test", "printed")
        .assertRefused("symmetric");
  }
}
