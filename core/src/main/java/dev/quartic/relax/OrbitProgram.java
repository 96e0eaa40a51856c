package dev.quartic.relax;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Vectors;
import dev.quartic.proof.Strength;
import dev.quartic.run.Run;
import dev.quartic.sdp.BlockProgram;
import dev.quartic.sdp.LinearBlock;
import dev.quartic.symmetry.AbelianGroup;
import dev.quartic.symmetry.Partition;
import dev.quartic.symmetry.Symmetry;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A clique relaxation reduced by a symmetry, which may be trivial. It has a variable for each orbit
 * of cliques, the first being the empty set's, and a block for each class of characters. Averaging
 * a solution over the group keeps it feasible, so the value is that of the whole relaxation.
 */
final class OrbitProgram {
  private final Strength strength;
  private final Symmetry symmetry;
  private final List<OrbitMatrix> matrices = new ArrayList<>();
  private final List<Component> components = new ArrayList<>();
  private final CliqueOrbits orbits;
  private final int[] variableOfClass;
  private final int[] vertexVariables;
  private final int[] sizes;
  private final double[] objective;

  /** Throws a {@link java.util.concurrent.CancellationException} if the run stops. */
  OrbitProgram(Graph graph, Strength strength, Symmetry symmetry, Run run) {
    this.strength = strength;
    this.symmetry = symmetry;
    orbits = new CliqueOrbits(symmetry);
    long[] rows =
        Arrays.stream(
                Rung.withPairs(graph, strength == Strength.FULL ? Rung.edges(graph) : new long[0]))
            .filter(row -> orbits.leader(row) == row)
            .toArray();
    // Class a is now that of row a.
    Arrays.stream(rows).forEach(orbits::classOf);
    matrices.add(new OrbitMatrix(graph, rows, symmetry.shifts(), orbits, run));
    for (int centre : strength == Strength.STAR ? symmetry.vertexLeaders() : new int[0]) {
      LongStream edges = Arrays.stream(graph.neighbours(centre)).mapToLong(v -> Sets.of(centre, v));
      long[] star = LongStream.concat(LongStream.of(Sets.of(centre)), edges).toArray();
      matrices.add(
          new OrbitMatrix(graph, star, AbelianGroup.trivial(graph.vertexCount()), orbits, run));
    }
    Partition joined = orbits.join();
    int[] leaders = joined.leaders();
    variableOfClass =
        IntStream.range(0, orbits.classCount())
            .map(number -> Arrays.binarySearch(leaders, joined.find(number)))
            .toArray();
    matrices.forEach(matrix -> matrix.renumber(number -> variableOfClass[number]));
    sizes = Arrays.stream(leaders).map(number -> Sets.size(orbits.leaderOfClass(number))).toArray();
    vertexVariables =
        IntStream.range(0, graph.vertexCount()).map(v -> variableOf(Sets.of(v))).toArray();
    objective = new double[sizes.length];
    Arrays.stream(vertexVariables).forEach(variable -> objective[variable]++);
    split(run);
  }

  Strength strength() {
    return strength;
  }

  Symmetry symmetry() {
    return symmetry;
  }

  /** The matrix that the abelian subgroup splits. */
  OrbitMatrix mainMatrix() {
    return matrices.getFirst();
  }

  List<Component> components() {
    return components;
  }

  int variableCount() {
    return sizes.length;
  }

  int termCount() {
    return matrices.stream().mapToInt(OrbitMatrix::termCount).sum();
  }

  BlockProgram assemble(Run run) {
    LinearBlock[] blocks = new LinearBlock[components.size()];
    run.parallel(
        blocks.length,
        (worker, b) ->
            blocks[b] = components.get(b).matrix().block(components.get(b), sizes.length));
    return new BlockProgram(objective, strength != Strength.THETA, List.of(blocks));
  }

  double value(double[] moments) {
    return Vectors.dot(objective, moments);
  }

  double[] vertexMoments(double[] moments) {
    return Arrays.stream(vertexVariables).mapToDouble(variable -> moments[variable]).toArray();
  }

