package dev.quartic.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DamagedFileTest {
  private static final int MUTATIONS = Integer.getInteger("mutations", 4000);
  private static final List<String> SPLINTERS =
      List.of(
          "",
          "\n",
          "\r",
          " ",
          "\t",
          ",",
          ";",
          "\"",
          "#",
          "%",
          "[",
          "]",
          "<",
          "*",
          "-",
          "0",
          "e",
          "\0",
          "\377",
          "NA",
          "1,5",
          "99999999999",
          "~~~",
          "&#99999999;");

  @Test
  @Timeout(300)
  void mutatedFilesEndInAResultOrAClearError() throws IOException {
    List<byte[]> originals = originals();
    SplittableRandom random = new SplittableRandom(1);
    int refused = 0;
    for (int trial = 0; trial < MUTATIONS; trial++) {
      byte[] bytes = mutate(originals.get(trial % originals.size()), random);
      Format[] formats = Format.values();
      Format format = random.nextInt(4) == 0 ? formats[random.nextInt(formats.length)] : null;
      Boolean header = random.nextInt(4) == 0 ? random.nextBoolean() : null;
      try {
        if (random.nextBoolean()) {
          Read.graph(bytes)
              .format(format)
              .header(header)
              .forEach(loaded -> isSimple(loaded.graph()));
        } else {
          assertThat(Read.table(bytes).format(format).header(header).read().table().rowCount())
              .isPositive();
        }
      } catch (InvalidInputException e) {
        assertThat(e.getMessage()).startsWith("input: ").doesNotContain("Exception");
        refused++;
      } catch (RuntimeException e) {
        throw new AssertionError(format + " crashed on: " + new String(bytes, ISO_8859_1), e);
      }
    }
    assertThat(refused).isBetween(MUTATIONS / 10, MUTATIONS - MUTATIONS / 10);
  }

  /** Pajek and sparse6 carry no count of their edges, so a cut can go unseen there. */
  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"PAJEK", "SPARSE6"})
  void everyCutThatLosesAnEdgeIsRefused(GraphFiles format) throws IOException {
    byte[] bytes = format.write(Graph.of(9, (u, v) -> v - u != 3 && u + v != 9));
    for (int length = bytes.length / 2; length < bytes.length - 2; length++) {
      byte[] cut = Arrays.copyOf(bytes, length);
      assertThatThrownBy(() -> Read.graph(cut).read(), "%s", new String(cut, ISO_8859_1))
          .isInstanceOf(InvalidInputException.class);
    }
  }

  private static List<byte[]> originals() throws IOException {
    List<byte[]> files = new ArrayList<>();
    for (GraphFiles format : GraphFiles.values()) {
      files.add(format.write(TestGraphs.random(7, 0.5, 1)));
    }
    files.add(RoundTripTest.write(RoundTripTest.randomTable(4, 4, 1), true));
    files.add(RoundTripTest.write(RoundTripTest.randomTable(4, 4, 1), false));
    for (String text :
        List.of(
            "Title\nSource,Target,Weight\n\"a, b\",c,1\nc,d,2.5\n",
            "4 3\n1 2\n2 4\n1 4\n",
            "g;0;1;2\nr;1,5;2;\ns;NA;4;5\nTotal;1,5;6;5\n",
            "# a b\n1 2\n3 4.5\n",
            "*Vertices 3 1\n1 \"a\"\n*Matrix\n1 0\n*Arcslist\n1 2 3\n",
            "%%MatrixMarket matrix array real skew-symmetric\n3 3\n1\n2\n3\n",
            "#1.3\n2\t2\t1\t1\nid\tk\ta\tb\nm\t\tx\ty\nr\tu\t1\t2\ns\tv\t3\t4\n")) {
      files.add(text.getBytes(UTF_8));
    }
    return files;
  }

  private static byte[] mutate(byte[] original, SplittableRandom random) {
    StringBuilder text = new StringBuilder(new String(original, ISO_8859_1));
    for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
      int from = random.nextInt(text.length() + 1);
      int length = random.nextInt(8) == 0 ? text.length() : random.nextInt(4);
      text.replace(from, from + length, SPLINTERS.get(random.nextInt(SPLINTERS.size())));
    }
    return text.toString().getBytes(ISO_8859_1);
  }

  private static boolean isSimple(Graph graph) {
    for (int u = 0; u < Math.min(graph.vertexCount(), 100); u++) {
      for (int v : graph.neighbours(u)) {
        assertThat(v != u && graph.adjacent(v, u)).isTrue();
      }
    }
    return true;
  }
}
