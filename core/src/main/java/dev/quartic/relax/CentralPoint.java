package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Run;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A strictly feasible start for the interior-point method. The paper's witness is one, but it is so
 * far from the centre of the feasible set that most iterations would go on getting there. The
 * moments of random parts of random maximal cliques are much nearer, and are mixed with it.
 */
final class CentralPoint {
  private static final int SETS_PER_VARIABLE = 500;
  private static final int MOST_SETS = 1_000_000;

  /** A sample keeps at most this many vertices, since it costs their fourth power. */
  private static final int LARGEST_SAMPLE = 40;

  /** The chance that a part keeps a vertex. */
  private static final double KEPT = 0.9;

  private static final double WITNESS_SHARE = 0.1;

  private final Graph graph;
  private final OrbitProgram program;
  private final int degree;
  private final double[] counts;
  private long sets;

  private CentralPoint(Graph graph, OrbitProgram program) {
    this.graph = graph;
    this.program = program;
    degree = Arrays.stream(program.sizes()).max().orElseThrow();
    counts = new double[program.variableCount()];
  }

  /** If the run stops, the result may not be feasible. */
  static double[] of(Graph graph, OrbitProgram program, Run run) {
    CentralPoint point = new CentralPoint(graph, program);
    double kappa = 0.5 / Math.sqrt(graph.vertexCount());
    while (!run.shouldStop() && !program.isInterior(point.witness(kappa), run)) {
      kappa /= 2;
    }
    double[] witness = point.witness(kappa / 2);
    double[] mixed = point.sampledMoments(run);
    Vectors.scale(mixed, 1 - WITNESS_SHARE);
    Vectors.addMultiple(mixed, WITNESS_SHARE, witness);
    mixed[0] = 1;
    // The average is not over the whole group if some orbit was left in pieces.
    return program.isInterior(mixed, run) ? mixed : witness;
  }

  private double[] witness(double kappa) {
    double density = Math.max(graph.density(), 1.0 / graph.vertexCount());
    return Arrays.stream(program.sizes())
        .mapToDouble(size -> Math.pow(kappa, size) / Math.pow(density, size * (size - 1) / 2.0))
        .toArray();
  }

  private double[] sampledMoments(Run run) {
    SplittableRandom random = new SplittableRandom(run.seed());
    long wanted = Math.min(MOST_SETS, (long) SETS_PER_VARIABLE * counts.length);
    do {
      count(Sets.EMPTY, randomClique(random), 0);
    } while (sets < wanted && !run.shouldStop());
    double[] orbitSizes = program.orbitSizes();
    return IntStream.range(0, counts.length)
        .mapToDouble(
            j -> Math.pow(KEPT, program.sizes()[j]) * counts[j] / counts[0] / orbitSizes[j])
        .toArray();
  }

  private int[] randomClique(SplittableRandom random) {
    int[] clique = new int[LARGEST_SAMPLE];
    clique[0] = random.nextInt(graph.vertexCount());
    int[] left = graph.neighbours(clique[0]);
    int size = 1;
    for (int count = left.length; count > 0 && size < clique.length; size++) {
      clique[size] = left[random.nextInt(count)];
      int kept = 0;
      for (int i = 0; i < count; i++) {
        left[kept] = left[i];
        kept += graph.adjacent(clique[size], left[i]) ? 1 : 0;
      }
      count = kept;
    }
    return Arrays.copyOf(clique, size);
  }

  /** Counts a set, and its extensions by the clique's later members. */
  private void count(long set, int[] clique, int first) {
    int variable = program.variableOf(set);
    if (variable >= 0) {
      counts[variable]++;
    }
    sets++;
    for (int i = first; i < clique.length && Sets.size(set) < degree; i++) {
      count(Sets.union(set, Sets.of(clique[i])), clique, i + 1);
    }
  }
}
