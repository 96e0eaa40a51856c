package dev.quartic.relax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.quartic.graph.Graph;
import dev.quartic.graph.TestGraphs;
import dev.quartic.model.NamedGraphs;
import dev.quartic.proof.Checker;
import dev.quartic.proof.RejectedException;
import dev.quartic.proof.Strength;
import dev.quartic.run.Run;
import dev.quartic.sdp.InteriorPoint;
import dev.quartic.symmetry.SymmetricGraphs;
import dev.quartic.symmetry.Symmetry;
import java.lang.foreign.Arena;
import java.util.Arrays;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class OrbitProgramTest {
  private record Interval(double lower, double upper) {}

  /** Rings with no mirror give complex blocks, and fixed vertices give rows with stabilisers. */
  @Property(tries = 60, seed = "1")
  void symmetryKeepsTheValue(
      @ForAll @IntRange(min = 2, max = 7) int length,
      @ForAll @IntRange(min = 0, max = 2) int fixed,
      @ForAll Strength strength,
      @ForAll long seed)
      throws RejectedException {
    int rings = (strength == Strength.FULL ? 14 : 21) / length;
    Graph graph = SymmetricGraphs.rotating(length, rings, fixed, 0.5, seed);
    try (Run run = Run.unlimited(1, seed)) {
      Interval reduced = solve(graph, strength, Symmetry.of(graph, run), run);
      Interval whole = solve(graph, strength, Symmetry.none(graph.vertexCount()), run);
      assertThat(reduced.lower)
          .isLessThanOrEqualTo(whole.upper)
          .isCloseTo(reduced.upper, within(2e-5));
      assertThat(whole.lower)
          .isLessThanOrEqualTo(reduced.upper)
          .isCloseTo(whole.upper, within(2e-5));
      assertThat(reduced.upper).isGreaterThanOrEqualTo(TestGraphs.cliqueNumber(graph));
    }
  }

  /** No abelian subgroup of the Petersen graph's group is normal. */
  @Example
  void thetaOfThePetersenGraphIsFour() throws RejectedException {
    int[] pairs = {3, 5, 6, 9, 10, 12, 17, 18, 20, 24};
    Graph graph = Graph.of(10, (u, v) -> (pairs[u] & pairs[v]) != 0);
    try (Run run = Run.unlimited(1, 0)) {
      Interval theta = solve(graph, Strength.THETA, Symmetry.of(graph, run), run);
      assertThat(theta.lower).isBetween(4 - 1e-5, 4.0);
      assertThat(theta.upper).isBetween(4.0, 4 + 1e-5);
    }
  }

  @Example
  void singlePrecisionStartStillReachesThePaleyValue() throws RejectedException {
    // The second component has value 4, and brings the variables to over 2,000.
    Graph paley = NamedGraphs.paley(37);
    Graph graph =
        Graph.of(
            49, (u, v) -> (u < 37) == (v < 37) && (u < 37 ? paley.adjacent(u, v) : u % 4 != v % 4));
    try (Run run = Run.unlimited(2, 0)) {
      Interval value = solve(graph, Strength.FULL, Symmetry.none(49), run);
      assertThat(value.lower).isBetween(4.01884, 4.0188590);
      assertThat(value.upper).isBetween(4.0188587, 4.01888);
    }
  }

  @Example
  void infeasibleMomentsGiveNoLowerBound() {
    Graph graph = NamedGraphs.paley(29);
    try (Run run = Run.unlimited(1, 0)) {
      OrbitProgram program = new OrbitProgram(graph, Strength.FULL, Symmetry.of(graph, run), run);
      double[] interior = CentralPoint.of(graph, program, run);
      assertThat(program.lowerBound(interior, interior, run))
          .isCloseTo(program.value(interior), within(1e-9));
      // Scaled to a value just above the optimum, 4.0038173.
      double factor = 4.004 / program.value(interior);
      double[] outside = Arrays.stream(interior).map(y -> factor * y).toArray();
      assertThat(program.lowerBound(outside, interior, run)).isEqualTo(Double.NEGATIVE_INFINITY);
    }
  }

  private static Interval solve(Graph graph, Strength strength, Symmetry symmetry, Run run)
      throws RejectedException {
    OrbitProgram program = new OrbitProgram(graph, strength, symmetry, run);
    double[] interior = CentralPoint.of(graph, program, run);
    try (Arena arena = Arena.ofShared()) {
      InteriorPoint solver = new InteriorPoint(arena, program.assemble(run), interior, 1e-6, run);
      while (program.estimate(solver.dualSums()) - program.value(solver.moments()) > 1e-5) {
        assertThat(solver.step()).isTrue();
      }
      OrbitRepair repair = new OrbitRepair(program, solver.dualFactors(), 0);
      return new Interval(
          program.lowerBound(solver.moments(), interior, run),
          Checker.bound(graph, repair.round(run), run).doubleValue());
    }
  }
}