  /** The bound that the checker would give a dual with these sums. */
  double estimate(double[] dualSums) {
    double bound = dualSums[0];
    for (int j = 1; j < sizes.length; j++) {
      double excess = objective[j] + dualSums[j];
      bound += strength == Strength.THETA && sizes[j] == 2 ? Math.abs(excess) : Math.max(0, excess);
    }
    return bound;
  }

  /** The number of vertices in each variable's cliques. */
  int[] sizes() {
    return sizes;
  }

  /** A clique's variable, or −1 if no block leads to it. */
  int variableOf(long set) {
    int number = orbits.classOf(set);
    return number < variableOfClass.length ? variableOfClass[number] : -1;
  }

  /** How many cliques share each variable. */
  double[] orbitSizes() {
    double[] counts = new double[sizes.length];
    for (int number = 0; number < variableOfClass.length; number++) {
      counts[variableOfClass[number]] += orbits.classSize(number);
    }
    return counts;
  }

  /** Whether every block that the solver sees is positive definite at these moments. */
  boolean isInterior(double[] moments, Run run) {
    return areDefinite(components, moments, run);
  }

  /**
   * A rigorous lower bound from feasible moments, or −∞. If they lie too near the boundary for the
   * proof, a little of an interior point is mixed in.
   */
  double lowerBound(double[] moments, double[] interior, Run run) {
    List<Component> exact =
        components.stream().map(c -> Component.of(c.matrix(), c.character(), row -> row)).toList();
    for (double share = 1e-10; share < 1e-4 && !run.shouldStop(); share *= 10) {
      double[] mixed = moments.clone();
      Vectors.scale(mixed, 1 - share);
      Vectors.addMultiple(mixed, share, interior);
      mixed[0] = 1;
      if ((strength == Strength.THETA || Arrays.stream(mixed).allMatch(y -> y >= 0))
          && areDefinite(exact, mixed, run)) {
        BigDecimal value =
            Arrays.stream(vertexMoments(mixed))
                .mapToObj(BigDecimal::new)
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        return Math.nextDown(value.doubleValue());
      }
    }
    return Double.NEGATIVE_INFINITY;
  }

  private static boolean areDefinite(List<Component> blocks, double[] moments, Run run) {
    AtomicBoolean definite = new AtomicBoolean(true);
    Blas.useThreads(1);
    run.parallel(
        blocks.size(),
        (worker, b) -> {
          if (definite.get()
              && !blocks.get(b).matrix().provePositiveDefinite(blocks.get(b), moments)) {
            definite.set(false);
          }
        });
    return definite.get();
  }

  /**
   * Keeps one character of each class. A generator that normalises the subgroup maps classes of
   * cliques to classes, so it preserves the variables exactly, and with them a block's spectrum.
   */
  private void split(Run run) {
    OrbitMatrix main = mainMatrix();
    AbelianGroup group = main.group();
    int order = main.rows().length;
    Partition pairs = new Partition(group.size() * order);
    pairs.mergeImages(pairImages(group.conjugates(), IntStream.range(0, order).toArray()));
    for (int[] generator : symmetry.generators()) {
      group
          .characterImages(generator)
          .ifPresent(characters ->
              pairs.mergeImages(
                  pairImages(
                      characters,
                      Arrays.stream(main.rows())
                          .mapToInt(row -> orbits.classOf(CliqueOrbits.image(row, generator)))
                          .toArray())));
    }
    double[] generic = Vectors.random(sizes.length, run.seed());
    for (int character : group.characterClasses(symmetry.generators()).leaders()) {
      if (main.rowsOf(character).length > 0) {
        components.add(
            Component.smallest(
                main, character, row -> pairs.find(character * order + row), generic));
      }
    }
    matrices.stream().skip(1).forEach(star -> components.add(Component.of(star, 0, row -> row)));
  }

  private static int[] pairImages(int[] characters, int[] rows) {
    int[] images = new int[characters.length * rows.length];
    for (int c = 0; c < characters.length; c++) {
      for (int a = 0; a < rows.length; a++) {
        images[c * rows.length + a] = characters[c] * rows.length + rows[a];
      }
    }
    return images;
  }
}
