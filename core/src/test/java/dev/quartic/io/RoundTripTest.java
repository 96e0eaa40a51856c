package dev.quartic.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RoundTripTest {
  @Property(tries = 30, seed = "1")
  void dimacs(@ForAll @IntRange(max = 200) int n, @ForAll long seed, @ForAll boolean binary)
      throws IOException {
    Graph graph = TestGraphs.random(n, 0.5, seed);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    if (binary) {
      GraphWriter.writeDimacsBinary(graph, List.of("two\nlines"), out);
    } else {
      GraphWriter.writeDimacs(graph, List.of("two\nlines"), out);
    }
    Graph read = GraphReader.of(new ByteArrayInputStream(out.toByteArray()), "in").read().graph();
    assertThat(read.vertexCount()).isEqualTo(n);
    for (int v = 0; v < n; v++) {
      assertThat(read.neighbours(v)).isEqualTo(graph.neighbours(v));
    }
  }
}
