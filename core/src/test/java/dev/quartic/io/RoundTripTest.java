package dev.quartic.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
  @Property(tries = 300, seed = "1")
  void everyFormatIsRecognisedAndReadsBack(
      @ForAll GraphFiles format,
      @ForAll @IntRange(min = 6, max = 80) int n,
      @ForAll @IntRange(min = 2, max = 9) int tenths,
      @ForAll long seed)
      throws IOException {
    Graph graph = TestGraphs.random(n, tenths / 10.0, seed);
    assertSame(Read.graph(format.write(graph)).read().graph(), graph);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "DIMACS_BINARY")
  void marksEncodingsAndLineEndsChangeNothing(GraphFiles format) throws IOException {
    Graph graph = TestGraphs.random(150, 0.5, 2);
    String text = new String(format.write(graph), UTF_8);
    for (byte[] bytes :
        List.of(
            ('\uFEFF' + text).getBytes(UTF_8),
            ('\uFEFF' + text.replace("\n", "\r\n")).getBytes(UTF_16LE),
            ('\uFEFF' + text).getBytes(UTF_16BE),
            text.replace('\n', '\r').getBytes(UTF_8),
            ("\n\n" + text.replace("\n", " \r\n") + "\n\n").getBytes(UTF_8))) {
      assertSame(GraphReader.of(trickle(bytes), "pipe").read().graph(), graph);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz"})
  void compressedPartsAreJoinedAndTruncationIsRefused(String method) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    int firstPart = 0;
    for (String part : List.of("a b\n", "b c\n")) {
      firstPart = packed.size();
      try (OutputStream out =
          new CompressorStreamFactory().createCompressorOutputStream(method, packed)) {
        out.write(part.getBytes(UTF_8));
      }
    }
    byte[] bytes = packed.toByteArray();
    assertThat(Read.spell(Read.graph(bytes).read().graph())).isEqualTo("a-b b-c");
    for (int length = firstPart + 1; length < bytes.length; length += 7) {
      byte[] cut = Arrays.copyOf(bytes, length);
      assertThatThrownBy(() -> Read.graph(cut).read())
          .isInstanceOf(InvalidInputException.class)
          .hasMessageContaining("truncated");
    }
  }

  /** Large enough for neighbour lists, which small graphs never use. */
  @Property(tries = 8, seed = "3")
  void sparseArcsMatchASetOfPairs(@ForAll boolean mutual, @ForAll boolean named, @ForAll long seed)
      throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    Set<List<String>> arcs = new HashSet<>();
    StringBuilder text = new StringBuilder("from to\n");
    for (int i = 0; i < 20_000; i++) {
      int u = random.nextInt(3000);
      String tail = (named ? "v" : "") + u * 997;
      String head = (named ? "v" : "") + Math.abs(u + random.nextInt(-9, 10)) * 997;
      arcs.add(List.of(tail, head));
      text.append(tail).append(' ').append(head).append('\n');
    }
    Set<List<String>> expected = new HashSet<>();
    for (List<String> arc : arcs) {
      if (!arc.equals(arc.reversed()) && (!mutual || arcs.contains(arc.reversed()))) {
        expected.addAll(List.of(arc, arc.reversed()));
      }
    }
    Graph graph = Read.graph(text.toString()).mutual(mutual).read().graph();
    assertThat(2 * graph.edgeCount()).isEqualTo(expected.size());
    for (int u = 0; u < graph.vertexCount(); u++) {
      for (int v : graph.neighbours(u)) {
        assertThat(expected.remove(List.of(graph.label(u), graph.label(v)))).isTrue();
      }
    }
  }

  @Property(tries = 100, seed = "4")
  void tablesReadBackExactly(
      @ForAll @IntRange(min = 1, max = 30) int rows,
      @ForAll @IntRange(min = 1, max = 12) int columns,
      @ForAll boolean npy,
      @ForAll long seed)
      throws IOException {
    Table table = randomTable(rows, columns, seed);
    assertThat(Read.spell(Read.table(write(table, npy)).read().table()))
        .isEqualTo(Read.spell(table));
  }

  static Table randomTable(int rows, int columns, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    double[][] cells = new double[rows][columns];
    for (double[] row : cells) {
      Arrays.setAll(row, _ -> random.nextGaussian() * Math.pow(10, random.nextInt(-9, 9)));
      row[random.nextInt(columns)] *= random.nextInt(4) == 0 ? Double.NaN : 1;
    }
    return Table.of(cells);
  }

  static byte[] write(Table table, boolean npy) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    if (npy) {
      TableWriter.writeNpy(table, out);
    } else {
      TableWriter.writeCsv(table, out);
    }
    return out.toByteArray();
  }

  /** Hands over a few bytes at a time, as a slow pipe does. */
  private static InputStream trickle(byte[] bytes) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] into, int from, int count) {
        return super.read(into, from, Math.min(count, 61));
      }
    };
  }

  private static void assertSame(Graph read, Graph graph) {
    assertThat(read.vertexCount()).isEqualTo(graph.vertexCount());
    for (int v = 0; v < graph.vertexCount(); v++) {
      assertThat(read.neighbours(v)).isEqualTo(graph.neighbours(v));
    }
  }
}
