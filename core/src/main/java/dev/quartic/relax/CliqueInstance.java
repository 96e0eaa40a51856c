package dev.quartic.relax;

import dev.quartic.graph.Colouring;
import dev.quartic.graph.Cores;
import dev.quartic.graph.Graph;
import dev.quartic.proof.Checker;
import dev.quartic.proof.Proof;
import dev.quartic.proof.RejectedException;
import dev.quartic.proof.Strength;
import dev.quartic.run.Run;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The largest-clique problem: maximise Σ y_i. */
final class CliqueInstance implements Instance<Proof> {
  /** In sparser graphs the weight is spread too thinly for a small set to be violated. */
  private static final double LEAST_DENSITY_FOR_CLUSTERS = 0.6;

  private static final int HUGE = 100_000;

  private final Graph graph;
  private final Map<Integer, int[][]> neighbourClasses = new HashMap<>();
  private int[] clique;
  private @Nullable Solutions solutions;

  CliqueInstance(Graph graph, int[] clique) {
    this.graph = graph;
    this.clique = clique.clone();
  }

  int[] clique() {
    return Arrays.stream(clique).sorted().toArray();
  }

  /** The bound of a colouring, which needs no solver: one square (1 − Σ x_j)² for each colour. */
  Proof colouringProof(Run run) {
    int[][] classes = classes(colour(run), IntStream.range(0, graph.vertexCount()).toArray());

    return new Proof(
        Strength.THETA,
        0,
        Arrays.stream(classes)
            .map(stable -> CliqueRepair.stableSquare(new int[0], stable, 1))
            .toList());
  }

  @Override
  public Graph graph() {
    return graph;
  }

  @Override
  public double weight(long set) {
    return Sets.size(set) == 1 ? 1 : 0;
  }

  @Override
  public double best() {
    return clique.length;
  }

  @Override
  public Solutions solutions() {
    if (solutions == null) {
      solutions = new Solutions(graph.vertexCount(), EqualCliques.of(graph, clique));
    }
    return solutions;
  }

  /** Grows a clique by the vertex whose moments with the members so far are largest. */
  @Override
  public void learn(Assembly assembly, double[] moments) {
    double[] scores = Arrays.copyOfRange(moments, 1, graph.vertexCount() + 1);
    IntStream.Builder members = IntStream.builder();
    for (int[] left = IntStream.range(0, scores.length).toArray(); left.length > 0; ) {
      int chosen =
          Arrays.stream(left).reduce((u, v) -> scores[v] > scores[u] ? v : u).orElseThrow();
      members.add(chosen);
      left = Arrays.stream(left).filter(v -> graph.adjacent(chosen, v)).toArray();
      for (int v : left) {
        scores[v] += assembly.valueOf(Sets.of(chosen, v), moments);
      }
    }
    int[] rounded = members.build().toArray();
    if (rounded.length > clique.length) {
      clique = rounded;
      solutions = null;
    }
  }

  @Override
  public Repair<Proof> repair(Assembly assembly, double[][] duals) {
    return new CliqueRepair(
        assembly,
        duals,
        graph.vertexCount(),
        v -> neighbourClasses.computeIfAbsent(v, this::colourNeighbours));
  }

  @Override
  public Optional<FeasiblePoint> feasiblePoints(Assembly assembly) {
    return Optional.of(new FeasiblePoint(assembly, graph.vertexCount(), graph.density()));
  }

  @Override
  public List<List<Integer>> clusters(double[] vertexMoments) {
    return graph.density() < LEAST_DENSITY_FOR_CLUSTERS
        ? List.of()
        : Clusters.violatedBy(graph, vertexMoments);
  }

  @Override
  public int solutionSize() {
    return clique.length;
  }

  @Override
  public BigDecimal check(Proof proof, Run run) throws RejectedException {
    return Checker.bound(graph, proof, run);
  }

  /** Ordering a huge graph takes seconds, and must leave time to colour it and check that. */
  private int[] colour(Run run) {
    if (graph.vertexCount() < HUGE) {
      return Colouring.of(graph);
    }
    try (Run part = run.part(run.remainingSeconds() / 4)) {
      return Colouring.greedy(graph, Cores.peelingOrder(graph, part::shouldStop));
    }
  }

  private int[][] colourNeighbours(int vertex) {
    int[] neighbours = graph.neighbours(vertex);
    return classes(Colouring.of(graph.induced(neighbours)), neighbours);
  }

  static int[][] classes(int[] colours, int[] vertices) {
    int[] sizes = new int[Colouring.count(colours)];
    for (int colour : colours) {
      sizes[colour]++;
    }
    int[][] classes = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
    for (int i = colours.length - 1; i >= 0; i--) {
      classes[colours[i]][--sizes[colours[i]]] = vertices[i];
    }
    return classes;
  }
}
