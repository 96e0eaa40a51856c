package dev.quartic.witness;

import static dev.quartic.witness.Definitions.times;
import static dev.quartic.witness.Definitions.transpose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.quartic.WitnessMoments;
import dev.quartic.WitnessShapes;
import dev.quartic.graph.Graph;
import dev.quartic.model.RandomGraphs;
import dev.quartic.witness.MomentReport.Moment;
import dev.quartic.witness.Shape.Edge;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MomentMethodTest {
  private static final double P = 0.3;
  private static final List<MomentReport> ON_FOUR_VERTICES =
      WitnessMoments.of(4, P).analyse(Fluctuation.all());

  @Test
  void expectedTracesAreAveragesOverAllGraphs() {
    for (MomentReport report : ON_FOUR_VERTICES) {
      double[] traces = new double[3];
      for (int edges = 0; edges < 64; edges++) {
        int chosen = edges;
        Graph graph = Graph.of(4, (u, v) -> ((chosen >> (v * (v - 1) / 2 + u)) & 1) == 1);
        double probability =
            Math.pow(P, Integer.bitCount(edges)) * Math.pow(1 - P, 6 - Integer.bitCount(edges));
        double[][] x =
            new Definitions(graph, P, new Alpha(1, 1, 1, 1)).shape(report.shape().name());
        for (double square : Definitions.eigenvalues(times(x, transpose(x)))) {
          for (int m = 1; m <= 3; m++) {
            traces[m - 1] += probability * Math.pow(square, m);
          }
        }
      }
      assertThat(
              report.moments().stream()
                  .mapToDouble(moment -> moment.expectedTrace().doubleValue())
                  .toArray())
          .as(report.shape().name())
          .containsExactly(traces, within(1e-9));
    }
  }

  @Test
  void vStarAndTheExponentsFollowTableOne() {
    for (MomentReport report : ON_FOUR_VERTICES) {
      String name = report.shape().name();
      int[] law;
      if (name.equals("Jdiff41")) {
        law = new int[] {0, 0};
      } else if (name.equals("g")) {
        law = new int[] {1, 1};
      } else if (name.matches("L..|Jdiff(1.|21|26)")) {
        law = new int[] {2, 1};
      } else if (name.matches("K|Jdiff..")) {
        law = new int[] {1, 2};
      } else {
        law = name.matches(".*(1.|2[2-5])") ? new int[] {3, 1} : new int[] {2, 2};
      }
      assertThat(report.moments().stream().map(Moment::vStar))
          .as(name)
          .isEqualTo(IntStream.rangeClosed(1, 3).mapToObj(m -> law[0] * m + law[1]).toList());
      assertThat(report.shape().exponent()).as(name).isEqualTo(law[0] / 2.0);
    }
  }

  @Test
  void someStarRibbonsDoNotContribute() {
    Moment third =
        WitnessMoments.of(5, 0.5)
            .analyse(Fluctuation.matching("star"))
            .getFirst()
            .moments()
            .getLast();
    assertThat(third.stars().getFirst().ribbonsByVStar())
        .isEqualTo(Map.of(0, 3462, 3, 6, 4, 48, 5, 580));
    assertThat(third.stars().getLast().ribbonsByVStar()).isEqualTo(Map.of(0, 32, 5, 32));
    assertThat(third.stars().getFirst().vertexCounts()).containsExactly(6, 7);
  }

  @Test
  void theBoundsHoldOnARandomGraph() {
    List<ShapeNorm> norms =
        WitnessShapes.of(RandomGraphs.gnp(24, P, 1)).p(P).measure(Fluctuation.all());
    List<MomentReport> reports = WitnessMoments.of(24, P).maxM(2).analyse(Fluctuation.all());
    for (int i = 0; i < norms.size(); i++) {
      double norm = norms.get(i).norm().value();
      assertThat(reports.get(i).bound().orElseThrow().value()).isBetween(norm, 15 * norm);
    }
  }

  @Test
  void countingWinsAtLargeN() {
    MomentReport.NormBound bound =
        WitnessMoments.of(new BigDecimal("1e100"), 0.5)
            .analyse(Fluctuation.matching("cycle"))
            .getFirst()
            .bound()
            .orElseThrow();
    assertThat(bound.fromExactTrace()).isFalse();
    // By the semicircle law the norm is close to √n.
    assertThat(bound.value()).isBetween(1e50, 30e50);
  }

  @Test
  void theSeparatorRuleCoversOwnShapes() {
    List<String> rows = List.of("i", "j");
    List<Edge> throughOne =
        List.of(new Edge("i", "x"), new Edge("j", "x"), new Edge("x", "k"), new Edge("x", "l"));
    Shape hub = new Shape(rows, List.of("k", "l"), throughOne, List.of("z"));
    assertThat(hub.separator()).containsExactly("x");
    assertThat(hub.exponent()).isEqualTo(3);
    assertThat(new Shape(rows, rows, List.of(), List.of()).exponent()).isZero();
    assertThat(new Shape(rows, List.of("k"), List.of(), List.of()).exponent()).isEqualTo(1.5);
    assertThatThrownBy(() -> new Shape(rows, rows, List.of(new Edge("i", "i")), List.of()))
        .hasMessageContaining("loop");
  }
}
